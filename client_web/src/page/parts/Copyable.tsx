import { useState } from "react";
import { t } from "../../words/phrases";

export function Copyable({ text, label }: { text: string; label: string }) {
  const [copied, setCopied] = useState("");
  return (
    <div className="row unbroken">
      <input readOnly value={text} aria-label={label} onFocus={(event) => event.target.select()} />
      {/* Browsers offer no clipboard over plain HTTP. The text is selected, ready to copy by hand. */}
      {navigator.clipboard && (
        <button
          type="button"
          className="primary"
          onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(text))}
        >
          {t(copied === text ? "Copied" : "Copy")}
        </button>
      )}
    </div>
  );
}
