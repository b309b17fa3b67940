import { Network } from "lucide-react";
import { useEffect } from "react";
import { change, show, useTown } from "../../town/store";
import { goTo } from "../../town/visit";
import type { Knower, Trail } from "../../wire/generated";
import { explainOrigin } from "../../words/explain";
import { t, when } from "../../words/phrases";
import { type Answer, useAnswer, useStream } from "../parts/answers";
import { Chart } from "../parts/Chart";
import { Awaiting } from "../parts/Controls";
import { PersonLink } from "../parts/Links";
import { Portrait } from "../parts/Pictures";
import { Search } from "../parts/Search";

function Hearer({ knower, later, note }: { knower: Knower; later: boolean; note?: string }) {
  const { name, time, tile, text, talk } = knower;
  return (
    <li className={later ? "said later" : "said"}>
      <Portrait name={name} />
      <div>
        <PersonLink name={name} />{" "}
        {talk > 0 && (
          <button
            type="button"
            className="why"
            onClick={() => show({ kind: "transcript", talk, hearer: name })}
          >
            {t("Read")}
          </button>
        )}
        <small>
          <button
            type="button"
            className="link plain"
            title={t("Go to this moment")}
            onClick={() => goTo(time, tile ?? undefined)}
          >
            {when(time)}
          </button>
          {` · ${explainOrigin(knower)}`}
          {note && ` · ${note}`}
        </small>
        <p className="detail">{text}</p>
      </div>
    </li>
  );
}

function standing({ remembers, believes }: Knower): string {
  if (believes) return t("believes it");
  return remembers ? t("does not believe it") : t("does not remember it");
}

function NearMatches({ near }: Pick<Trail, "near">) {
  return (
    <ul className="stack" aria-label={t("Near matches")}>
      {near.map(({ topic, heard }) => (
        <li key={topic}>
          <button type="button" className="link" onClick={() => change({ rumour: topic })}>
            {topic}
          </button>{" "}
          <small>{t("{count} have heard this", { count: heard })}</small>
        </li>
      ))}
    </ul>
  );
}

function Spread({ trail }: { trail: Trail }) {
  const { knowers, denials, near, population, matching, told, remembering, believing } = trail;
  const now = useStream().time;
  const past = useTown((state) => state.replay !== undefined);
  const later = (knower: Knower) => past && knower.time > now;
  const count = knowers.filter((knower) => !later(knower)).length;
  return (
    <div className="scroll padded stack">
      <p role="status">
        <b>{t("{count} of {population} have heard", { count, population })}</b>
        {matching === "words" && <small> {t("Matched by words, not by meaning.")}</small>}
      </p>
      {/* Memory and belief are as they stand at the end of the recording, so the past does not show them. */}
      {!past && count > 0 && (
        <p>
          {t("{told} were told, {remembering} remember it, {believing} believe it", {
            told,
            remembering,
            believing,
          })}
        </p>
      )}
      {near.length > 0 && (
        <>
          <b>{t("Near matches")}</b>
          <NearMatches near={near} />
        </>
      )}
      <Chart
        label={t("How many have heard, over time")}
        points={knowers.map(({ time }, index) => ({ time, value: index + 1 }))}
        until={now}
        most={Math.min(population, 2 * knowers.length)}
        now={now}
      />
      <ol className="stack" aria-label={t("Who has heard")}>
        {knowers.map((knower) => (
          <Hearer
            key={knower.name}
            knower={knower}
            later={later(knower)}
            note={past ? undefined : standing(knower)}
          />
        ))}
      </ol>
      {denials.length > 0 && (
        <>
          <b>
            {t("{count} have heard the contrary", { count: denials.filter((one) => !later(one)).length })}
          </b>
          <ol className="stack" aria-label={t("Denials")}>
            {denials.map((knower) => (
              <Hearer key={knower.name} knower={knower} later={later(knower)} />
            ))}
          </ol>
        </>
      )}
    </div>
  );
}

/** Keeps the arrows on the map, whichever panel is open. */
export function useTrail(): Answer<Trail> {
  const rumour = useTown((state) => state.rumour);
  // The whole trail is asked for once, so that it grows and shrinks at once as the timeline is dragged.
  const answer = useAnswer<Trail>(
    rumour ? "/api/rumour" : undefined,
    { q: rumour },
    { every: 10, whole: true },
  );
  const knowers = answer.data?.knowers;
  useEffect(() => change({ trail: knowers ?? [] }), [knowers]);
  return answer;
}

export function Rumours({ answer }: { answer: Answer<Trail> }) {
  const rumour = useTown((state) => state.rumour);
  return (
    <>
      <Search
        label={t("Trace a rumour")}
        example={t("Who has heard about…")}
        asked={rumour}
        ask={(words) => change({ rumour: words })}
      />
      {rumour ? (
        <Awaiting answer={answer}>{(trail) => <Spread trail={trail} />}</Awaiting>
      ) : (
        <p className="quiet">
          {t("Type a piece of news to see who has heard it and from whom. Arrows on the map show its path.")}
        </p>
      )}
      <footer className="tools">
        <button type="button" onClick={() => show({ kind: "graph" })}>
          <Network size={17} aria-hidden /> {t("Who knows whom")}
        </button>
      </footer>
    </>
  );
}
