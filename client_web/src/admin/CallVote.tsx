import { useTown } from "../town/store";
import { t } from "../words/phrases";
import { OrderForm } from "./OrderForm";
import { order } from "./orders";

export function CallVote() {
  const maze = useTown((state) => state.maze);
  const rooms = maze?.world.arenas.filter((arena) => arena.public) ?? [];
  const field = (name: string, label: string, required = false) => (
    <input name={name} required={required} autoComplete="off" aria-label={label} placeholder={label} />
  );
  return (
    <div className="ballot">
      <OrderForm
        name={t("Call a vote")}
        verb={t("Call it")}
        give={({ question, options, place, role, start }) =>
          order("vote", { question, options: options.replaceAll("，", ","), place, role, start })
        }
      >
        {field("question", t("Question"), true)}
        {field("options", t("Options, with commas between"), true)}
        {field("role", t("The winner's role, if any"))}
        {field("start", t("Opens at; empty for soon"))}
        <select name="place" aria-label={t("Polling place")}>
          {rooms.map(({ address }) => (
            <option key={address} value={address}>
              {maze?.label(address)}
            </option>
          ))}
        </select>
      </OrderForm>
    </div>
  );
}
