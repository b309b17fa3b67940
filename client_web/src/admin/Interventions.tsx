import { useState } from "react";
import { useAnswer, useStream } from "../page/parts/answers";
import { cut, nameOf } from "../town/maze";
import { useTown } from "../town/store";
import { MAX_LINE, MAX_STATE, type ResidentDetail } from "../wire/generated";
import { residentPath } from "../wire/http";
import { t, where } from "../words/phrases";
import { CallVote } from "./CallVote";
import { OrderForm } from "./OrderForm";
import { order } from "./orders";

function Minds() {
  const roster = useTown((state) => state.roster);
  const [chosen, setChosen] = useState("");
  const everyone = roster.map((row) => row.name).sort();
  const resident = everyone.includes(chosen) ? chosen : everyone[0];
  const currently = useAnswer<ResidentDetail>(resident && residentPath(resident), {}, { every: 5 }).data
    ?.currently;
  // An edit stands until the server gives it back, which is a moment after it is saved.
  const [edits, setEdits] = useState<Record<string, string | undefined>>({});
  const edit = edits[resident];
  if (edit !== undefined && edit === currently) setEdits({ ...edits, [resident]: undefined });
  return (
    <>
      <select aria-label={t("Resident")} value={resident} onChange={(event) => setChosen(event.target.value)}>
        {everyone.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <OrderForm
        name={t("Whisper a thought")}
        verb={t("Whisper")}
        give={({ text }) => order("whisper", { resident, text })}
      >
        <input
          name="text"
          required
          maxLength={4 * MAX_LINE}
          autoComplete="off"
          aria-label={t("Thought")}
          placeholder={t("You want to hold a picnic on Saturday.")}
        />
      </OrderForm>
      <OrderForm
        name={t("What occupies them these days")}
        verb={t("Save")}
        give={() => order("currently", { resident, text: edit ?? currently ?? "" })}
      >
        <textarea
          required
          rows={3}
          maxLength={4 * MAX_LINE}
          aria-label={t("Currently")}
          value={edit ?? currently ?? ""}
          onChange={(event) => setEdits({ ...edits, [resident]: event.target.value })}
        />
      </OrderForm>
    </>
  );
}

function Objects() {
  const maze = useTown((state) => state.maze);
  const [chosen, setChosen] = useState("");
  const things = maze?.world.things ?? [];
  const arenas = [...new Set(things.map((thing) => cut(thing.address, 3)))];
  const arena = chosen || arenas[0];
  const changed = [...useStream().things].filter(
    ([address, state]) => state !== maze?.things.get(address)?.in_use,
  );
  return (
    <div className="objects">
      <h3>{t("Change an object")}</h3>
      <select aria-label={t("Place")} value={arena} onChange={(event) => setChosen(event.target.value)}>
        {arenas.map((address) => (
          <option key={address} value={address}>
            {maze?.label(address)}
          </option>
        ))}
      </select>
      <OrderForm
        name={t("Change an object")}
        verb={t("Change")}
        untitled
        give={({ address, state }) => order("object", { address, state })}
      >
        <select name="address" aria-label={t("Object")}>
          {things
            .filter((thing) => cut(thing.address, 3) === arena)
            .map(({ address }) => (
              <option key={address} value={address}>
                {nameOf(address)}
              </option>
            ))}
        </select>
        <input
          name="state"
          maxLength={MAX_STATE}
          autoComplete="off"
          aria-label={t("New state")}
          placeholder={t("on fire; empty puts it right")}
        />
      </OrderForm>
      <ul className="lines" aria-label={t("Changed objects")}>
        {changed.map(([address, state]) => (
          <li key={address}>
            <span>
              <b>{nameOf(address)}</b> {state} <small>{where(address)}</small>
            </span>
            <button type="button" className="chip" onClick={() => order("object", { address, state: "" })}>
              {t("Put right")}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Interventions() {
  return (
    <section className="card">
      <h2>{t("Step in")}</h2>
      <Minds />
      <Objects />
      <OrderForm
        name={t("Announce to the town")}
        verb={t("Announce")}
        give={({ text }) => order("announce", { text })}
      >
        <input name="text" required maxLength={MAX_LINE} autoComplete="off" aria-label={t("Announcement")} />
      </OrderForm>
      <CallVote />
    </section>
  );
}
