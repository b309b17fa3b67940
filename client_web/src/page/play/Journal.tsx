import { FastForward } from "lucide-react";
import { useTown } from "../../town/store";
import { t, when, where } from "../../words/phrases";
import { useStream } from "../parts/answers";
import { IconButton, Modal } from "../parts/Controls";
import { Portrait } from "../parts/Pictures";
import { EARLY, propose } from "./Skip";

export function Journal() {
  const { time } = useStream();
  const promises = useTown((state) => state.journal).filter(({ end }) => end > time);
  return (
    <Modal title={t("Your promises")}>
      {promises.length === 0 && <p>{t("None yet. Ask someone to meet you, and name a place and a time.")}</p>}
      <ul className="stack">
        {promises.map(({ resident, what, place, start, sure }) => (
          <li key={`${resident} ${start}`} className="card row journal">
            <Portrait name={resident} size={28} />
            <p>
              <b>{resident}</b> {!sure && <span className="badge">{t("Left open")}</span>}
              <br />
              {what} · {where(place)} · <time>{when(start)}</time>
            </p>
            {start - EARLY > time && (
              <IconButton icon={FastForward} label={t("Skip ahead")} onClick={() => propose(start - EARLY)} />
            )}
          </li>
        ))}
      </ul>
    </Modal>
  );
}
