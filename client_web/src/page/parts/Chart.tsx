import type { Point } from "../../wire/generated";
import { when } from "../../words/phrases";

interface Props {
  label: string;
  /** In order of time. Each value holds until the next. */
  points: Point[];
  until: number;
  /** The value at the top. */
  most: number;
  now: number;
}

/** A count over time, with a line at the moment on screen. */
export function Chart({ label, points, until, most, now }: Props) {
  if (points.length === 0) return null;
  const first = points[0].time;
  const last = Math.max(until, now, points[points.length - 1].time, first + 1);
  const x = (time: number) => (Math.max(0, time - first) / (last - first)) * 100;
  const line = points.map(({ time, value }) => `H${x(time)} V${100 - (value / (most || 1)) * 96}`).join(" ");
  return (
    <figure className="chart">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
        <path className="area" d={`M0 100 ${line} H100 V100`} />
        <path d={`M0 100 ${line} H100`} />
        <path className="cursor" d={`M${x(now)} 0 V100`} />
      </svg>
      <figcaption>
        <time>{when(first)}</time> <time>{when(last)}</time>
      </figcaption>
    </figure>
  );
}
