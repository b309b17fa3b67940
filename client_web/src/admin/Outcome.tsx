import { useEffect } from "react";
import { Wait } from "../page/parts/Wait";
import { headline } from "../words/events";
import { explainRefusal } from "../words/notices";
import { t } from "../words/phrases";
import { useConsole } from "./orders";

const SHOWN_MS = 8000;

/** The order that is under way, or what the server says came of the last. */
export function Outcome() {
  const { outcome, trouble, underWay } = useConsole();
  useEffect(() => {
    const timer = setTimeout(() => outcome && useConsole.setState({ outcome: undefined }), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const refusal = outcome?.refusal ?? trouble;
  const event = outcome?.events?.at(-1);
  return (
    <div className="notices" role="status">
      {underWay.length > 0 ? (
        <p className="notice">
          <Wait what={t("Waiting for the server")} />
        </p>
      ) : refusal ? (
        <p className="notice bad">{explainRefusal(refusal)}</p>
      ) : (
        outcome && (
          <p className="notice good">{event ? headline(event).filter(Boolean).join(": ") : t("Saved.")}</p>
        )
      )}
    </div>
  );
}
