import { FastForward } from "lucide-react";
import { useTown } from "../../town/store";
import { t, when, where } from "../../words/phrases";
import { TaskState } from "../inspector/Tasks";
import { useStream } from "../parts/answers";
import { IconButton, Modal } from "../parts/Controls";
import { WhyButton } from "../parts/Links";
import { Portrait } from "../parts/Pictures";
import { EARLY, propose } from "./Skip";

export function Journal() {
  const { time } = useStream();
  const promises = useTown((state) => state.journal).filter(({ end }) => end > time);
  const tasks = useTown((state) => state.bag)?.tasks ?? [];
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
      {tasks.length > 0 && <h3>{t("What you have asked for")}</h3>}
      <ul className="stack">
        {tasks.map(({ resident, what, state, reason, answer, why }, index) => (
          <li key={index} className="card row journal">
            <Portrait name={resident} size={28} />
            <p>
              <b>{resident}</b> <TaskState state={state} />
              <br />
              {what}. {answer && `“${answer}”`} {reason}
            </p>
            <WhyButton subject={what} job={why} />
          </li>
        ))}
      </ul>
    </Modal>
  );
}
