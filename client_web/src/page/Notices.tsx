import { X } from "lucide-react";
import { useEffect, useState } from "react";
import { keep, recall } from "../town/storage";
import { change, useTown } from "../town/store";
import { explainModel, explainSmallModel } from "../words/explain";
import { explainNotice } from "../words/notices";
import { t } from "../words/phrases";
import { IconButton } from "./parts/Controls";
import { Emoji } from "./parts/Pictures";
import { Wait } from "./parts/Wait";
import { SkipVote } from "./play/Skip";

const NOTICE_MS = 7000;

function Line() {
  const line = useTown((state) => state.line);
  const farewell = useTown((state) => state.farewell);
  const [wasLost, setWasLost] = useState(false);
  useEffect(() => {
    if (line === "lost") return setWasLost(true);
    const timer = setTimeout(() => setWasLost(false), 4000);
    return () => clearTimeout(timer);
  }, [line]);
  if (line === "outdated")
    return <p className="notice bad">{t("The server has been updated. Reload the page.")}</p>;
  if (line === "lost")
    return (
      <p className="notice bad">
        <Wait what={`${t("Connection lost. Reconnecting")} ${farewell}`.trim()} />
      </p>
    );
  return wasLost && <p className="notice good">{t("Connected again.")}</p>;
}

function Welcome() {
  const count = useTown((state) => state.roster.length);
  const engaged = useTown((state) => state.selected !== "" || state.me !== undefined);
  const recording = useTown((state) => state.recording);
  const [seen, setSeen] = useState(() => recall<boolean>("welcomed") ?? false);
  useEffect(() => {
    if (engaged) setSeen(true);
    if (seen) keep("welcomed", true);
  }, [engaged, seen]);
  if (seen || !count || recording) return null;
  return (
    <p className="notice aside">
      <Emoji glyph="👋" />
      <span>
        {t(
          "These {count} residents plan, talk and remember by themselves. Pick one to read their mind, or walk in and say hello.",
          { count },
        )}
      </span>
      <IconButton icon={X} label={t("Dismiss")} onClick={() => setSeen(true)} />
    </p>
  );
}

function SmallModel() {
  const [seen, setSeen] = useState(() => recall<boolean>("toldOfSmallModel") ?? false);
  const playing = useTown((state) => state.me !== undefined);
  const dismiss = () => {
    keep("toldOfSmallModel", true);
    setSeen(true);
  };
  if (seen || playing) return null;
  return (
    <p className="notice warn aside">
      <span>
        {explainSmallModel()} <a href="/admin">{t("Choose a better model")}</a>
      </span>
      <IconButton icon={X} label={t("Hide this note")} onClick={dismiss} />
    </p>
  );
}

/** Says what the arrows on the map are, while their panel is closed. */
function Traced() {
  const rumour = useTown((state) => (state.panel === "ties" || !state.trail.length ? "" : state.rumour));
  if (!rumour) return null;
  return (
    <p className="notice">
      <span>{t("Arrows: who told whom of “{rumour}”", { rumour })}</span>
      <IconButton icon={X} label={t("Hide the arrows")} onClick={() => change({ rumour: "" })} />
    </p>
  );
}

export function Notices() {
  const status = useTown((state) => (state.replay || state.line !== "open" ? undefined : state.status));
  const notice = useTown((state) => (state.dialogs[0]?.kind === "join" ? undefined : state.notice));
  const dismiss = () => change({ notice: undefined });
  useEffect(() => {
    // A warning or a farewell is for someone who is away, so it waits for them.
    if (notice?.t !== "refused") return;
    const timer = setTimeout(() => change({ notice: undefined }), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div className="notices" aria-live="polite">
      <Line />
      {status && status.model.state !== "ready" && (
        <p className={`notice ${status.model.state === "down" ? "bad" : ""}`}>
          <Emoji glyph={status.model.state === "down" ? "🔧" : "⏳"} />
          <span>
            {explainModel(status)} <small>{status.model.detail}</small>
            {status.model.state === "down" && <a href="/admin">{t("Open the console")}</a>}
          </span>
        </p>
      )}
      {status?.model.state === "ready" && status.model.detail && (
        <p className="notice warn">
          <Emoji glyph="⏳" />
          <span>
            {t("Waiting")} <small>{status.model.detail}</small>
          </span>
        </p>
      )}
      {status?.unsaved && (
        <p className="notice bad">
          <Emoji glyph="🔧" />
          <span>
            {t("Slowed because the run cannot be saved")} <small>{status.unsaved}</small>
          </span>
        </p>
      )}
      {status?.model.state === "ready" && status.model.judgement === "estimate" && <SmallModel />}
      {notice && (
        <p className="notice warn" role="alert">
          {notice.code === "announcement" && <Emoji glyph="📣" />}
          <span>{explainNotice(notice)}</span>
          <IconButton icon={X} label={t("Dismiss")} onClick={dismiss} />
        </p>
      )}
      <SkipVote />
      <Traced />
      <Welcome />
    </div>
  );
}
