import { show, useTown } from "../town/store";
import { type Phrase, t } from "../words/phrases";
import { Modal } from "./parts/Controls";

const KEYS: [string, Phrase][] = [
  ["← ↑ → ↓ / W A S D", "Move the map, or walk once you are in town"],
  ["+ −", "Zoom; the wheel and a pinch do too"],
  ["Enter", "Start typing to whoever is near"],
  ["E", "Use the nearest object"],
  ["Esc", "Close a panel, or stop typing"],
  ["/do …", "Try anything: type this, and what you do"],
];

export function Help() {
  const description = useTown((state) => state.maze?.world.description);
  const recording = useTown((state) => state.recording);
  return (
    <Modal title={t("Help")}>
      {description && <p>{description}</p>}
      <p>
        {t(
          "Pick a resident to see their day and memories. “Why?” shows what lay behind an action or a line. Drag the timeline to go back; the town goes on meanwhile.",
        )}
      </p>
      <p>
        {t(
          "Once you have walked in, click or tap a place to walk there, a person to talk to them, or an object to use it.",
        )}
      </p>
      {!recording && (
        <button type="button" onClick={() => show({ kind: "you" })}>
          {t("Your player: other devices, and erasing")}
        </button>
      )}
      <dl className="facts">
        {KEYS.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{t(meaning)}</dd>
          </div>
        ))}
      </dl>
      <p className="quiet">
        <a href="/credits.txt">{t("Credits and licences")}</a>
      </p>
    </Modal>
  );
}
