import { type PointerEvent, useEffect, useRef } from "react";
import { paintOverview } from "../art/overview";
import { blue, css, INK, purple, red, WHITE, yellow } from "../art/palette";
import type { Viewpoint } from "../scene/viewpoint";
import type { Maze } from "../town/maze";
import { lookAt, stream, town } from "../town/store";
import { t } from "../words/phrases";

const LONGEST_SIDE = 336;
const REDRAW_MS = 120;

export function Minimap({ maze, viewpoint }: { maze: Maze; viewpoint: Viewpoint }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = LONGEST_SIDE / Math.max(maze.width, maze.height);

  useEffect(() => {
    const overview = paintOverview(maze);
    const pen = canvas.current?.getContext("2d") as CanvasRenderingContext2D;
    const draw = () => {
      if (document.hidden) return;
      const { roster, selected, trail } = town();
      pen.drawImage(overview, 0, 0, pen.canvas.width, pen.canvas.height);
      // The roster knows of those whom the frames leave out because they are far from the view.
      const people = new Map(roster.map((row) => [row.name, { tile: row.tile, player: false }]));
      for (const body of stream.bodies.values())
        people.set(body.name, { tile: stream.tileOf(body), player: body.player });
      const knowing = new Set(trail.filter((step) => step.time <= stream.time).map((step) => step.name));
      for (const [name, { tile, player }] of people) {
        const marked =
          name === selected ? yellow.mid : player ? blue.mid : knowing.has(name) ? purple.mid : undefined;
        const size = marked ? 12 : people.size > 100 ? 3 : 8;
        const [x, y] = tile.map((at) => (at + 0.5) * scale - size / 2);
        pen.fillStyle = css(marked ? INK : WHITE);
        pen.fillRect(x - 1.5, y - 1.5, size + 3, size + 3);
        pen.fillStyle = css(marked ?? (trail.length ? INK : red.dark));
        pen.fillRect(x, y, size, size);
      }
      const { left, top, right, bottom } = viewpoint.tiles;
      pen.lineWidth = 3;
      pen.strokeStyle = css(WHITE);
      pen.strokeRect(left * scale, top * scale, (right - left) * scale, (bottom - top) * scale);
    };
    const timer = setInterval(draw, REDRAW_MS);
    return () => clearInterval(timer);
  }, [maze, viewpoint, scale]);

  const steer = (event: PointerEvent<HTMLCanvasElement>) => {
    if (!event.buttons) return;
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    lookAt([((event.clientX - left) / width) * maze.width, ((event.clientY - top) / height) * maze.height]);
  };
  return (
    <canvas
      ref={canvas}
      className="minimap"
      role="img"
      aria-label={t("Minimap")}
      width={Math.round(maze.width * scale)}
      height={Math.round(maze.height * scale)}
      onPointerDown={steer}
      onPointerMove={steer}
    />
  );
}
