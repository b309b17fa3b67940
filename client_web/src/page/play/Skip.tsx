import { HOUR, hourIn, next } from "../../town/calendar";
import { show, stream, useTown } from "../../town/store";
import { send } from "../../town/visit";
import { names, t, when, where } from "../../words/phrases";
import { Form, Modal } from "../parts/Controls";
import { Emoji } from "../parts/Pictures";
import { Wait } from "../parts/Wait";

const MORNING = 7;
/** Game seconds left before an appointment, to walk there. */
export const EARLY = 120;

/** A time of day that has just gone by means a whole day, which is seldom what was meant. */
export const cautionBeforeSkip = (until: number, now: number) =>
  until - now > 12 * HOUR &&
  t("That is {hours} game hours ahead, at {time}, and cannot be undone. Go on?", {
    hours: Math.round((until - now) / HOUR),
    time: when(until),
  });

export function propose(until: number): void {
  const question = cautionBeforeSkip(until, stream.time);
  if (question && !confirm(question)) return;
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
  const proposeTyped = (fields: FormData) => propose(next(hourIn(String(fields.get("time"))), stream.time));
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
  const { skip, until, reason, skippers } = useTown((state) => state.status) ?? {};
  const me = useTown((state) => state.me);
  if (me && until && skippers?.includes(me.name)) {
    return (
      <p className="notice">
        <Emoji glyph="⏳" />
        <Wait what={t("Skipping ahead to {time}", { time: when(until) })} />
        <button type="button" onClick={() => send({ t: "skip", until: null })}>
          {t("Stop")}
        </button>
      </p>
    );
  }
  if (!skip || !me || reason === "skipping") return null;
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
