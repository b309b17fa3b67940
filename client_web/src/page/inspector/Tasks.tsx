import type { Task, TaskStep } from "../../wire/generated";
import { type Phrase, t, when, where } from "../../words/phrases";
import { PersonLink, WhyButton } from "../parts/Links";

const STATES: Record<Task["state"], [Phrase, string]> = {
  open: ["under way", ""],
  done: ["done", "green"],
  dropped: ["given up", "red"],
  declined: ["declined", "red"],
};
const STEPS: Record<TaskStep["do"], Phrase> = {
  go: "Go to {place}.",
  lead: "Lead {person} to {place}.",
  find: "Find {person}.",
  follow: "Follow {person}.",
  wait: "Wait.",
  take: "Get the {thing} at {place}.",
  give: "Give {person} the {thing}.",
  say: "Speak to {person}.",
  attempt: "Try it.",
  report: "Report to {person}.",
};

export function TaskState({ state }: { state: Task["state"] }) {
  const [words, colour] = STATES[state];
  return <span className={`badge ${colour}`}>{t(words)}</span>;
}

export function TaskCard({ task, resident }: { task: Task; resident: string }) {
  const { what, asker, began, state, steps, done, reason, answer, source, why } = task;
  return (
    <li className="card">
      <b>{what}</b> <TaskState state={state} /> <WhyButton subject={what} source={source} job={why} />
      <small>
        {when(began)} ·{" "}
        {asker === resident ? (
          t("their own idea")
        ) : (
          <>
            {t("asked by")} <PersonLink name={asker} />
          </>
        )}
      </small>
      {state === "open" && (
        <ol className="task">
          {steps.map((step, index) => (
            <li key={index} className={index < done ? "past" : ""} aria-current={index === done && "step"}>
              {t(STEPS[step.do], { ...step, place: where(step.place) })} {step.text && `“${step.text}”`}
            </li>
          ))}
        </ol>
      )}
      {answer && <small>“{answer}”</small>}
      {reason && <small>{reason}</small>}
    </li>
  );
}
