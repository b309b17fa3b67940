import { FolderOpen, Link, Pause, Play } from "lucide-react";
import { useState } from "react";
import { runOnScreen, show, useTown } from "../../town/store";
import { goLive, seek } from "../../town/visit";
import type { Timeline as Recording } from "../../wire/generated";
import { t, times } from "../../words/phrases";
import { useAnswer, useStream } from "../parts/answers";
import { IconButton } from "../parts/Controls";
import { Track } from "./Track";

const SPEEDS = [1, 2, 5, 10, 20, 60, 180, 600, 3600];

/** One timeline for the live run and for saved ones. */
export function Timeline() {
  const now = useStream().time;
  const replay = useTown((state) => state.replay);
  const saved = useTown(
    (state) => state.recording || (state.replay !== undefined && state.replay.run !== state.liveRun),
  );
  const hasPresent = useTown((state) => !state.recording);
  const run = useTown(runOnScreen);
  const began = useTown((state) => state.status?.began);
  const recording = useAnswer<Recording>("/api/timeline", {}, { every: 5, whole: true }).data;
  const [speed, setSpeed] = useState(60);

  const first = recording?.first ?? replay?.first ?? began ?? now;
  const last = Math.max(now, recording?.last ?? 0, replay?.last ?? 0);
  const playing = !replay || replay.speed > 0;
  const scrub = (time: number) =>
    time === Infinity && !saved ? goLive() : seek(Math.min(time, last), replay?.speed ?? 0);
  const toggle = () => seek(saved && !playing && now >= last - 1 ? first : now, playing ? 0 : speed);
  const pace = (chosen: number) => {
    setSpeed(chosen);
    if (replay) seek(now, chosen);
  };
  return (
    <footer className="bar timeline">
      <IconButton
        icon={playing ? Pause : Play}
        label={t(playing ? "Hold this moment" : "Play")}
        onClick={toggle}
      />
      <select
        aria-label={t("Replay speed")}
        value={replay?.speed || speed}
        disabled={!replay}
        onChange={(event) => pace(Number(event.target.value))}
      >
        {SPEEDS.map((one) => (
          <option key={one} value={one}>
            {times(one)}
          </option>
        ))}
      </select>
      <Track first={first} last={last} now={now} marks={recording?.marks ?? []} scrub={scrub} />
      <button
        type="button"
        hidden={!hasPresent}
        className={replay ? "live primary" : "live"}
        aria-pressed={!replay}
        onClick={goLive}
      >
        {t("Live")}
      </button>
      <small className="run" title={run}>
        {run}
      </small>
      <IconButton icon={Link} label={t("Link to this moment")} onClick={() => show({ kind: "link" })} />
      <IconButton icon={FolderOpen} label={t("Saved runs")} onClick={() => show({ kind: "runs" })} />
    </footer>
  );
}
