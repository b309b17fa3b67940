import { useEffect, useState } from "react";
import { t } from "../../words/phrases";

/** A shorter wait needs no figure. */
const NOTICEABLE = 3;

interface Props {
  /** What is waited for. */
  what: string;
  /** When the wait began, by `Date.now()`; by default, as it was first shown. */
  since?: number;
  stop?(): void;
}

/** Says what is waited for, for how long, and how to stop waiting. */
export function Wait({ what, since, stop }: Props) {
  const [shown] = useState(Date.now);
  const [now, setNow] = useState(shown);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.round((now - (since ?? shown)) / 1000);
  return (
    <span className="wait">
      <i className="dots">{what}</i>
      {seconds >= NOTICEABLE && <time aria-live="off">{t("{seconds} s", { seconds })}</time>}
      {stop && seconds >= NOTICEABLE && (
        <button type="button" className="why" onClick={stop}>
          {t("Stop waiting")}
        </button>
      )}
    </span>
  );
}
