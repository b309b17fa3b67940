import type { DoorShape, PlayerOrder, PlayerRow } from "../wire/generated";
import { type Phrase, t } from "../words/phrases";
import { OrderForm } from "./OrderForm";
import { order } from "./orders";

export function PlayersCard({ players }: { players: PlayerRow[] }) {
  const button = (name: string, action: PlayerOrder["action"], label: Phrase) => (
    <button type="button" className="chip" onClick={() => order("player", { name, action })}>
      {t(label)}
    </button>
  );
  return (
    <section className="card">
      <h2>{t("Players")}</h2>
      <ul className="lines">
        {players.map(({ name, present, muted, banned }) => (
          <li key={name}>
            <span>
              <b>{name}</b>{" "}
              <span className={`badge ${banned ? "red" : present ? "green" : ""}`}>
                {t(banned ? "banned" : present ? "in town" : "away")}
              </span>
            </span>
            <span className="row">
              {muted ? button(name, "unmute", "Unmute") : button(name, "mute", "Mute")}
              {present && button(name, "kick", "Kick")}
              {banned ? button(name, "unban", "Unban") : button(name, "ban", "Ban")}
            </span>
          </li>
        ))}
      </ul>
      {players.length === 0 && <p className="quiet">{t("Nobody has walked in yet.")}</p>}
    </section>
  );
}

export function DoorCard({ door }: { door: DoorShape }) {
  return (
    <section className="card">
      <h2>{t("Joining and privacy")}</h2>
      <label className="switch">
        <input type="checkbox" checked={door.open} onChange={() => order("door", { open: !door.open })} />
        {t("New players may join")}
      </label>
      <label className="switch">
        <input
          type="checkbox"
          checked={door.minds_hidden}
          onChange={() => order("door", { minds_hidden: !door.minds_hidden })}
        />
        {t("Hide residents' minds from everyone but the admin")}
      </label>
      <OrderForm
        name={t("Most players at once")}
        verb={t("Set")}
        give={({ most }) => order("door", { max_players: Number(most) })}
      >
        <input
          name="most"
          type="number"
          required
          min={0}
          max={1000}
          aria-label={t("Most players at once")}
          placeholder={String(door.max_players)}
        />
      </OrderForm>
      <OrderForm
        name={t("Join password")}
        verb={t("Set")}
        give={({ password }) => order("door", { password })}
      >
        <input
          name="password"
          required
          maxLength={200}
          autoComplete="off"
          aria-label={t("Join password")}
          placeholder={t(door.has_password ? "A password is set" : "None.")}
        />
        {door.has_password && (
          <button type="button" onClick={() => order("door", { password: "" })}>
            {t("Remove")}
          </button>
        )}
      </OrderForm>
    </section>
  );
}
