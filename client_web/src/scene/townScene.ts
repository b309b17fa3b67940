import Phaser from "phaser";
import { css, INK, leaf, purple, WHITE } from "../art/palette";
import { TILE } from "../art/pixels";
import { distance, type Facing, type Maze, STEP, type Tile } from "../town/maze";
import { change, select, stream, town, useTown } from "../town/store";
import { watchTiles } from "../town/visit";
import { press, release, walkTo, walkUpTo } from "../town/walker";
import { Figures, feetOf } from "./figures";
import { watchGestures } from "./gestures";
import { DIRECTIONS, forTheTown } from "./keys";
import { Labels } from "./labels";
import { Lighting } from "./lighting";
import { Terrain } from "./terrain";
import { DEPTH } from "./textures";
import { Things } from "./things";
import type { Viewpoint } from "./viewpoint";

/** The pace of small animations, such as water running. */
const BEAT_MS = 260;
/** A town of up to this many tiles is watched whole, which keeps the list and the minimap exact. */
const SMALL_TOWN = 40_000;
/** The view that the server is told of moves in steps of this many tiles, with as much to spare. */
const VIEW_STEP = 16;
const PAN_SPEED = 700;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

class TownScene extends Phaser.Scene {
  private terrain!: Terrain;
  private figures!: Figures;
  private things!: Things;
  private lighting!: Lighting;
  private labels!: Labels;
  private trail!: Phaser.GameObjects.Graphics;
  private readonly panning = new Set<Facing>();
  private last = 0;
  private opened = false;
  private watched = "";
  private told = 0;
  private picture = "";

  constructor(
    private readonly surface: HTMLElement,
    private readonly maze: Maze,
    private readonly viewpoint: Viewpoint,
    private readonly closed: AbortSignal,
  ) {
    super("town");
  }

  create(): void {
    if (this.closed.aborted) return;
    const { maze, viewpoint } = this;
    this.terrain = new Terrain(this, maze);
    this.figures = new Figures(this, maze);
    this.things = new Things(this, maze, maze.art.tiles !== undefined);
    this.lighting = new Lighting(this, maze);
    this.labels = new Labels(this.surface.querySelector(".labels") as HTMLElement, maze);
    this.trail = this.add.graphics().setDepth(DEPTH.trail);
    this.cameras.main.setOrigin(0).setBackgroundColor(css(maze.art.tiles ? INK : leaf.dark));
    this.listen();
    const sizes = new ResizeObserver(() => this.fit());
    sizes.observe(this.surface);
    this.fit();
    const unsubscribe = useTown.subscribe((now, before) => {
      if (now.focus && now.focus !== before.focus) this.glideToTile(now.focus.tile);
      if (now.following && (!before.following || now.selected !== before.selected)) viewpoint.comeCloser();
    });
    this.closed.addEventListener("abort", () => {
      unsubscribe();
      sizes.disconnect();
      this.labels.destroy();
      this.terrain.destroy();
    });
  }

  override update(): void {
    if (this.closed.aborted) return;
    const now = performance.now();
    const seconds = Math.min(0.25, (now - this.last) / 1000);
    this.last = now;
    const { viewpoint } = this;
    const beat = Math.floor(now / BEAT_MS);
    const lively = !reducedMotion.matches && stream.clock.speed > 0;
    stream.advance(now / 1000);
    if (viewpoint.density !== screenDensity()) this.fit();
    this.figures.update(viewpoint, seconds, lively ? beat : 0);
    this.aim(seconds);
    this.cameras.main.setZoom(viewpoint.scale * viewpoint.density).setScroll(viewpoint.left, viewpoint.top);
    this.terrain.update(viewpoint);
    this.things.update(viewpoint, beat, lively);
    this.lighting.update(viewpoint, beat);
    this.labels.update(viewpoint, this.figures);
    // Most frames of a slow town are the same as the last. Leaving the canvas alone spares the battery.
    const { left, top, scale, width, height } = viewpoint;
    const picture = [
      left,
      top,
      scale,
      width,
      height,
      beat,
      this.terrain.painted,
      this.terrain.complete,
      this.figures.picture,
    ].join();
    this.sys.setVisible(picture !== this.picture);
    if (picture !== this.picture) this.drawTrail();
    this.picture = picture;
    this.tellView();
    const busy = String(!this.terrain.complete || !this.opened);
    if (this.surface.ariaBusy !== busy) this.surface.ariaBusy = busy;
  }

