import { nameOf } from "../../town/maze";
import { change, show, useTown } from "../../town/store";
import { goTo } from "../../town/visit";
import type { Event, Feed as FeedPage } from "../../wire/generated";
import { EVENT_EMOJI, headline } from "../../words/events";
import { names, type Phrase, t, when, where } from "../../words/phrases";
import { WhyButton } from "../parts/Links";
import { Pages } from "../parts/Pages";
import { Emoji, Portrait } from "../parts/Pictures";
import { Search } from "../parts/Search";

const SORTS: [Phrase, Event["kind"][]][] = [
  ["All", []],
  ["Talks", ["talk"]],
  ["Promises", ["invitation", "promise", "arrival"]],
  ["Deeds", ["task", "thing", "attempt", "ballot"]],
  ["Thoughts", ["insight", "dream", "plan", "reaction", "whisper", "currently"]],
];

/** `others` did the same. */
export function Happening({ event, others = [] }: { event: Event; others?: string[] }) {
  const { kind, who, time, tile, address, talk, source, why } = event;
  const [title, detail] = headline(event);
  return (
    <li>
      <button type="button" title={t("Go to this moment")} onClick={() => goTo(time, tile)}>
        <span className="face">
          {who[0] && <Portrait name={who[0]} />}
          <Emoji glyph={EVENT_EMOJI[kind]} />
        </span>
        <span>
          <b>{title}</b>
          {detail && <span className="detail">{detail}</span>}
          {others.length > 0 && (
            <span className="detail">{t("So did {names}.", { names: names(others) })}</span>
          )}
        </span>
      </button>
      <footer>
        <small>
          {when(time)} · {where(address)}
        </small>
        {(kind === "talk" || kind === "line") && talk !== undefined && (
          <button type="button" className="why" onClick={() => show({ kind: "transcript", talk })}>
            {t("Read")}
          </button>
        )}
        {kind !== "talk" && source && <WhyButton subject={detail || title} source={source} job={why} />}
      </footer>
    </li>
  );
}

export function Feed() {
  const everyone = useTown((state) => state.roster).map((row) => row.name);
  const sectors = useTown((state) => state.maze?.world.sectors) ?? [];
  const filter = useTown((state) => state.filter);
  const setFilter = (next: typeof filter) => change({ filter: next });
  // A link may name someone who has left, or a single room.
  const people = [...new Set([...everyone.sort(), filter.who])].filter(Boolean);
  const places = [...new Set([...sectors.map(({ address }) => address), filter.place])].filter(Boolean);
  const choose = (field: "who" | "place") => ({
    value: filter[field],
    onChange: ({ target }: { target: HTMLSelectElement }) => setFilter({ ...filter, [field]: target.value }),
  });
  return (
    <>
      <Search
        label={t("Search the feed")}
        example={t("Search the feed")}
        asked={filter.q}
        ask={(q) => setFilter({ ...filter, q })}
      />
      <div className="tools">
        <select aria-label={t("Person")} {...choose("who")}>
          <option value="">{t("Everyone")}</option>
          {people.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <select aria-label={t("Place")} {...choose("place")}>
          <option value="">{t("Everywhere")}</option>
          {places.map((address) => (
            <option key={address} value={address}>
              {nameOf(address)}
            </option>
          ))}
        </select>
      </div>
      <div className="tools sorts">
        {SORTS.map(([name, kinds]) => (
          <button
            key={name}
            type="button"
            className="chip"
            aria-pressed={filter.kinds === kinds.join()}
            onClick={() => setFilter({ ...filter, kinds: kinds.join() })}
          >
            {t(name)}
          </button>
        ))}
      </div>
      <Pages<FeedPage> path="/api/feed" query={filter}>
        {({ events }) => (
          <ul className="feed" aria-label={t("Feed")}>
            {[...new Map(events.map((event) => [JSON.stringify(event), event]))].map(([key, event]) => (
              <Happening key={key} event={event} />
            ))}
            {events.length === 0 && (
              <li className="quiet">
                {t(Object.values(filter).some(Boolean) ? "Nothing fits these filters." : "Nothing yet.")}
              </li>
            )}
          </ul>
        )}
      </Pages>
    </>
  );
}
