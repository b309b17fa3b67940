import { useState } from "react";
import { Copyable } from "../page/parts/Copyable";
import { invitation } from "../town/entrance";
import type { DoorShape } from "../wire/generated";
import { t } from "../words/phrases";
import { SharedRuns, Switch } from "./HouseRules";
import { OrderForm } from "./OrderForm";
import { order } from "./orders";

export function DoorCard({ door }: { door: DoorShape }) {
  // The server keeps only a digest, so the link can be made only by whoever has just typed the password.
  const [typed, setTyped] = useState("");
  const setPassword = async (password: string) => {
    const done = await order("door", { password });
    if (done) setTyped(password.trim());
    return done;
  };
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
      <Switch door={door} rule="private" label="Private: show nothing without the password" />
      <SharedRuns door={door} />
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
      <OrderForm name={t("Join password")} verb={t("Set")} give={({ password }) => setPassword(password)}>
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
      {door.has_password && typed && (
        <>
          <h3>{t("Invitation link")}</h3>
          <Copyable text={invitation({ password: typed })} label={t("Invitation link")} />
        </>
      )}
    </section>
  );
}
