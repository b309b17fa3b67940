import { show, useTown } from "../../town/store";
import { send, speak } from "../../town/visit";
import { type Belonging, type Handle, MAX_LINE } from "../../wire/generated";
import { explainNotice } from "../../words/notices";
import { t } from "../../words/phrases";
import { Form, Modal } from "../parts/Controls";
import { Ware } from "../parts/Pictures";
import { useNearby } from "./nearby";

function Thing({ name, owner, children }: Belonging & { children: React.ReactNode }) {
  const mine = useTown((state) => state.me?.name) === owner;
  return (
    <li className="card row wrap belonging">
      <p>
        <Ware name={name} /> {owner && !mine && <small>{t("belongs to {name}", { name: owner })}</small>}
      </p>
      {children}
    </li>
  );
}

/** What the player carries and what the room holds, with all that can be done with each. */
export function Bag() {
  const { bag, maze, notice } = useTown();
  const { company, near } = useNearby();
  if (!bag) return null;
  const { currency = "", wares = {} } = maze?.world ?? {};
  const action = (label: string, order: Omit<Handle, "t">) => (
    <button
      key={label}
      type="button"
      aria-label={`${label}: ${order.thing}`}
      onClick={() => send({ t: "thing", ...order }) && order.do === "give" && show()}
    >
      {label}
    </button>
  );
  return (
    <Modal title={t("Your bag")}>
      {currency && <p>{t("You have {money} {currency}.", { money: bag.money, currency })}</p>}
      {notice?.t === "refused" && (
        <p className="problem" role="alert">
          {explainNotice(notice)}
        </p>
      )}
      {bag.carrying.length === 0 && Object.keys(wares).length > 0 && (
        <p className="quiet">{t("You carry nothing. Go into a shop, or ask someone.")}</p>
      )}
      <ul className="stack">
        {bag.carrying.map(({ name: thing, owner }, index) => (
          <Thing key={index} name={thing} owner={owner}>
            {[...company, ...near]
              .slice(0, 2)
              .map(({ name }) => action(t("Give to {name}", { name }), { do: "give", thing, to: name }))}
            {action(t("Use"), { do: "use", thing })}
            {action(t("Put down"), { do: "drop", thing })}
          </Thing>
        ))}
      </ul>
      {bag.lying.length + Object.keys(bag.prices).length > 0 && <h3>{t("In this room")}</h3>}
      <ul className="stack">
        {Object.entries(bag.prices).map(([thing, price]) => (
          <Thing key={thing} name={thing} owner="">
            {action(price ? t("Buy for {price}", { price }) : t("Take"), { do: "buy", thing })}
          </Thing>
        ))}
        {bag.lying.map(({ name: thing, owner }, index) => (
          <Thing key={index} name={thing} owner={owner}>
            {action(t("Take"), { do: "take", thing })}
          </Thing>
        ))}
      </ul>
      <details>
        <summary>{t("Try anything")}</summary>
        <Form
          className="row"
          onSubmit={(fields) => {
            speak({ kind: "attempt", text: String(fields.get("text")) });
            show();
          }}
        >
          <input
            name="text"
            required
            maxLength={MAX_LINE}
            autoComplete="off"
            aria-label={t("What you try")}
            placeholder={t("I chalk a poem on the wall")}
          />
          <button type="submit">{t("Try it")}</button>
        </Form>
      </details>
    </Modal>
  );
}
