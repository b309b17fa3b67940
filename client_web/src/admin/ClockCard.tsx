import { Pause, Play } from "lucide-react";
import { cautionBeforeSkip } from "../page/play/Skip";
import { clockTime, DAY, dayName, dayOf, HOUR, hourIn, next } from "../town/calendar";
import { useTown } from "../town/store";
import type { TownStatus } from "../wire/generated";
import { explainClock } from "../words/explain";
import { t, times, when } from "../words/phrases";
import { OrderForm } from "./OrderForm";
import { order } from "./orders";

function Speed({
  name,
  field,
  presets,
}: {
  name: string;
  field: "watching_speed" | "playing_speed";
  presets: number[];
}) {
  const current = useTown((state) => state.status?.[field]);
  return (
    <OrderForm name={name} verb={t("Set")} give={({ speed }) => order("clock", { [field]: Number(speed) })}>
      {presets.map((speed) => (
        <button
          key={speed}
          type="button"
          className="chip"
          aria-pressed={speed === current}
          onClick={() => order("clock", { [field]: speed })}
        >
          {times(speed)}
        </button>
      ))}
      <input
        name="speed"
        type="number"
        required
        min={0.01}
        max={3600}
        step="any"
        aria-label={t("Other speed")}
        placeholder={String(current ?? "")}
      />
    </OrderForm>
  );
}

function RunAhead({ now }: { now: number }) {
  const { maze, language } = useTown();
  const momentOf = ({ time, day }: Record<string, string>) =>
    day ? Number(day) * DAY + Math.round(hourIn(time) * HOUR) : next(hourIn(time), now);
  const week = Array.from({ length: 8 }, (_, ahead) => dayOf(now) + ahead);
  return (
    <OrderForm
      name={t("Run ahead to")}
      verb={t("Run ahead")}
      caution={(fields) => cautionBeforeSkip(momentOf(fields), now)}
      give={(fields) => order("clock", { until: momentOf(fields) })}
    >
      <input name="time" type="time" required aria-label={t("Time")} />
      <select className="day" name="day" aria-label={t("Day")}>
        <option value="">{t("When it next comes")}</option>
        {week.map((day) => (
          <option key={day} value={day}>
            {maze && dayName(maze.world.calendar, day * DAY, language)}
          </option>
        ))}
      </select>
    </OrderForm>
  );
}

export function ClockCard({ status }: { status: TownStatus }) {
  const { status: told, maze, language } = useTown();
  const { paused, seconds } = status;
  return (
    <section className="card">
      <h2>{t("Clock")}</h2>
      <p className="now">
        <time>{clockTime(seconds)}</time>
        <span>
          {maze && dayName(maze.world.calendar, seconds, language)} · {times(status.actual_speed)}
          <small>{told && explainClock(told, status.actual_speed)}</small>
        </span>
      </p>
      <div className="row">
        <button type="button" className="primary" onClick={() => order("clock", { paused: !paused })}>
          {paused ? <Play size={16} aria-hidden /> : <Pause size={16} aria-hidden />}
          {t(paused ? "Resume" : "Pause")}
        </button>
        {[1, 10, 60].map((minutes) => (
          <button key={minutes} type="button" onClick={() => order("clock", { step: minutes * 60 })}>
            {t("Step {minutes} min", { minutes })}
          </button>
        ))}
        {told?.until != null && (
          <button type="button" onClick={() => order("clock", { stop: true })}>
            {t("Stop short of {time}", { time: when(told.until) })}
          </button>
        )}
      </div>
      <Speed name={t("Speed while watching")} field="watching_speed" presets={[10, 60, 180, 600]} />
      <Speed name={t("Speed while someone plays")} field="playing_speed" presets={[1, 5, 20, 60]} />
      <RunAhead now={seconds} />
    </section>
  );
}
