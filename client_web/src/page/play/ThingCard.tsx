import { X } from "lucide-react";
import { nameOf } from "../../town/maze";
import { change, useTown } from "../../town/store";
import { walkAndUse } from "../../town/walker";
import { MAX_STATE } from "../../wire/generated";
import { t, where } from "../../words/phrases";
import { useStream } from "../parts/answers";
import { Form, IconButton } from "../parts/Controls";

/** The object that was clicked: its state, and for a player, what can be done with it. */
export function ThingCard() {
  const { things } = useStream();
  const address = useTown((state) => state.thing);
  const playing = useTown((state) => state.me !== undefined && !state.replay);
  if (!address) return null;
  const state = things.get(address);
  const close = () => change({ thing: "" });
  const use = (next?: string) => {
    walkAndUse(address, next);
    close();
  };
  return (
    <section className="card thing" aria-label={nameOf(address)}>
      <header>
        <p>
          <b>{nameOf(address)}</b> <span className="badge">{state ?? t("as usual")}</span>{" "}
          <small>{where(address)}</small>
        </p>
        <IconButton icon={X} label={t("Close")} onClick={close} />
      </header>
      {playing && (
        <Form key={address} className="row" onSubmit={(fields) => use(String(fields.get("state")))}>
          <button type="button" className="primary" onClick={() => use()}>
            {t("Use")}
          </button>
          <input
            name="state"
            required
            maxLength={MAX_STATE}
            autoComplete="off"
            aria-label={t("New state")}
            placeholder={t("or leave it… on fire")}
          />
          <button type="submit">{t("Change")}</button>
          {state && (
            <button type="button" onClick={() => use("")}>
              {t("Put right")}
            </button>
          )}
        </Form>
      )}
    </section>
  );
}
