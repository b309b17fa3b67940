import { useState } from "react";
import { linkToThisMoment } from "../../town/link";
import { t } from "../../words/phrases";
import { Modal } from "../parts/Controls";

export function Share() {
  const [link] = useState(linkToThisMoment);
  const [copied, setCopied] = useState(false);
  return (
    <Modal title={t("Link to this moment")}>
      <div className="row">
        <input readOnly value={link} aria-label={t("Link")} onFocus={(event) => event.target.select()} />
        {/* Browsers offer no clipboard over plain HTTP. The link is selected, ready to copy by hand. */}
        {navigator.clipboard && (
          <button
            type="button"
            className="primary"
            onClick={() => navigator.clipboard.writeText(link).then(() => setCopied(true))}
          >
            {t(copied ? "Copied" : "Copy")}
          </button>
        )}
      </div>
    </Modal>
  );
}
