import { useTown } from "../../town/store";
import { send } from "../../town/visit";
import type { PollShape } from "../../wire/generated";
import { t, when } from "../../words/phrases";
import { useAnswer } from "../parts/answers";
import { PersonLink, PlaceLink, WhyButton } from "../parts/Links";

const STATES = { called: "called", open: "voting now", counted: "counted" } as const;

function Poll({ poll }: { poll: PollShape }) {
  const { id, question, role, address, start, end, state, counts, winner, ballots } = poll;
  const me = useTown((town) => (town.replay ? undefined : town.me?.name));
  const cast = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const mayVote = me && state === "open" && ballots.every(({ voter }) => voter !== me);
  return (
    <li className="card poll">
      <b>{question}</b> <span className={`badge ${state === "open" ? "green" : ""}`}>{t(STATES[state])}</span>
      <small>
        {when(start)}–{when(end)} · <PlaceLink address={address} />
      </small>
      <ul>
        {Object.entries(counts).map(([choice, count]) => (
          <li key={choice} className="row">
            <span>
              {choice} {choice === winner && <span className="badge green">{t("won")}</span>}
            </span>
            <meter value={count} max={cast || 1} aria-hidden />
            <b>{count}</b>
            {mayVote && (
              <button
                type="button"
                className="chip"
                aria-label={t("Vote for {choice}", { choice })}
                onClick={() => send({ t: "vote", poll: id, choice })}
              >
                {t("Vote")}
              </button>
            )}
          </li>
        ))}
      </ul>
      {me && role && state === "called" && !Object.hasOwn(counts, me) && (
        <button type="button" onClick={() => send({ t: "stand", poll: id })}>
          {t("Stand for {role}", { role })}
        </button>
      )}
      {ballots.length > 0 && (
        <details>
          <summary>{t("Ballots: {count}", { count: ballots.length })}</summary>
          {ballots.map(({ voter, choice, reason, source, why }) => (
            <p key={voter}>
              <PersonLink name={voter} />: {choice || t("blank")}{" "}
              {source && <WhyButton subject={`${voter}: ${choice}`} source={source} job={why} />}
              <small>{reason}</small>
            </p>
          ))}
        </details>
      )}
    </li>
  );
}

export function Votes() {
  const polls = useAnswer<PollShape[]>("/api/votes", {}, { every: 3 }).data ?? [];
  return (
    <ul className="stack polls">
      {polls.map((poll) => (
        <Poll key={poll.id} poll={poll} />
      ))}
    </ul>
  );
}
