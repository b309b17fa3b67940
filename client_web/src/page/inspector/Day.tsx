import { useEffect, useRef } from "react";
import { clockTime, DAY, dayOf } from "../../town/calendar";
import type { Block, CommitmentShape, ResidentDetail, Step } from "../../wire/generated";
import { t, translated, when } from "../../words/phrases";
import { useStream } from "../parts/answers";
import { PersonLink, PlaceLink, WhyButton } from "../parts/Links";
import { Emoji } from "../parts/Pictures";
import { TaskCard } from "./Tasks";

const tense = ({ start, end }: Step, now: number) => (now >= end ? "past" : now >= start ? "current" : "");

/** The whole day at a glance, midnight to midnight. */
function Strip({ blocks, now }: { blocks: Block[]; now: number }) {
  const share = (time: number) => Math.max(0, Math.min(100, ((time - dayOf(now) * DAY) / DAY) * 100));
  return (
    <div className="strip" aria-hidden>
      {blocks.map(({ start, end, kind, activity }) => (
        <span
          key={start}
          className={kind}
          title={activity}
          style={{ left: `${share(start)}%`, width: `${share(end) - share(start)}%` }}
        />
      ))}
      <i style={{ left: `${share(now)}%` }} />
    </div>
  );
}

function Steps({ steps, now }: { steps: Step[]; now: number }) {
  return (
    <ol className="steps">
      {steps.map((step) => (
        <li key={step.start} className={tense(step, now)}>
          <time>{clockTime(step.start)}</time>
          <p>
            <Emoji glyph={step.emoji} /> {step.activity}
          </p>
          <WhyButton subject={step.activity} source={step.source} job={step.why} />
        </li>
      ))}
    </ol>
  );
}

function Entry({ block, now }: { block: Block; now: number }) {
  const { start, emoji, activity, address, source, why, steps, kind } = block;
  return (
    <li className={`${kind} ${tense(block, now)}`}>
      <time>{clockTime(start)}</time>
      <div>
        <p>
          <Emoji glyph={emoji} /> {activity} <WhyButton subject={activity} source={source} job={why} />
        </p>
        <small>
          <PlaceLink address={address} />
        </small>
        {steps.length > 0 && (
          <details>
            <summary>{t("Steps: {count}", { count: steps.length })}</summary>
            <Steps steps={steps} now={now} />
          </details>
        )}
        {tense(block, now) === "current" && (
          <Steps steps={steps.filter(({ end }) => end > now).slice(0, 4)} now={now} />
        )}
      </div>
    </li>
  );
}

export const ANSWER_COLOURS = {
  accepted: "green",
  attended: "green",
  maybe: "",
  declined: "red",
  dropped: "red",
  cancelled: "red",
  moved: "",
};

function Commitment({ commitment, host }: { commitment: CommitmentShape; host: boolean }) {
  const { what, address, start, inviter, state, reason } = commitment;
  return (
    <li className="card">
      <b>{what}</b>{" "}
      <span className={`badge ${ANSWER_COLOURS[state]}`}>
        {host && state === "accepted" ? t("host") : translated(state)}
      </span>
      <small>
        {when(start)} · <PlaceLink address={address} />
        {!host && (
          <>
            {` · ${t("invited by")} `}
            <PersonLink name={inviter} />
          </>
        )}
      </small>
      {reason && <small>{reason}</small>}
    </li>
  );
}

export function Day({ resident }: { resident: ResidentDetail }) {
  const now = useStream().time;
  const { agenda, commitments, tasks, outline, name } = resident;
  const today = agenda.filter((block) => block.end > dayOf(now) * DAY && dayOf(block.start) <= dayOf(now));
  const next = today.findIndex((block) => block.end > now);
  const earlier = today.slice(0, Math.max(0, next - 1));
  const list = (blocks: Block[]) => (
    <ol className="agenda">
      {blocks.map((block) => (
        <Entry key={block.start} block={block} now={now} />
      ))}
    </ol>
  );
  const sheet = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const current = sheet.current?.querySelector(".agenda > .current")?.getBoundingClientRect();
    const seen = sheet.current?.getBoundingClientRect();
    if (current && seen && current.top > seen.bottom - 80)
      sheet.current?.scrollBy(0, current.top - seen.top - 8);
  }, []);
  return (
    <div className="scroll padded" ref={sheet}>
      <Strip blocks={today} now={now} />
      {tasks.length > 0 && <h3>{t("Tasks")}</h3>}
      <ul className="stack">
        {tasks.slice(0, 3).map((task) => (
          <TaskCard key={task.id} task={task} resident={name} />
        ))}
      </ul>
      {commitments.length > 0 && <h3>{t("Commitments")}</h3>}
      <ul className="stack">
        {commitments.map((one) => (
          <Commitment
            key={`${one.start} ${one.what} ${one.inviter}`}
            commitment={one}
            host={one.inviter === name}
          />
        ))}
      </ul>
      <h3>{t("Agenda")}</h3>
      {earlier.length > 0 && (
        <details>
          <summary>{t("Earlier today")}</summary>
          {list(earlier)}
        </details>
      )}
      {list(today.slice(earlier.length))}
      {outline.length > 0 && <h3>{t("What they meant to do today")}</h3>}
      <ul className="bullets">
        {[...new Set(outline)].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
