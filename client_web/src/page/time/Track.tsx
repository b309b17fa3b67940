import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { clockTime, dayName, HOUR, sinceMidnight } from "../../town/calendar";
import { town } from "../../town/store";
import { goTo } from "../../town/visit";
import type { Mark } from "../../wire/generated";
import { EVENT_EMOJI, headline } from "../../words/events";
import { t, when } from "../../words/phrases";
import { Emoji } from "../parts/Pictures";
import { roundTimes, skyGradient, thinned } from "./scale";

/** Each seek costs the server a keyframe and counts against the rate limit. */
const SCRUB_MS = 250;
/** The thumb stays where it was put for this long, while the server catches up. */
const HOLD_MS = 900;
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -300,
  ArrowDown: -300,
  ArrowRight: 300,
  ArrowUp: 300,
  PageDown: -HOUR,
  PageUp: HOUR,
};

interface Props {
  first: number;
  last: number;
  now: number;
  marks: Mark[];
  scrub(time: number): void;
}

function caption(time: number): string {
  const { maze, language } = town();
  return maze && !sinceMidnight(time) ? dayName(maze.world.calendar, time, language, false) : clockTime(time);
}

function titleOf({ time, kind, who, text }: Mark): string {
  const words = kind === "gathering" ? [text] : headline({ kind, who, text });
  return `${when(time)} ${words.filter(Boolean).join(": ")}`;
}

export function Track({ first, last, now, marks, scrub }: Props) {
  const track = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(600);
  const [held, setHeld] = useState<number>();
  const sent = useRef(0);
  const send = useRef(scrub);
  send.current = scrub;

  useEffect(() => {
    const sizes = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width || 1));
    sizes.observe(track.current as Element);
    return () => sizes.disconnect();
  }, []);
  useEffect(() => {
    if (held === undefined) return;
    const seek = () => {
      sent.current = performance.now();
      send.current(held);
    };
    const timers = [
      setTimeout(seek, sent.current + SCRUB_MS - performance.now()),
      setTimeout(() => setHeld(undefined), HOLD_MS),
    ];
    return () => timers.forEach(clearTimeout);
  }, [held]);

  const shown = held ?? now;
  const span = Math.max(1, last - first);
  const left = (time: number) => ({ left: `${((time - first) / span) * 100}%` });
  // The end is Infinity, since the present will have moved on by the time the seek is sent.
  const move = (time: number) => setHeld(time >= last - 1 ? Infinity : Math.max(first, time));
  const step = (event: KeyboardEvent) => {
    if (!KEY_STEPS[event.key]) return;
    event.preventDefault();
    move(Math.min(shown, last) + KEY_STEPS[event.key]);
  };
  return (
    <div className="track" ref={track}>
      <div className="sky" style={{ background: skyGradient(first, last) }} />
      {roundTimes(first, last, Math.floor(width / 70)).map((time) => (
        <time key={time} className="hour" style={left(time)}>
          {caption(time)}
        </time>
      ))}
      <input
        type="range"
        min={Math.floor(first)}
        max={Math.ceil(last)}
        value={Math.min(Math.ceil(last), Math.round(shown))}
        aria-label={t("Timeline")}
        aria-valuetext={when(Math.min(shown, last))}
        onChange={(event) => move(event.target.valueAsNumber)}
        onKeyDown={step}
      />
      {thinned(marks, (span / width) * 22).map((mark) => (
        <button
          key={mark.time}
          type="button"
          className="mark"
          style={left(mark.time)}
          title={titleOf(mark)}
          aria-label={titleOf(mark)}
          onClick={() => goTo(mark.time, mark.tile)}
        >
          <Emoji glyph={EVENT_EMOJI[mark.kind]} />
        </button>
      ))}
    </div>
  );
}
