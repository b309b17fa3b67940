import { useEffect, useState } from "react";
import type { Erased, EraseOrder } from "../../wire/generated";
import { ask, type Refusal } from "../../wire/http";
import { explainRefusal } from "../../words/notices";
import { names, t } from "../../words/phrases";

interface Props {
  /** Without one, the player erases themselves. */
  order?: Omit<EraseOrder, "dry_run">;
  close(): void;
  onErased?(): void;
}

/** Shows what will go, and erases it only when told to. */
export function Erase({ order, close, onErased }: Props) {
  const [found, setFound] = useState<Erased>();
  const [refusal, setRefusal] = useState<Refusal>();
  const [busy, setBusy] = useState(false);
  const route = order ? "/api/admin/erase" : "/api/me/erase";
  const { name, line } = order ?? {};
  useEffect(() => {
    const stop = new AbortController();
    ask<Erased>(route, { name, line, dry_run: true }, stop.signal).then(
      setFound,
      (error) => stop.signal.aborted || setRefusal(error),
    );
    return () => stop.abort();
  }, [route, name, line]);
  const erase = async () => {
    setBusy(true);
    setRefusal(undefined);
    await ask<Erased>(route, { name, line }).then((done) => {
      setFound(done);
      onErased?.();
    }, setRefusal);
    setBusy(false);
  };
  const counts = found && {
    lines: found.lines,
    memories: found.memories,
    prompts: found.prompts,
    events: found.events + found.interviews,
  };
  return (
    <section className="stack erase" aria-label={t("What will be erased")}>
      {!found && !refusal && <p className="quiet dots">{t("Tracing what came of it")}</p>}
      {found && (
        <p role="status">
          <b>{t(found.dry_run ? "This will go, and cannot be brought back:" : "Erased:")}</b>{" "}
          {t("lines: {lines}; memories: {memories}; prompts: {prompts}; other records: {events}.", counts)}{" "}
          {found.residents.length > 0 && t("In the minds of {names}.", { names: names(found.residents) })}{" "}
          {found.copies.length > 0 && t("Also in {names}.", { names: names(found.copies) })}
        </p>
      )}
      {found?.dry_run && found.texts.length > 0 && (
        <ul aria-label={t("Lines and memories")}>
          {found.texts.map(({ kind, who, text }, number) => (
            <li key={number}>
              <b>{kind === "line" ? who : t("{name} remembers", { name: who })}</b> {text}
            </li>
          ))}
        </ul>
      )}
      {[...(found?.left ?? []), ...(refusal ? [explainRefusal(refusal)] : [])].map((problem) => (
        <p key={problem} className="problem" role="alert">
          {problem}
        </p>
      ))}
      <div className="row">
        {found?.dry_run && (
          <button type="button" className="danger" disabled={busy} onClick={erase}>
            {t(busy ? "Erasing…" : "Erase for good")}
          </button>
        )}
        <button type="button" disabled={busy} onClick={close}>
          {t(found && !found.dry_run ? "OK" : "Keep it")}
        </button>
      </div>
    </section>
  );
}
