import { CircleHelp, Footprints, Languages, LogOut, Wrench } from "lucide-react";
import { clockTime, dayName, HOUR, sinceMidnight } from "../town/calendar";
import { setLanguage, show, useTown } from "../town/store";
import { leave } from "../town/visit";
import { hasToken } from "../wire/http";
import { explainClock } from "../words/explain";
import { t, times } from "../words/phrases";
import { useStream } from "./parts/answers";
import { IconButton } from "./parts/Controls";
import { Emoji } from "./parts/Pictures";

function Clock() {
  const { time, clock, bodies } = useStream();
  const { maze, status, replay, language, roster } = useTown();
  if (!maze || !status) return <div className="clock" />;
  const hour = sinceMidnight(time) / HOUR;
  const asleep = [...bodies.values()].filter((body) => body.state === "asleep").length === roster.length;
  const quiet = !roster.length ? t("Nobody lives here") : asleep && t("Everyone is asleep");
  const reason = replay
    ? t(replay.speed ? "Watching the past" : "The past, paused")
    : explainClock(status, clock.speed);
  return (
    <div className="clock">
      <Emoji glyph={hour < 5.5 || hour >= 20 ? "🌙" : hour < 7 || hour >= 18 ? "🌅" : "☀️"} />
      <time role="timer">{clockTime(time)}</time>
      <span className="date">{dayName(maze.world.calendar, time, language)}</span>
      <span className={`speed ${reason ? "held" : ""}`} title={t("Game seconds in a real second")}>
        {times(clock.speed)}
      </span>
      <span className="reason" role="status">
        {reason || quiet}
      </span>
    </div>
  );
}

export function LanguageButton() {
  const chinese = useTown((state) => state.language === "zh");
  return (
    <button
      type="button"
      className="icon language"
      lang={chinese ? "en" : "zh"}
      aria-label={chinese ? "EN" : "中文"}
      title={chinese ? "English" : "Chinese"}
      onClick={() => setLanguage(chinese ? "en" : "zh")}
    >
      {/* A picture, since a reader of English may have no Chinese font. */}
      {chinese ? "EN" : <Languages size={18} aria-hidden />}
    </button>
  );
}

export function Header() {
  const world = useTown((state) => state.maze?.world.name);
  const me = useTown((state) => state.me);
  const recording = useTown((state) => state.recording);
  return (
    <header className="bar top">
      <h1>
        <img src="/icon.svg" alt="" width={28} height={28} />
        <span>Townsfolk</span>
        <small>{world}</small>
      </h1>
      <Clock />
      <nav>
        {hasToken() && (
          <a className="icon" href="/admin" aria-label={t("Admin console")} title={t("Admin console")}>
            <Wrench size={18} aria-hidden />
          </a>
        )}
        <LanguageButton />
        <IconButton icon={CircleHelp} label={t("Help")} onClick={() => show({ kind: "help" })} />
        <button
          type="button"
          hidden={recording}
          className={me ? "" : "primary"}
          onClick={me ? leave : () => show({ kind: "join" })}
        >
          {me ? <LogOut size={17} aria-hidden /> : <Footprints size={17} aria-hidden />}
          {t(me ? "Leave" : "Walk in")}
        </button>
      </nav>
    </header>
  );
}
