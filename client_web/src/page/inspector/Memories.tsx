import { useState } from "react";
import type { MemoryHit, MemoryPage, MemorySearch, ResidentDetail } from "../../wire/generated";
import { residentPath } from "../../wire/http";
import { type Phrase, t } from "../../words/phrases";
import { useAnswer } from "../parts/answers";
import { Awaiting } from "../parts/Controls";
import { Pages } from "../parts/Pages";
import { Search } from "../parts/Search";
import { Memory, MemoryList } from "./Memory";

const KINDS: [Phrase, string][] = [
  ["All", ""],
  ["Observations", "event"],
  ["Talks", "chat"],
  ["Thoughts", "thought"],
];

function Scores({ hit }: { hit: MemoryHit }) {
  return (
    <dl className="scores">
      {(["recency", "relevance", "importance"] as const).map((name) => (
        <div key={name} className={name}>
          <dt>{t(name)}</dt>
          <dd>{hit[name].toFixed(2)}</dd>
          <dd className="gauge" style={{ backgroundSize: `${hit[name] * 100}% 100%` }} />
        </div>
      ))}
    </dl>
  );
}

function Hits({ name, words }: { name: string; words: string }) {
  const answer = useAnswer<MemorySearch>(`${residentPath(name)}/search`, { q: words, limit: 20 });
  return (
    <Awaiting answer={answer}>
      {({ hits, matching }) => (
        <ul className="memories scroll">
          {matching === "words" && <li className="quiet">{t("Matched by words, not by meaning.")}</li>}
          {hits.map((hit) => (
            <li key={hit.memory.id}>
              <Memory resident={name} memory={hit.memory}>
                <Scores hit={hit} />
              </Memory>
            </li>
          ))}
          {hits.length === 0 && <li className="quiet">{t("Nothing close.")}</li>}
        </ul>
      )}
    </Awaiting>
  );
}

export function Memories({ resident: { name, memory_count } }: { resident: ResidentDetail }) {
  const [words, setWords] = useState("");
  const [kind, setKind] = useState("");
  return (
    <>
      <Search
        label={t("Search memories")}
        example={t("Search {count} memories", { count: memory_count })}
        asked={words}
        ask={setWords}
      />
      {words ? (
        <Hits name={name} words={words} />
      ) : (
        <>
          <div className="tools sorts">
            {KINDS.map(([label, one]) => (
              <button
                key={one}
                type="button"
                className="chip"
                aria-pressed={one === kind}
                onClick={() => setKind(one)}
              >
                {t(label)}
              </button>
            ))}
          </div>
          <Pages<MemoryPage> path={`${residentPath(name)}/memories`} query={{ kind }}>
            {({ memories }) => <MemoryList resident={name} memories={memories} />}
          </Pages>
        </>
      )}
    </>
  );
}
