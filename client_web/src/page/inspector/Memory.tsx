import type { ReactNode } from "react";
import { show } from "../../town/store";
import type { MemoryShape } from "../../wire/generated";
import { explainOrigin } from "../../words/explain";
import { t, when } from "../../words/phrases";
import { WhyButton } from "../parts/Links";
import { Emoji } from "../parts/Pictures";

const KINDS = { event: "👀", chat: "💬", thought: "💡" };

interface Props {
  resident: string;
  memory: MemoryShape;
  /** Its evidence is already on show. */
  unfolded?: boolean;
  children?: ReactNode;
}

/** One memory, with where it came from. */
export function Memory({ resident, memory, unfolded, children }: Props) {
  const { id, kind, text, created, importance, evidence, secret, source, why, origin } = memory;
  return (
    <div className="memory">
      <Emoji glyph={origin === "known" ? "📖" : origin === "whispered" ? "🤫" : KINDS[kind]} />
      <div>
        <p>{text}</p>
        <small className="row wrap">
          <span className={`badge ${importance >= 7 ? "red" : ""}`} title={t("Importance, from 1 to 10")}>
            ★ {importance}
          </span>
          {origin !== "known" && `${when(created)} · `}
          {explainOrigin(memory)}
          {secret && <span className="badge purple">{t("secret")}</span>}
          {memory.dormant && <span className="badge">{t("dormant")}</span>}
          {evidence.length > 0 && !unfolded && (
            <button
              type="button"
              className="why"
              onClick={() => show({ kind: "evidence", resident, memory: id })}
            >
              {t("Evidence")}
            </button>
          )}
          {source === "model" && why !== null && <WhyButton subject={text} source={source} job={why} />}
        </small>
        {children}
      </div>
    </div>
  );
}

export function MemoryList({ resident, memories }: { resident: string; memories: MemoryShape[] }) {
  return (
    <ul className="memories">
      {memories.map((memory) => (
        <li key={memory.id}>
          <Memory resident={resident} memory={memory} />
        </li>
      ))}
      {memories.length === 0 && <li className="quiet">{t("Nothing yet.")}</li>}
    </ul>
  );
}
