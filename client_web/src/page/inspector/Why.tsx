import type { Dialog } from "../../town/store";
import type { CallShape, MemoryShape, Why as Reasons } from "../../wire/generated";
import { actInWords } from "../../words/acts";
import { t, translated, when } from "../../words/phrases";
import { useAnswer } from "../parts/answers";
import { Awaiting, Modal } from "../parts/Controls";
import { MemoryList } from "./Memory";

const SOURCES = {
  routine: "Routine: it follows from the resident's habits. No model was asked.",
  estimate: "An estimate: rules and embeddings decided this, not the model.",
  model: "The model decided this.",
} as const;

function laidOut(answer: string): string {
  try {
    return JSON.stringify(JSON.parse(answer), null, 2);
  } catch {
    return answer;
  }
}

function Call({ call }: { call: CallShape }) {
  const { purpose, model, prompt, answer, error, tokens_in, tokens_out, seconds } = call;
  return (
    <li className="card stack">
      <p>
        <b>{purpose}</b>{" "}
        <small>
          {model} · {t("{sent} tokens in, {received} out", { sent: tokens_in, received: tokens_out })} ·{" "}
          {seconds.toFixed(1)} s
        </small>
      </p>
      <details>
        <summary>{t("The prompt")}</summary>
        <pre>{prompt.map(({ role, text }) => `[${role}]\n${text}`).join("\n\n")}</pre>
      </details>
      {answer && (
        <details open>
          <summary>{t("The answer")}</summary>
          <pre>{laidOut(answer)}</pre>
        </details>
      )}
      {error && <p className="problem">{error}</p>}
    </li>
  );
}

/** What was recalled for a question, and what passed between the mind and the model. */
export function MemoriesAndCalls(props: { resident: string; memories: MemoryShape[]; calls: CallShape[] }) {
  const { resident, memories, calls } = props;
  return (
    <>
      {calls.length > 0 && (
        <ol className="stack">
          {calls.map((call) => (
            <Call key={JSON.stringify(call)} call={call} />
          ))}
        </ol>
      )}
      {memories.length > 0 && (
        <>
          <h3>{t("Memories recalled")}</h3>
          <MemoryList resident={resident} memories={memories} />
        </>
      )}
    </>
  );
}

function Job({ job }: { job: number }) {
  return (
    <Awaiting answer={useAnswer<Reasons>(`/api/why/${job}`, {}, { whole: true, recent: true })}>
      {({ resident, time, noticed, memories, calls, decisions, acts }) => (
        <>
          <p className="row wrap">
            <small>
              {resident} · {when(time)}
            </small>
            {[...new Map(decisions.map((one) => [JSON.stringify(one), one]))].map(([key, one]) => (
              <span
                key={key}
                className={`badge ${one.fallback ? "red" : one.source === "model" ? "purple" : ""}`}
              >
                {one.purpose}: {one.fallback ? t("the model gave nothing usable") : translated(one.source)}
              </span>
            ))}
          </p>
          {acts.length > 0 && <h3>{t("Taken to mean")}</h3>}
          <ul className="bullets">
            {acts.map((act) => (
              <li key={`${act.kind} ${act.text}`}>{actInWords(act)}</li>
            ))}
          </ul>
          <MemoriesAndCalls resident={resident} memories={memories} calls={calls} />
          {noticed.length > 0 && <h3>{t("Just noticed")}</h3>}
          <ul className="bullets">
            {[...new Set(noticed)].map((percept) => (
              <li key={percept}>{percept}</li>
            ))}
          </ul>
        </>
      )}
    </Awaiting>
  );
}

export function Why({ subject, source, job }: Dialog & { kind: "why" }) {
  return (
    <Modal title={t("Why?")} wide={job !== null}>
      <blockquote>{subject}</blockquote>
      {source && <p>{t(SOURCES[source])}</p>}
      {job !== null && source !== "routine" && <Job job={job} />}
    </Modal>
  );
}