  private fit(): void {
    const { clientWidth: width, clientHeight: height } = this.surface;
    if (!width || !height) return;
    const density = screenDensity();
    Object.assign(this.viewpoint, { width, height, density });
    this.scale.resize(Math.round(width * density), Math.round(height * density));
    // Resizing wipes the canvas, which would flash until the next frame.
    this.picture = "";
    if (this.opened) this.game.step(performance.now(), 0);
  }

  private glideToTile([x, y]: Tile): void {
    this.viewpoint.glideTo((x + 0.5) * TILE, (y + 0.5) * TILE);
  }

  /** The first picture is of the place where most people are up and about, and above all talking. */
  private liveliest(): Tile {
    const tiles = [...stream.bodies.values()]
      .filter((body) => body.state !== "asleep")
      .flatMap((body) => Array<Tile>(body.talk ? 3 : 1).fill(stream.tileOf(body)));
    const company = (tile: Tile) => tiles.filter((other) => distance(tile, other) < 12);
    const [crowd] = tiles
      .slice(0, 100)
      .map(company)
      .sort((a, b) => b.length - a.length);
    const mean = (axis: number) => crowd.reduce((sum, tile) => sum + tile[axis], 0) / crowd.length;
    return crowd ? [mean(0), mean(1)] : this.maze.world.entrance;
  }

  private aim(seconds: number): void {
    const { viewpoint } = this;
    const { following, selected, me, roster } = town();
    const opening = !this.opened && stream.bodies.size > 0;
    if (opening) this.glideToTile(this.liveliest());
    if (following) {
      const figure = this.figures.named(selected || (me?.name ?? ""));
      const listed = figure ? undefined : roster.find((row) => row.name === selected);
      if (figure) viewpoint.glideTo(feetOf(figure)[0], (figure.y + 0.25) * TILE);
      else if (listed) this.glideToTile(listed.tile);
    }
    for (const facing of this.panning) {
      viewpoint.drag(-STEP[facing][0] * PAN_SPEED * seconds, -STEP[facing][1] * PAN_SPEED * seconds);
    }
    viewpoint.update(opening || reducedMotion.matches ? Infinity : seconds);
    this.opened ||= opening;
  }

  private drawTrail(): void {
    this.trail.clear();
    for (const { name, teller, time } of town().trail) {
      const [to, from] = [name, teller].map((one) => this.figures.named(one));
      if (!to || !from || time > stream.time) continue;
      const [[x0, y0], [x1, y1]] = [feetOf(from), feetOf(to)];
      const thin = 1 / this.viewpoint.scale;
      const along = new Phaser.Math.Vector2(x1 - x0, y1 - y0).setLength(6 * thin);
      const [x, y] = [(x0 + x1) / 2, (y0 + y1) / 2];
      this.trail.lineStyle(4 * thin, WHITE, 0.7).lineBetween(x0, y0, x1, y1);
      this.trail.lineStyle(2 * thin, purple.dark).lineBetween(x0, y0, x1, y1);
      this.trail
        .fillStyle(purple.dark)
        .fillTriangle(x + along.x * 2, y + along.y * 2, x - along.y, y + along.x, x + along.y, y - along.x);
    }
  }

