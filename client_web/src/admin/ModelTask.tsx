import type { Finding, ModelTask } from "../wire/generated";
import { type Phrase, t, translated } from "../words/phrases";
import { giveTask } from "./models";

const HEADLINES: Record<ModelTask["kind"], Record<"running" | "done" | "failed", Phrase>> = {
  test: { running: "Testing {model}…", done: "{model} works.", failed: "{model} failed the test." },
  use: {
    running: "Starting {model}. The town thinks as before until it is ready.",
    done: "The town now thinks with {model}.",
    failed: "{model} did not start, so nothing was changed.",
  },
  pull: { running: "Pulling {model}…", done: "Ollama now has {model}.", failed: "{model} was not pulled." },
};

const inWords = ({ phrase, values }: Finding) => t(phrase as Phrase, values);

const megabytes = (bytes: number) => Math.round(bytes / 1e6).toLocaleString("en");

/** How the latest test, switch or pull is going. */
export function TaskReport({ task }: { task: ModelTask }) {
  const { kind, model, state, detail, findings } = task;
  const [done, total] = (state === "running" && task.progress) || [];
  return (
    <div className="model-task">
      <div className="row">
        <b role="status">{state === "stopped" ? t("Stopped.") : t(HEADLINES[kind][state], { model })}</b>
        {state === "running" && (
          <button type="button" className="chip" onClick={() => giveTask("stop")}>
            {t("Stop")}
          </button>
        )}
      </div>
      {findings.length > 0 && (
        <ul>
          {findings.map((finding) => (
            <li key={inWords(finding) + finding.part}>
              <span className={`badge ${finding.sound ? "green" : "red"}`}>
                {finding.sound ? "✓" : "✗"} {translated(finding.part)}
              </span>
              <span>{inWords(finding)}</span>
            </li>
          ))}
        </ul>
      )}
      {done !== undefined && total !== undefined && (
        <label className="row">
          <progress value={done} max={total} />
          {kind === "pull"
            ? t("{done} of {total} MB", { done: megabytes(done), total: megabytes(total) })
            : t("{done} of {total} scenes", { done, total })}
        </label>
      )}
      {detail && state !== "stopped" && <p className={state === "failed" ? "problem" : "quiet"}>{detail}</p>}
    </div>
  );
}
