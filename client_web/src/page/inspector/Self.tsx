import type { ReactNode } from "react";
import { show } from "../../town/store";
import type { Moment, ResidentDetail } from "../../wire/generated";
import { type Phrase, t, translated, when } from "../../words/phrases";

const LEVELS = ["basic", "bodily", "professional"] as const;

function Section({ title, children }: { title: Phrase; children: ReactNode[] }) {
  return (
    children.length > 0 && (
      <>
        <h3>{t(title)}</h3>
        <ul className="stack">{children}</ul>
      </>
    )
  );
}

function Line({ resident, moment, children }: { resident: string; moment: Moment; children?: ReactNode }) {
  const { text, time, evidence } = moment;
  return (
    <li>
      <p>{text}</p>
      <small className="row wrap">
        {children}
        {time !== null && when(time)}
        {time !== null &&
          evidence.map((memory) => (
            <button
              key={memory}
              type="button"
              className="why"
              onClick={() => show({ kind: "evidence", resident, memory })}
            >
              {t("Evidence")}
            </button>
          ))}
      </small>
    </li>
  );
}

/** Who a resident takes themselves to be, and what they dream, know, can do, hide and believe. */
export function Self({ resident: { name, growth } }: { resident: ResidentDetail }) {
  const line = (moment: Moment, badge?: ReactNode) => (
    <Line key={`${moment.time} ${moment.text}`} resident={name} moment={moment}>
      {badge}
    </Line>
  );
  const lines = (moments: Moment[]) => moments.map((moment) => line(moment));
  const badge = (text: string, colour = "") => <span className={`badge ${colour}`}>{text}</span>;
  const isEmpty = Object.values(growth).every((part) => !(Array.isArray(part) ? part.length : part));
  return (
    <div className="scroll padded">
      {isEmpty && <p className="quiet">{t("Nothing yet.")}</p>}
      <Section title="Ego">{lines(growth.egos)}</Section>
      <Section title="Goals">
        {growth.goals.map((goal) =>
          line(
            goal,
            goal.state === "open"
              ? goal.progress > 0 && badge(t("Days of progress: {days}", { days: goal.progress }), "blue")
              : badge(translated(goal.state), goal.state === "reached" ? "green" : "red"),
          ),
        )}
      </Section>
      {growth.past && <h3>{t("The past")}</h3>}
      {growth.past && <p>{growth.past}</p>}
      <Section title="Dreams">
        {growth.dreams.map(({ text, time, kept }) =>
          line({ text, time, evidence: [] }, badge(t("Memories kept: {count}", { count: kept }))),
        )}
      </Section>
      {growth.dormant > 0 && <small>{t("Dormant memories: {count}", { count: growth.dormant })}</small>}
      <Section title="Secrets">
        {growth.secrets.map((secret, index) =>
          line(secret, growth.identity && index === 0 && badge(t("true identity"), "purple")),
        )}
      </Section>
      <Section title="Convictions">
        {growth.convictions.map((held) =>
          line(
            held,
            badge(
              `${translated(held.stance)} · ${held.conviction}`,
              held.stance === "faithful" ? "green" : held.stance === "doubting" ? "" : "red",
            ),
          ),
        )}
      </Section>
      <Section title="Own beliefs">{lines(growth.beliefs)}</Section>
      <Section title="Suspicions">{lines(growth.suspicions)}</Section>
      <Section title="Knowledge">
        {growth.knowledge.map((domain) => (
          <li key={domain.name}>
            <details>
              <summary>
                {domain.name} {badge(`${domain.mastery}/10`)}{" "}
                {domain.forbidden && badge(t("forbidden"), "purple")}
              </summary>
              <ul className="stack">{lines(domain.facts)}</ul>
            </details>
          </li>
        ))}
      </Section>
      <Section title="Abilities">
        {LEVELS.flatMap((level) => {
          const held = growth.abilities.filter((ability) => ability.level === level);
          return held.length === 0 ? (
            []
          ) : (
            <li key={level}>
              <small>{t(level)}</small>
              <p>{held.map((ability) => `${ability.name} ${ability.skill}`).join(" · ")}</p>
            </li>
          );
        })}
      </Section>
    </div>
  );
}
