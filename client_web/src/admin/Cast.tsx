import { useTown } from "../town/store";
import { t } from "../words/phrases";
import { OrderForm } from "./OrderForm";
import { order } from "./orders";

/** Adds a resident to the running town, or sends one away. */
export function CastCard() {
  const everyone = useTown((state) => state.roster).map((row) => row.name);
  return (
    <section className="card">
      <h2>{t("Residents")}</h2>
      <OrderForm
        name={t("Add a resident: their file, in YAML")}
        verb={t("Add")}
        give={({ text }) => order("add-resident", { text })}
      >
        <textarea
          name="text"
          required
          rows={5}
          spellCheck={false}
          aria-label={t("A resident's file")}
          placeholder={`name: Nora Quill\nhome: (${t("a house with a free bed")})\nbackground: Nora has come to town to write.`}
        />
      </OrderForm>
      <OrderForm
        name={t("Send a resident away")}
        verb={t("Send away")}
        give={({ resident }) => order("send-away", { resident })}
      >
        <select name="resident" required aria-label={t("Who leaves")}>
          <option value="">{t("Who leaves")}</option>
          {everyone.sort().map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </OrderForm>
    </section>
  );
}
