import type { Body, Piece, Place, Thing, TileMap, WorldMap } from "../wire/generated";

export type Tile = [number, number];
export type Facing = NonNullable<Body["facing"]>;

export const STEP: Record<Facing, Tile> = { down: [0, 1], left: [-1, 0], right: [1, 0], up: [0, -1] };
export const FACINGS = Object.keys(STEP) as Facing[];

export const nameOf = (address: string) => address.slice(address.lastIndexOf(":") + 1);
export const cut = (address: string, parts: number) => address.split(":").slice(0, parts).join(":");
export const within = (address: string, outer: string) =>
  address === outer || address.startsWith(`${outer}:`);
export const distance = (a: Tile, b: Tile) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface OwnTiles extends TileMap {
  atlas: HTMLImageElement;
}

/** The pictures that a world brings with it, once loaded. */
export interface OwnArt {
  tiles?: OwnTiles;
  sprites: Map<string, HTMLImageElement>;
}

/** A world's map, asked by tile or by address. */
export class Maze {
  readonly width: number;
  readonly height: number;
  readonly things = new Map<string, Thing>();
  readonly pieces = new Map<string, Piece[]>();
  /** Of sectors, arenas and objects; `right` and `bottom` are just outside. */
  readonly bounds = new Map<string, Bounds>();
  /** The calendar is from before glass and gaslight were common, so the art is too. */
  readonly olden: boolean;
  private readonly rooms = new Map<string, number>();

  constructor(
    readonly world: WorldMap,
    readonly art: OwnArt = { sprites: new Map() },
  ) {
    const { layers } = world;
    this.olden = Number.parseInt(world.calendar.first_day, 10) < 1800;
    this.width = layers.width;
    this.height = layers.height;
    for (const thing of world.things) this.things.set(thing.address, thing);
    for (const piece of world.pieces) {
      if (piece.address) this.pieces.set(piece.address, [...(this.pieces.get(piece.address) ?? []), piece]);
    }
    for (const { address } of world.arenas) {
      this.rooms.set(cut(address, 2), (this.rooms.get(cut(address, 2)) ?? 0) + 1);
    }
    this.measure(layers.sector, world.sectors);
    this.measure(layers.arena, world.arenas);
    this.measure(layers.thing, world.things);
  }

  private measure(layer: number[], named: { address: string }[]): void {
    const found: Bounds[] = [];
    layer.forEach((number, at) => {
      if (!number) return;
      const x = at % this.width;
      const y = Math.floor(at / this.width);
      found[number] ??= { left: x, top: y, right: x, bottom: y };
      const box = found[number];
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x + 1);
      box.bottom = y + 1;
    });
    found.forEach((box, number) => {
      this.bounds.set(named[number - 1].address, box);
    });
  }

  /** Where a sector's name hangs: over its rooms if it has any, rather than over its garden. */
  signpost({ address }: Place): Tile | undefined {
    const rooms = this.world.arenas.filter((arena) => !arena.outdoors && within(arena.address, address));
    const [built, whole] = [this.around(rooms), this.bounds.get(address)];
    const box = built ?? whole;
    return box && whole && [(box.left + box.right) / 2, Math.max(whole.top, box.top - 1)];
  }

  private around(places: Place[]): Bounds | undefined {
    const boxes = places.flatMap(({ address }) => this.bounds.get(address) ?? []);
    if (boxes.length === 0) return;
    return boxes.reduce((a, b) => ({
      left: Math.min(a.left, b.left),
      top: Math.min(a.top, b.top),
      right: Math.max(a.right, b.right),
      bottom: Math.max(a.bottom, b.bottom),
    }));
  }

  /** Where the sectors are, with a margin: the town without its wilderness. */
  get settled(): Bounds {
    const { left, top, right, bottom } = this.around(this.world.sectors) ?? {
      left: 0,
      top: 0,
      right: this.width,
      bottom: this.height,
    };
    return {
      left: left - OUTSKIRTS,
      top: top - OUTSKIRTS,
      right: right + OUTSKIRTS,
      bottom: bottom + OUTSKIRTS,
    };
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  private at(layer: number[], x: number, y: number): number {
    return this.contains(x, y) ? layer[y * this.width + x] : 0;
  }

  walkable(x: number, y: number): boolean {
    return this.contains(x, y) && !this.at(this.world.layers.collision, x, y);
  }

  /** Beyond the edge, roads, rivers and mountains run on into woods, so that no screen shows a void. */
  ground(x: number, y: number): string {
    const column = Math.max(0, Math.min(this.width - 1, x));
    const row = Math.max(0, Math.min(this.height - 1, y));
    const ground = this.world.grounds[this.world.layers.ground[row * this.width + column]];
    return (column === x && row === y) || RUNNING_ON.includes(ground) ? ground : "tree";
  }

  sector(x: number, y: number): Place | undefined {
    return this.world.sectors[this.at(this.world.layers.sector, x, y) - 1];
  }

  arena(x: number, y: number): Place | undefined {
    return this.world.arenas[this.at(this.world.layers.arena, x, y) - 1];
  }

  thing(x: number, y: number): Thing | undefined {
    return this.world.things[this.at(this.world.layers.thing, x, y) - 1];
  }

  centre(address: string): Tile | undefined {
    const box = this.bounds.get(address);
    return box && [(box.left + box.right - 1) / 2, (box.top + box.bottom - 1) / 2];
  }

  /** A place as people say it: "Corner Cafe", or "Town College · library" if it has several rooms. */
  label(address: string): string {
    const [world, sector, arena] = address.split(":");
    return arena && (this.rooms.get(cut(address, 2)) ?? 0) > 1 ? `${sector} · ${arena}` : (sector ?? world);
  }

  /** The steps to the first tile that is `near` enough to `to`, or else to the nearest one can reach. */
  route(from: Tile, to: Tile, near = 0): Facing[] {
    const { width } = this;
    const start = from[1] * width + from[0];
    const cameBy = new Map<number, Facing | null>([[start, null]]);
    let best = start;
    let least = Infinity;
    for (const at of cameBy.keys()) {
      const tile: Tile = [at % width, Math.floor(at / width)];
      const away = distance(tile, to);
      if (away < least) [best, least] = [at, away];
      if (away <= near || cameBy.size > MAX_SEARCH) break;
      for (const facing of FACINGS) {
        const [dx, dy] = STEP[facing];
        const next = at + dy * width + dx;
        if (this.walkable(tile[0] + dx, tile[1] + dy) && !cameBy.has(next)) cameBy.set(next, facing);
      }
    }
    const steps: Facing[] = [];
    for (let facing = cameBy.get(best); facing; facing = cameBy.get(best)) {
      steps.push(facing);
      best -= STEP[facing][1] * width + STEP[facing][0];
    }
    return steps.reverse();
  }
}

const RUNNING_ON = ["road", "water", "rock"];
const OUTSKIRTS = 3;
/** More tiles than a screen shows, and few enough to search between two frames. */
const MAX_SEARCH = 60_000;
