import { useState } from "react";
import { Erase } from "../page/door/Erase";
import { Form } from "../page/parts/Controls";
import type { EraseOrder, HeldRow, PlayerOrder, PlayerRow } from "../wire/generated";
import { type Phrase, t, translated } from "../words/phrases";
import { order } from "./orders";

interface RowProps {
  player: PlayerRow;
  admin: boolean;
  erase(): void;
}

function Player({ player, admin, erase }: RowProps) {
  const { name, present, muted, banned, trusted, address_banned, neighbours } = player;
  const button = (action: PlayerOrder["action"], label: Phrase, by?: PlayerOrder["by"], question = "") => (
    <button
      type="button"
      className="chip"
      onClick={() => (!question || confirm(question)) && order("player", { name, action, by })}
    >
      {t(label)}
    </button>
  );
  const shut = banned || (address_banned && !trusted);
  const others = t("This also shuts out the others at that address ({count}), unless they are trusted.", {
    count: neighbours,
  });
  return (
    <li>
      <span>
        <b>{name}</b>{" "}
        <span className={`badge ${shut ? "red" : present ? "green" : ""}`}>
          {t(banned ? "banned" : shut ? "address banned" : present ? "in town" : "away")}
        </span>{" "}
        {trusted && <span className="badge blue">{t("trusted")}</span>}
      </span>
      <span className="row wrap">
        {muted ? button("unmute", "Unmute") : button("mute", "Mute")}
        {present && button("kick", "Kick")}
        {banned ? button("unban", "Unban") : button("ban", "Ban the name", "name")}
        {!address_banned && button("ban", "Ban the address", "address", neighbours ? others : "")}
        {admin && (trusted ? button("distrust", "Distrust") : button("trust", "Trust"))}
        {admin &&
          button(
            "release",
            "Release the name",
            undefined,
            t("Anyone will be able to join as {name}.", { name }),
          )}
        <button type="button" className="chip" onClick={erase}>
          {t("Erase")}…
        </button>
      </span>
    </li>
  );
}

export function PlayersCard({ players, admin }: { players: PlayerRow[]; admin: boolean }) {
  const [erasing, setErasing] = useState<EraseOrder>();
  const [sought, setSought] = useState("");
  const listed = players
    .filter(({ name }) => name.toLowerCase().includes(sought.trim().toLowerCase()))
    .sort((one, other) => one.name.localeCompare(other.name));
  if (erasing) {
    return (
      <section className="card">
        <h2>{t("Erase {what}", { what: erasing.name ?? `“${erasing.line}”` })}</h2>
        <Erase order={erasing} close={() => setErasing(undefined)} />
      </section>
    );
  }
  return (
    <section className="card">
      <h2>{t("Players")}</h2>
      {(players.length > 6 || sought) && (
        <input
          type="search"
          value={sought}
          aria-label={t("Find a player")}
          placeholder={t("Find a player")}
          onChange={(event) => setSought(event.target.value)}
        />
      )}
      <ul className="lines players">
        {listed.slice(0, 200).map((player) => (
          <Player
            key={player.name}
            player={player}
            admin={admin}
            erase={() => setErasing({ name: player.name })}
          />
        ))}
      </ul>
      {players.length === 0 && <p className="quiet">{t("Nobody has walked in yet.")}</p>}
      <h3>{t("Erase one line")}</h3>
      <Form className="row unbroken" onSubmit={(fields) => setErasing({ line: String(fields.get("line")) })}>
        <input
          name="line"
          required
          autoComplete="off"
          aria-label={t("The whole line")}
          placeholder={t("The whole line")}
        />
        <button type="submit">{t("Trace it")}</button>
      </Form>
    </section>
  );
}

const FLAGS: Record<string, Phrase> = {
  words: "a listed word",
  contact: "contact details",
  endpoint: "moderation service",
};

export function HeldCard({ held }: { held: HeldRow[] }) {
  return (
    <section className="card">
      <h2>{t("Waiting for approval")}</h2>
      <ul className="lines players">
        {held.map(({ id, name, kind, text, flag }) => (
          <li key={id}>
            <span>
              <b>{name}</b> <span className="badge">{translated(kind)}</span>{" "}
              {flag && <span className="badge red">{t(FLAGS[flag])}</span>} {kind !== "name" && text}
            </span>
            <span className="row">
              <button type="button" className="chip" onClick={() => order("held", { id, approve: true })}>
                {t("Approve")}
              </button>
              <button type="button" className="chip" onClick={() => order("held", { id, approve: false })}>
                {t("Refuse")}
              </button>
            </span>
          </li>
        ))}
      </ul>
      {held.length === 0 && <p className="quiet">{t("Nothing is waiting.")}</p>}
    </section>
  );
}
