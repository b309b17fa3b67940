import { HOUR } from "../../town/calendar";
import { show, town } from "../../town/store";
import { goLive, seek } from "../../town/visit";
import type { RunRow } from "../../wire/generated";
import { t } from "../../words/phrases";
import { useAnswer } from "../parts/answers";
import { Awaiting, Modal } from "../parts/Controls";

function watch({ name, first, current }: RunRow): void {
  show();
  if (current && !town().recording) goLive();
  else seek(first, 0, name);
}

export function Runs() {
  const answer = useAnswer<RunRow[]>("/api/runs", {}, { whole: true });
  return (
    <Modal title={t("Saved runs")}>
      <Awaiting answer={answer}>
        {(runs) => (
          <div className="menu">
            {runs.map((run) => (
              <button key={run.name} type="button" onClick={() => watch(run)}>
                <span>
                  {run.name}
                  <small>
                    {run.world} ·{" "}
                    {t("{count} residents, {hours} game hours", {
                      count: run.residents,
                      hours: ((run.last - run.first) / HOUR).toFixed(1),
                    })}
                  </small>
                </span>
                {run.current && !town().recording ? (
                  <span className="badge green">{t("Live")}</span>
                ) : (
                  <small>{new Date(run.saved).toLocaleDateString()}</small>
                )}
              </button>
            ))}
          </div>
        )}
      </Awaiting>
    </Modal>
  );
}
