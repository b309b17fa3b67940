import { useState } from "react";
import { select, useTown } from "../../town/store";
import { explainState } from "../../words/explain";
import { t, where } from "../../words/phrases";
import { useStream } from "../parts/answers";
import { Emoji, Portrait } from "../parts/Pictures";
import { find } from "./finding";

/** A longer list is searched, not scrolled. */
const MAX_ROWS = 100;

export function People() {
  const { bodies } = useStream();
  const { roster, selected, status, replay, maze, language } = useTown();
  const [search, setSearch] = useState("");
  // What a world says of its people is not translated.
  const foreign = language === "zh" && !/\p{Script=Han}/u.test(JSON.stringify([maze?.world.name, roster[0]]));
  const players = [...bodies.values()]
    .filter((body) => body.player)
    .map((body) => ({ ...body, occupation: t("Player") }));
  const residents = roster.map((row) => ({ ...row, player: false, ...bodies.get(row.id) }));
  const found = find([...players, ...residents.sort((a, b) => a.name.localeCompare(b.name))], search);
  return (
    <>
      <div className="tools">
        <input
          type="search"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          aria-label={t("Search people")}
          placeholder={t(
            foreign ? "Name, job or place, as the town spells it" : "Name, job, action or place",
          )}
        />
      </div>
      <ul className="people scroll">
        {found.slice(0, MAX_ROWS).map(({ id, name, emoji, action, address, state, player, occupation }) => (
          <li key={id}>
            <button
              type="button"
              className={state}
              aria-current={name === selected}
              onClick={() => select(name)}
            >
              <Portrait name={name} />
              <span>
                <b>{name}</b>
                {player && <span className="badge blue">{t("Player")}</span>}
                {search && !player && occupation && <small>{occupation}</small>}
                <span className="doing">
                  <Emoji glyph={emoji} /> {action}
                </span>
                <small>
                  {[explainState(state, replay ? undefined : status), where(address)]
                    .filter(Boolean)
                    .join(" · ")}
                </small>
              </span>
            </button>
          </li>
        ))}
        {found.length > MAX_ROWS && (
          <li className="quiet">
            {t("{count} more. Search to find them.", { count: found.length - MAX_ROWS })}
          </li>
        )}
        {roster.length > 0 && found.length === 0 && (
          <li className="quiet">
            {t("Nobody matches.")} {foreign && t("Search in the town's own language, as the list shows it.")}
          </li>
        )}
      </ul>
    </>
  );
}
