import type Phaser from "phaser";
import { CHUNK, paintChunk } from "../art/chunk";
import { paintOverview } from "../art/overview";
import { paintOwnChunk } from "../art/own";
import { TILE } from "../art/pixels";
import type { Maze } from "../town/maze";
import { addPicture, DEPTH, setSmooth } from "./textures";
import type { Viewpoint } from "./viewpoint";

/** With more chunks than this on screen, the overview stands in for them. */
const MAX_SHOWN = 220;
/** At up to half a megabyte each in our own art. */
const MAX_KEPT = 260;
/** Painting stops for the frame after this long, so that the town keeps moving while the map fills in. */
const PAINT_MS = 10;

/** The map on screen: chunks painted as they come into view, and forgotten when long out of it. */
export class Terrain {
  /** In order of when they were last on screen. */
  private readonly chunks = new Map<string, Phaser.GameObjects.Image[]>();
  private readonly overview: Phaser.GameObjects.Image;
  private shown = "";
  complete = false;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly maze: Maze,
  ) {
    this.overview = addPicture(scene, paintOverview(maze), 0, 0, DEPTH.overview).setScale(TILE);
  }

  update(view: Viewpoint): void {
    const { tiles } = view;
    const [left, top] = [tiles.left, tiles.top].map((edge) => Math.floor(edge / CHUNK));
    const [right, bottom] = [tiles.right, tiles.bottom].map((edge) => Math.ceil(edge / CHUNK));
    const device = view.scale * view.density;
    const shown = [left, top, right, bottom, device].join();
    if (shown === this.shown && this.complete) return;
    this.shown = shown;

    const detailed = (right - left) * (bottom - top) <= MAX_SHOWN;
    const wanted: [number, number][] = [];
    for (let row = top; detailed && row < bottom; row++) {
      for (let column = left; column < right; column++) wanted.push([column, row]);
    }
    const offCentre = ([column, row]: number[]) =>
      Math.hypot(2 * column + 1 - left - right, 2 * row + 1 - top - bottom);
    wanted.sort((a, b) => offCentre(a) - offCentre(b));

    for (const images of this.chunks.values()) for (const image of images) image.setVisible(false);
    const deadline = performance.now() + PAINT_MS;
    this.complete = true;
    for (const [column, row] of wanted) {
      const key = `${column},${row}`;
      const images =
        this.chunks.get(key) ?? (performance.now() < deadline ? this.add(column, row) : undefined);
      if (!images) {
        this.complete = false;
        continue;
      }
      this.chunks.delete(key);
      this.chunks.set(key, images);
      for (const image of images) {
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

  private add(column: number, row: number): Phaser.GameObjects.Image[] {
    const { maze } = this;
    const { tiles } = maze.art;
    const { under, over } = tiles ? paintOwnChunk(maze, tiles, column, row) : paintChunk(maze, column, row);
    const side = CHUNK * TILE;
    const lay = (canvas: HTMLCanvasElement | undefined, depth: number) =>
      canvas
        ? [addPicture(this.scene, canvas, column * side, row * side, depth).setScale(side / canvas.width)]
        : [];
    return [...lay(under, DEPTH.under), ...lay(over, DEPTH.over)];
  }
}