  private tellView(): void {
    const { maze } = this;
    if (!this.opened) return;
    const small = maze.width * maze.height <= SMALL_TOWN;
    const { left, top, right, bottom } = small
      ? { left: 0, top: 0, right: maze.width, bottom: maze.height }
      : this.viewpoint.tiles;
    const [x, y] = [left, top].map((edge) => Math.max(0, Math.floor(edge / VIEW_STEP) - 1) * VIEW_STEP);
    const [east, south] = [right, bottom].map((edge) => (Math.ceil(edge / VIEW_STEP) + 1) * VIEW_STEP);
    // Not every frame: each change costs a keyframe, and counts against the rate limit.
    const watched = [x, y, east, south].join();
    if (watched === this.watched || this.last - this.told < 400) return;
    this.watched = watched;
    this.told = this.last;
    watchTiles(x, y, east - x, south - y);
  }

  private tap(x: number, y: number, on: Element, touch: boolean): void {
    const { me, replay } = town();
    const playing = me && !replay;
    const [artX, artY] = this.viewpoint.toArt(x, y);
    const tile: Tile = [Math.floor(artX / TILE), Math.floor(artY / TILE)];
    const slack = (touch ? 10 : 3) / this.viewpoint.scale;
    const name =
      on.closest<HTMLElement>("[data-person]")?.dataset.person ??
      this.figures.at(artX, artY, slack)?.body.name;
    if (name && name !== me?.name) {
      if (playing) walkUpTo(name);
      else select(name);
      return;
    }
    const thing = this.maze.thing(...tile)?.address ?? "";
    change({ thing });
    if (playing && !thing) walkTo(tile);
  }

  private listen(): void {
    const { viewpoint, surface, closed: signal } = this;
    const letGo = () => town().following && change({ following: false });
    watchGestures(
      surface,
      {
        drag(dx, dy) {
          letGo();
          viewpoint.drag(dx, dy);
        },
        zoom: (factor, at) => viewpoint.zoomBy(factor, town().following ? undefined : at),
        tap: ({ x, y }, on, touch) => this.tap(x, y, on, touch),
        hover: ({ x, y }) => {
          const [u, v] = viewpoint.toArt(x, y);
          const target =
            this.figures.at(u, v, 2) ?? this.maze.thing(Math.floor(u / TILE), Math.floor(v / TILE));
          surface.style.cursor = target ? "pointer" : "";
        },
      },
      signal,
    );
    const keyDown = (event: KeyboardEvent) => {
      if (!forTheTown(event)) return;
      if (event.key === "+" || event.key === "=") viewpoint.zoomStep(1);
      if (event.key === "-") viewpoint.zoomStep(-1);
      const facing = DIRECTIONS[event.code];
      // In a panel, arrows scroll it.
      if (!facing || (event.code.startsWith("Arrow") && (event.target as Element).closest("aside"))) return;
      event.preventDefault();
      if (event.repeat) return;
      if (town().me && !town().replay) return press(facing);
      letGo();
      this.panning.add(facing);
    };
    const keyUp = ({ code }: KeyboardEvent) => {
      if (DIRECTIONS[code]) release(DIRECTIONS[code]);
      this.panning.delete(DIRECTIONS[code]);
    };
    const blur = () => {
      release();
      this.panning.clear();
    };
    addEventListener("keydown", keyDown, { signal });
    addEventListener("keyup", keyUp, { signal });
    addEventListener("blur", blur, { signal });
  }
}

/** Beyond two device pixels to one, pixel art gains nothing and phones grow hot. */
const screenDensity = () => Math.min(2, devicePixelRatio);

/** Draws the town on `surface` until `closed`. */
export function openScene(surface: HTMLElement, maze: Maze, viewpoint: Viewpoint, closed: AbortSignal): void {
  const game = new Phaser.Game({
    // A few dozen images a frame need no WebGL, which is slow where there is no GPU and limits a picture's size.
    type: Phaser.CANVAS,
    parent: surface,
    banner: false,
    autoFocus: false,
    audio: { noAudio: true },
    input: { keyboard: false, mouse: false, touch: false },
    render: { roundPixels: false, clearBeforeRender: false },
    scale: { mode: Phaser.Scale.NONE, expandParent: false },
    scene: new TownScene(surface, maze, viewpoint, closed),
  });
  closed.addEventListener("abort", () => game.destroy(true));
}
