import { SendHorizontal } from "lucide-react";
import { MAX_LINE, type QuestionSet, type ResidentDetail } from "../../wire/generated";
import { explainRefusal } from "../../words/notices";
import { t, translated, when } from "../../words/phrases";
import { useAnswer } from "../parts/answers";
import { Form, IconButton } from "../parts/Controls";
import { Wait } from "../parts/Wait";
import { useInterview } from "./interviews";
import { MemoriesAndCalls } from "./Why";

export function Interview({ resident: { name } }: { resident: ResidentDetail }) {
  const offered =
    useAnswer<QuestionSet>("/api/questions", { resident: name }, { whole: true }).data?.categories ?? {};
  const { question, setQuestion, answers, waiting, refusal, put } = useInterview(name);
  return (
    <div className="scroll padded stack">
      <Form className="row" onSubmit={put}>
        <input
          value={question}
          required
          maxLength={MAX_LINE}
          autoComplete="off"
          aria-label={t("Your question")}
          placeholder={t("Ask anything")}
          onChange={(event) => setQuestion(event.target.value)}
        />
        <IconButton
          icon={SendHorizontal}
          label={t("Ask")}
          type="submit"
          className="icon primary"
          aria-disabled={waiting !== undefined}
        />
      </Form>
      <select
        aria-label={t("Suggested questions")}
        value=""
        onChange={(event) => setQuestion(event.target.value)}
      >
        <option value="">{t("Suggested questions")}</option>
        {Object.entries(offered).map(([category, questions]) => (
          <optgroup key={category} label={translated(category)}>
            {questions.map((one) => (
              <option key={one}>{one}</option>
            ))}
          </optgroup>
        ))}
      </select>
      <small>
        {t("They answer from their memories at the moment on screen, and forget that you asked.")}
      </small>
      {waiting && (
        <p className="quiet">
          <Wait what={t("thinking")} {...waiting} />
        </p>
      )}
      {refusal && (
        <p className="problem" role="alert">
          {explainRefusal(refusal)}
        </p>
      )}
      <div role="log">
        <ol className="stack">
          {answers.map(({ key, time, question, answer, memories, calls }) => (
            <li key={key} className="card stack">
              <p>
                <b>{question}</b> <small>{when(time)}</small>
              </p>
              {answer ? <blockquote>{answer}</blockquote> : <i>{t("the model gave nothing usable")}</i>}
              <details>
                <summary>{t("Why?")}</summary>
                <MemoriesAndCalls resident={name} memories={memories} calls={calls} />
              </details>
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
