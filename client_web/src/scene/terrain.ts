import type Phaser from "phaser";
import { CHUNK } from "../art/chunk";
import { paintOverview } from "../art/overview";
import { paintOwnChunk } from "../art/own";
import { canvasOf, TILE } from "../art/pixels";
import type { Maze } from "../town/maze";
import type { Painting, PaintRequest } from "./painter";
import { addPicture, DEPTH, setSmooth } from "./textures";
import type { Viewpoint } from "./viewpoint";

/** With more chunks than this on screen, the overview stands in for them. */
const MAX_SHOWN = 220;
/** At up to half a megabyte each in our own art. */
const MAX_KEPT = 300;
/** Enough to keep the painter busy between two slow frames, and few enough to follow a moving view. */
const AT_ONCE = 6;

/** The map on screen: chunks painted as they come near the view, and forgotten when long out of it. */
export class Terrain {
  /** In order of when they were last wanted. */
  private readonly chunks = new Map<string, Phaser.GameObjects.Image[]>();
  private readonly ordered = new Set<string>();
  private readonly overview: Phaser.GameObjects.Image;
  private readonly painter?: Worker;
  private shown = "";
  /** Every chunk on screen is painted. */
  complete = false;
  /** Counts the chunks painted so far. */
  painted = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly maze: Maze,
  ) {
    this.overview = addPicture(scene, paintOverview(maze), 0, 0, DEPTH.overview).setScale(TILE);
    if (maze.art.tiles) return;
    this.painter = new Worker(new URL("./painter.ts", import.meta.url), { type: "module" });
    this.painter.onmessage = ({ data: { column, row, under, over } }: MessageEvent<Painting>) =>
      this.lay(column, row, canvasOf(under), over && canvasOf(over));
    this.painter.postMessage(maze.world satisfies PaintRequest);
  }

  destroy(): void {
    this.painter?.terminate();
  }

  update(view: Viewpoint): void {
    const { tiles } = view;
    const [left, top] = [tiles.left, tiles.top].map((edge) => Math.floor(edge / CHUNK));
    const [right, bottom] = [tiles.right, tiles.bottom].map((edge) => Math.ceil(edge / CHUNK));
    const device = view.scale * view.density;
    const shown = [left, top, right, bottom, device, this.painted].join();
    if (shown === this.shown) return;
    this.shown = shown;

    const detailed = (right - left) * (bottom - top) <= MAX_SHOWN;
    const spare = view.scale >= 1 ? 1 : 0;
    const wanted: { column: number; row: number; seen: boolean; away: number }[] = [];
    for (let row = top - spare; detailed && row < bottom + spare; row++) {
      for (let column = left - spare; column < right + spare; column++) {
        const seen = column >= left && column < right && row >= top && row < bottom;
        const away = Math.hypot(2 * column + 1 - left - right, 2 * row + 1 - top - bottom);
        wanted.push({ column, row, seen, away });
      }
    }
    wanted.sort((a, b) => Number(b.seen) - Number(a.seen) || a.away - b.away);

    for (const images of this.chunks.values()) for (const image of images) image.setVisible(false);
    this.complete = true;
    let room = AT_ONCE - this.ordered.size;
    for (const { column, row, seen } of wanted) {
      const key = `${column},${row}`;
      const images = this.chunks.get(key);
      if (!images) {
        this.complete &&= !seen;
        if (!this.ordered.has(key) && room-- > 0) this.order(column, row);
        continue;
      }
      this.chunks.delete(key);
      this.chunks.set(key, images);
      for (const image of seen ? images : []) {
        // Hard pixels shimmer unless each gets a whole number of the screen's, or at least two.
        const size = device * image.scaleX;
        setSmooth(image.setVisible(true).texture, size < 2 && size !== 1);
      }
    }
    this.overview.setVisible(!detailed || !this.complete);
    for (const [key, images] of this.chunks) {
      if (this.chunks.size <= MAX_KEPT) break;
      this.chunks.delete(key);
      for (const image of images) image.destroy();
    }
  }

  private order(column: number, row: number): void {
    const { tiles } = this.maze.art;
    this.ordered.add(`${column},${row}`);
    if (tiles) this.lay(column, row, ...paintOwnChunk(this.maze, tiles, column, row));
    else this.painter?.postMessage([column, row] satisfies PaintRequest);
  }

  private lay(column: number, row: number, under?: HTMLCanvasElement, over?: HTMLCanvasElement): void {
    const side = CHUNK * TILE;
    const images = [under, over].flatMap((canvas, layer) => {
      if (!canvas) return [];
      const image = addPicture(
        this.scene,
        canvas,
        column * side,
        row * side,
        layer ? DEPTH.over : DEPTH.under,
      );
      return image.setScale(side / canvas.width).setVisible(false);
    });
    this.chunks.set(`${column},${row}`, images);
    this.ordered.delete(`${column},${row}`);
    this.painted++;
  }
}
