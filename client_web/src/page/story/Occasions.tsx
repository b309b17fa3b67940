import { History } from "lucide-react";
import { town } from "../../town/store";
import { goTo } from "../../town/visit";
import type { Occasions as Calendar, Occasion } from "../../wire/generated";
import { t, translated, when } from "../../words/phrases";
import { ANSWER_COLOURS } from "../inspector/Day";
import { useAnswer } from "../parts/answers";
import { Awaiting, IconButton } from "../parts/Controls";
import { PersonLink, PlaceLink, WhyButton } from "../parts/Links";
import { Portrait } from "../parts/Pictures";
import { Votes } from "./Votes";

function Gathering({ occasion, over }: { occasion: Occasion; over?: boolean }) {
  const { what, address, start, end, host, guests } = occasion;
  const coming = guests.filter(({ state }) => state === "attended" || (!over && state === "accepted")).length;
  return (
    <li className="card occasion">
      {over && (
        <IconButton
          icon={History}
          label={t("Go to this moment")}
          onClick={() => goTo((start + end) / 2, town().maze?.centre(address))}
        />
      )}
      <b>{what}</b>
      <small>
        {when(start)} · <PlaceLink address={address} /> ·{" "}
        {t(over ? "{count} came" : "{count} promised", { count: coming })}
      </small>
      <ul>
        {guests.map(({ name, state, reason, why }) => (
          <li key={name}>
            <div className="row">
              <Portrait name={name} size={20} />
              <PersonLink name={name} />
              <span className={`badge ${ANSWER_COLOURS[state]}`}>
                {name === host && state === "accepted" ? t("host") : translated(state)}
              </span>
              {why !== null && <WhyButton subject={`${name}: ${translated(state)}`} job={why} />}
            </div>
            {reason && <small>{reason}</small>}
          </li>
        ))}
      </ul>
    </li>
  );
}

export function Occasions() {
  const answer = useAnswer<Calendar>("/api/occasions", {}, { every: 3 });
  const key = ({ start, address, what }: Occasion) => `${start} ${address} ${what}`;
  return (
    <div className="scroll padded">
      <Votes />
      <Awaiting answer={answer}>
        {({ coming, past }) => (
          <>
            {coming.length === 0 && (
              <p className="quiet">{t("Nothing is planned. Walk in and invite someone.")}</p>
            )}
            <ul className="stack">
              {coming.map((one) => (
                <Gathering key={key(one)} occasion={one} />
              ))}
            </ul>
            {past.length > 0 && <h3>{t("Over")}</h3>}
            <ul className="stack">
              {past.map((one) => (
                <Gathering key={key(one)} occasion={one} over />
              ))}
            </ul>
          </>
        )}
      </Awaiting>
    </div>
  );
}
