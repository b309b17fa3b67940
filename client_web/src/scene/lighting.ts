import Phaser from "phaser";
import { darkness, daylight, FULL_DAY } from "../art/daylight";
import { indoors } from "../art/ground";
import { css, mix } from "../art/palette";
import { blankCanvas, TILE } from "../art/pixels";
import { BURNING } from "../art/signs";
import { streetWindow } from "../art/walls";
import { DAY, sinceMidnight } from "../town/calendar";
import type { Bounds, Maze } from "../town/maze";
import { stream } from "../town/store";
import type { Place } from "../wire/generated";
import { addPicture, DEPTH, setSmooth } from "./textures";
import type { Viewpoint } from "./viewpoint";

const LAMPLIGHT = 0xffe6bc;
/** The light is drawn small and stretched. It covers whole blocks of tiles, so that panning seldom redraws it. */
const SIZE = 512;
const BLOCK = 8;

/** In tiles: x, y and radius. */
type Glow = [number, number, number];

interface Room {
  shape: Path2D;
  glows: Glow[];
}

function glowPicture(): HTMLCanvasElement {
  const { canvas, pen } = blankCanvas(64, 64);
  const fade = pen.createRadialGradient(32, 32, 2, 32, 32, 32);
  fade.addColorStop(0, "rgb(255 190 70 / 0.95)");
  fade.addColorStop(0.45, "rgb(235 160 50 / 0.45)");
  fade.addColorStop(1, "rgb(220 140 40 / 0)");
  pen.fillStyle = fade;
  pen.fillRect(0, 0, 64, 64);
  return canvas;
}

function isOpen({ hours, public: open }: Place, time: number): boolean {
  return open && hours !== null && sinceMidnight(time - hours[0] + DAY) < hours[1] - hours[0];
}

/** Dawn, dusk and night. A room is lit while it is open or someone is awake in it. */
export class Lighting {
  private readonly light = blankCanvas(SIZE, SIZE);
  private readonly glow = glowPicture();
  private readonly image: Phaser.GameObjects.Image;
  private readonly rooms = new Map<Place, Room>();
  private readonly lamps: Glow[];
  private drawn = "";
  private looked = "";

  constructor(
    scene: Phaser.Scene,
    private readonly maze: Maze,
  ) {
    // Phaser tests for this mode by loading pictures, and a game that starts before they load goes without it.
    (scene.renderer as Phaser.Renderer.Canvas.CanvasRenderer).blendModes[Phaser.BlendModes.MULTIPLY] =
      "multiply";
    this.image = addPicture(scene, this.light.canvas, 0, 0, DEPTH.light).setBlendMode(
      Phaser.BlendModes.MULTIPLY,
    );
    setSmooth(this.image.texture, true);
    this.lamps = maze.world.pieces
      .filter(
        (piece) =>
          /lamp|lantern|torch|brazier|(camp|bon)fire|fire ?p|hearth|forge/.test(piece.kind) &&
          !indoors(maze, piece.x, piece.y),
      )
      .map((piece) => [piece.x + piece.width / 2, piece.y, 4]);
  }

  update(view: Viewpoint, beat: number): void {
    const { left, top, right, bottom } = view.tiles;
    const [x, y] = [left, top].map((edge) => Math.floor(edge / BLOCK) * BLOCK);
    const span = Math.ceil(Math.max(right - x, bottom - y) / BLOCK) * BLOCK;
    const sky = daylight(stream.time);
    this.image.setVisible(sky !== FULL_DAY);
    const looked = [x, y, span, beat, sky].join();
    if (sky === FULL_DAY || looked === this.looked) return;
    this.looked = looked;

    const near = (box?: Bounds) =>
      box && box.right > x - 4 && box.left < x + span + 4 && box.bottom > y - 4 && box.top < y + span + 4;
    const awake = new Set<Place | undefined>();
    for (const body of stream.bodies.values())
      if (body.state !== "asleep") awake.add(this.maze.arena(...stream.tileOf(body)));
    const lit = this.maze.world.arenas.filter(
      (arena) =>
        !arena.outdoors &&
        near(this.maze.bounds.get(arena.address)) &&
        (awake.has(arena) || isOpen(arena, stream.time)),
    );
    const fires = [...stream.things].filter(([, state]) => BURNING.test(state)).map(([address]) => address);
    const drawn = [x, y, span, sky, lit.map((arena) => arena.address), fires].join();
    if (drawn === this.drawn) return;
    this.drawn = drawn;

    const { pen } = this.light;
    const scale = SIZE / span;
    pen.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    pen.globalCompositeOperation = "source-over";
    pen.globalAlpha = 1;
    pen.fillStyle = css(sky);
    pen.fillRect(x, y, span, span);

    const glows = [...this.lamps, ...lit.flatMap((arena) => this.room(arena).glows)];
    for (const centre of fires.map((address) => this.maze.centre(address)))
      if (centre) glows.push([centre[0] + 0.5, centre[1], 4]);
    pen.globalCompositeOperation = "lighter";
    pen.globalAlpha = darkness(sky) ** 1.5;
    for (const [u, v, radius] of glows) {
      if (near({ left: u, right: u, top: v, bottom: v }))
        pen.drawImage(this.glow, u - radius, v - radius, 2 * radius, 2 * radius);
    }
    pen.globalCompositeOperation = "source-over";
    pen.globalAlpha = 1;
    pen.fillStyle = css(mix(FULL_DAY, LAMPLIGHT, Math.min(1, darkness(sky) * 1.5)));
    for (const arena of lit) pen.fill(this.room(arena).shape);
    this.image.setPosition(x * TILE, y * TILE).setScale(TILE / scale);
  }

  private room(arena: Place): Room {
    const known = this.rooms.get(arena);
    if (known) return known;
    const { maze } = this;
    const room: Room = { shape: new Path2D(), glows: [] };
    const { left, top, right, bottom } = maze.bounds.get(arena.address) as Bounds;
    const built = (x: number, y: number) => ["wall", "door"].includes(maze.ground(x, y));
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        if (maze.arena(x, y) !== arena || built(x, y)) continue;
        // The light climbs the wall behind, and reaches into the tiles of the thin walls beside.
        const rise = built(x, y - 1) ? 0.95 : 0;
        const [west, east] = [-1, 1].map((dx) => (built(x + dx, y) ? 0.3 : 0));
        room.shape.rect(
          x - west,
          y - rise,
          1 + west + east,
          1 + rise - (maze.ground(x, y + 1) === "wall" ? 0.3 : 0),
        );
        if (streetWindow(maze, x, y + 1)) {
          room.shape.rect(x + 0.25, y + 1.25, 0.5, 0.4);
          room.glows.push([x + 0.5, y + 2.2, 1.3]);
        }
        for (const dy of [-1, 1]) {
          if (maze.ground(x, y + dy) === "door") room.glows.push([x + 0.5, y + 0.5 + dy * 1.4, 1.8]);
        }
      }
    }
    this.rooms.set(arena, room);
    return room;
  }
}
