import { HOUR, next } from "../../town/calendar";
import { show, stream, useTown } from "../../town/store";
import { send } from "../../town/visit";
import { names, t, when, where } from "../../words/phrases";
import { Form, Modal } from "../parts/Controls";
import { Emoji } from "../parts/Pictures";

const MORNING = 7;
/** Game seconds left before an appointment, to walk there. */
export const EARLY = 120;

export function propose(until: number): void {
  send({ t: "skip", until });
  show();
}

export function SkipDialog() {
  const coming = useTown((state) => state.journal);
  const choices: [string, number][] = [
    [t("In an hour"), Math.floor(stream.time) + HOUR],
    [t("Morning"), next(MORNING, stream.time)],
    ...coming
      .filter(({ start }) => start - EARLY > stream.time)
      .map(({ resident, place, start }): [string, number] => [`${resident}, ${where(place)}`, start - EARLY]),
  ];
  const proposeTyped = (fields: FormData) => {
    const [hours, minutes] = String(fields.get("time")).split(":").map(Number);
    propose(next(hours + minutes / 60, stream.time));
  };
  return (
    <Modal title={t("Skip ahead")}>
      <p>{t("The clock runs fast until then, once the players in town agree.")}</p>
      <div className="menu">
        {choices.map(([name, until]) => (
          <button key={`${until} ${name}`} type="button" onClick={() => propose(until)}>
            <span>{name}</span> <time>{when(until)}</time>
          </button>
        ))}
      </div>
      <Form className="row" onSubmit={proposeTyped}>
        <input name="time" type="time" required aria-label={t("Time")} />
        <button type="submit">{t("Propose")}</button>
      </Form>
    </Modal>
  );
}

export function SkipVote() {
  const skip = useTown((state) => (state.status?.reason === "skipping" ? null : state.status?.skip));
  const me = useTown((state) => state.me);
  if (!skip || !me) return null;
  const agreed = skip.agreed.includes(me.name);
  return (
    <p className="notice">
      <Emoji glyph="⏳" />
      <span>
        {t("{names} would skip ahead to {time} ({count} of {needed}).", {
          names: names(skip.agreed),
          time: when(skip.until),
          count: skip.agreed.length,
          needed: skip.needed,
        })}
      </span>
      <button
        type="button"
        className={agreed ? "" : "primary"}
        onClick={() => send({ t: "skip", until: agreed ? null : skip.until })}
      >
        {t(agreed ? "Withdraw" : "Agree")}
      </button>
    </p>
  );
}
