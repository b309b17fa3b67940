import { useRef, useState } from "react";
import { Form } from "../page/parts/Controls";
import type { ModelOrder, ModelServer, ModelsView } from "../wire/generated";
import { t } from "../words/phrases";
import { giveTask, listModels } from "./models";
import { AZURE_EXAMPLE, HOSTED_SLOTS, PROVIDERS } from "./providers";

export const EMBEDDED = "hf:auto";
export const OTHER = "other";

interface FieldsProps {
  /** A local server's address, a provider's name, `OTHER` or `EMBEDDED`. */
  source: string;
  local?: ModelServer;
  view: ModelsView;
}

/** Made anew for each source, so that a key typed for one is never sent to another. */
export function Fields({ source, local, view }: FieldsProps) {
  const form = useRef<HTMLFormElement>(null);
  const [address, setAddress] = useState(local?.base_url ?? PROVIDERS[source] ?? "");
  const [listed, setListed] = useState<ModelServer>();
  const [listing, setListing] = useState(false);
  const [embedded, hosted, server] = [source === EMBEDDED, source in PROVIDERS, listed ?? local];
  const [model, setModel] = useState(
    embedded ? EMBEDDED : (local?.models.find((name) => !local.cloud.includes(name)) ?? ""),
  );
  const field = (name: string) => String(new FormData(form.current ?? undefined).get(name) ?? "");
  const give = (kind: "test" | "use" | "pull") => {
    const order: ModelOrder = {
      base_url: address,
      api_key: field("key"),
      model: embedded ? `hf:${model.trim().replace(/^hf:/, "")}` : model,
      slots: Number(field("slots")) || null,
      prices: field("prices"),
      remember: field("remember") !== "",
    };
    if (form.current?.reportValidity()) void giveTask(kind, order);
  };
  const list = async () => {
    setListing(true);
    setListed(await listModels({ base_url: address, api_key: field("key") }));
    setListing(false);
  };
  return (
    <Form ref={form} className="model-fields" onSubmit={() => give("test")}>
      {!local && !embedded && (
        <>
          <label>
            {t("Address")}
            <input
              required
              spellCheck={false}
              value={address}
              placeholder={hosted ? AZURE_EXAMPLE : "http://192.168.1.20:11434/v1"}
              onChange={(event) => setAddress(event.target.value)}
            />
          </label>
          <label>
            {t("API key")}
            <input
              name="key"
              type="password"
              autoComplete="new-password"
              placeholder={view.has_key && address === view.base_url ? t("The key in use") : ""}
            />
          </label>
          {!isSecureContext && (
            <p className="problem">
              {t("This page is not encrypted. Enter a key only on a network that you trust.")}
            </p>
          )}
        </>
      )}
      <div className="row">
        <label>
          {t("Model name")}
          <input
            required
            list="model-names"
            autoComplete="off"
            spellCheck={false}
            value={model}
            placeholder={server?.program === "Ollama" ? "qwen3:14b" : ""}
            onChange={(event) => setModel(event.target.value)}
          />
        </label>
        {!local && !embedded && (
          <button type="button" disabled={!address || listing} onClick={list}>
            {t(listing ? "Waiting for the server" : "List models")}
          </button>
        )}
        {server?.program === "Ollama" && (
          <button type="button" onClick={() => give("pull")}>
            {t("Pull")}
          </button>
        )}
      </div>
      <datalist id="model-names">
        {server?.models.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {server && (
        <div className="row wrap">
          {server.models.slice(0, 8).map((name) => (
            <button
              key={name}
              type="button"
              className="chip"
              aria-pressed={name === model}
              onClick={() => setModel(name)}
            >
              {name}
            </button>
          ))}
          {server.models.length > 8 && (
            <small>{t("Type to search all {count}.", { count: server.models.length })}</small>
          )}
          {server.models.length === 0 && <small>{t("It has no chat model yet.")}</small>}
        </div>
      )}
      {embedded && (
        <p className="quiet">
          {t(
            "hf:auto is the best that this machine runs. Or name a chat model on Hugging Face, to be downloaded.",
          )}
        </p>
      )}
      {(hosted || server?.cloud.includes(model)) && (
        <p className="quiet">
          {t("What players say will be sent to this provider, which may charge for tests too.")}
        </p>
      )}
      <details>
        <summary>{t("Calls at once, and prices")}</summary>
        <label>
          {t("Calls at once")}
          <input name="slots" type="number" min={1} max={256} defaultValue={hosted ? HOSTED_SLOTS : ""} />
        </label>
        <label>
          {t("Your own prices: dollars for a million tokens read / written / cached")}
          <input name="prices" placeholder="0.25/2/0.025" />
        </label>
      </details>
      <label className="switch">
        <input type="checkbox" name="remember" defaultChecked />
        {t("Remember it, and its key, on the server")}
      </label>
      {view.named && <p className="quiet">{t("At the next start, the model in the settings goes first.")}</p>}
      <div className="row">
        <button type="submit">{t("Test")}</button>
        <button type="button" className="primary" onClick={() => give("use")}>
          {t("Use this model")}
        </button>
      </div>
    </Form>
  );
}
