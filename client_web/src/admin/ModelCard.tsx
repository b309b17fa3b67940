import { useEffect, useState } from "react";
import type { ModelStatus, ModelsView } from "../wire/generated";
import { explainSmallModel } from "../words/explain";
import { explainRefusal } from "../words/notices";
import { names, t, translated } from "../words/phrases";
import { EMBEDDED, Fields, OTHER } from "./ModelFields";
import { TaskReport } from "./ModelTask";
import { findServers, useModels } from "./models";
import { PROVIDERS } from "./providers";

function Chooser({ view }: { view: ModelsView }) {
  const { found, looking } = useModels();
  const [source, setSource] = useState("");
  const pulled = view.task?.kind === "pull" && view.task.state === "done";
  useEffect(() => void findServers(), []);
  useEffect(() => void (pulled && findServers()), [pulled]);
  const choose = (value: string) => {
    useModels.setState({ refusal: undefined });
    setSource(value);
  };
  return (
    <>
      <div className="row">
        <select
          aria-label={t("Where the model runs")}
          value={source}
          onChange={(event) => choose(event.target.value)}
        >
          <option value="">{t("Choose another model…")}</option>
          <optgroup label={t("On this machine")}>
            {found.map(({ base_url, program }) => (
              <option key={base_url} value={base_url}>
                {`${program || t("A server")} (${new URL(base_url).host})`}
              </option>
            ))}
            <option value={EMBEDDED}>{t("Townsfolk's own engine")}</option>
          </optgroup>
          <optgroup label={t("Hosted, with a key")}>
            {Object.keys(PROVIDERS).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </optgroup>
          <option value={OTHER}>{t("Another OpenAI-compatible server")}</option>
        </select>
        <button type="button" disabled={looking} onClick={findServers}>
          {t("Look again")}
        </button>
      </div>
      <p className="quiet">
        {looking
          ? t("Looking for servers on this machine…")
          : found.length
            ? t("Found on this machine: {servers}.", {
                servers: names(found.map((server) => server.program || server.base_url)),
              })
            : t(
                "No Ollama, LM Studio or llama.cpp is running here. Start one and look again, or use a hosted model.",
              )}
      </p>
      {source && (
        <Fields
          key={source}
          source={source}
          local={found.find((server) => server.base_url === source)}
          view={view}
        />
      )}
    </>
  );
}

export function ModelCard({ model }: { model: ModelStatus }) {
  const { view, refusal } = useModels();
  return (
    <section className="card model" aria-label={t("Model")}>
      <h2>{t("Model")}</h2>
      <p>
        <span className={`badge ${model.state === "ready" ? "green" : model.state === "down" ? "red" : ""}`}>
          {translated(model.state)}
        </span>{" "}
        <b>{model.name}</b> <small>{view?.base_url}</small> {model.detail}
      </p>
      {model.judgement === "estimate" && <p className="quiet">{explainSmallModel()}</p>}
      {view?.switchable && <Chooser view={view} />}
      {view?.switchable === false && (
        <p className="quiet">{t("This town's workers run elsewhere; set their model there.")}</p>
      )}
      {refusal && (
        <p className="problem" role="alert">
          {explainRefusal(refusal)}
        </p>
      )}
      {view?.task && <TaskReport task={view.task} />}
    </section>
  );
}
