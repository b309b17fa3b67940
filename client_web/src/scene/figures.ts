import type Phaser from "phaser";
import { designOf } from "../art/furniture/catalogue";
import { bed } from "../art/furniture/home";
import { INK, WHITE, yellow } from "../art/palette";
import type { Stance } from "../art/people";
import { Pixels, TILE } from "../art/pixels";
import type { Facing, Maze } from "../town/maze";
import { stream, town } from "../town/store";
import { facingOf, type Person, type Place, placeOf } from "../town/stream";
import { prediction } from "../town/visit";
import { destination } from "../town/walker";
import { STEPS_PER_SECOND } from "../wire/generated";
import { addSprite } from "./sprites";
import { addPicture, addTexture, DEPTH } from "./textures";
import type { Viewpoint } from "./viewpoint";

/** A change of place up to this many tiles is eased; a longer one is a cut. */
const LONGEST_SLIDE = 5;
const GAIT: Stance[] = ["left foot", "stand", "right foot", "stand"];
/** Sheets drawn in one frame, when a crowd comes into view at once. */
const SHEETS_A_FRAME = 12;

export interface Figure {
  body: Person;
  /** In tiles. */
  x: number;
  y: number;
  /** How far the figure is from its body's place, after a frame corrected that. */
  lag: [number, number];
  walked: number;
  stillFor: number;
  stance: Stance;
  drawn?: { sprite: Phaser.GameObjects.Image; shadow: Phaser.GameObjects.Image; look: string };
  onScreen: boolean;
}

/** The middle of a figure's feet, in pixels of art. */
export function feetOf({ x, y, stance }: Figure): [number, number] {
  return [(x + 0.5) * TILE, y * TILE + (stance === "lie" ? 19 : stance.startsWith("sit") ? 12 : 14)];
}

/** Everyone's sprites, moved smoothly to where the stream and the player's prediction put them. */
export class Figures {
  readonly all = new Map<number, Figure>();
  /** Differs whenever anyone on screen looks different. */
  picture = "";
  private readonly shadow: Phaser.Textures.Texture;
  private readonly ring: Phaser.GameObjects.Image;
  private readonly target: Phaser.GameObjects.Image;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly maze: Maze,
  ) {
    const shadow = new Pixels(12, 5);
    shadow.oval(0, 0, 12, 5, INK, 0.28);
    this.shadow = addTexture(scene, shadow.toCanvas());
    const ring = new Pixels(20, 10);
    ring.oval(0, 0, 20, 10, WHITE);
    ring.oval(1, 1, 18, 8, yellow.mid);
    [this.ring, this.target] = [1, 0.6].map((size) =>
      addPicture(scene, ring.toCanvas(), 0, 0, DEPTH.marks).setOrigin(0.5).setScale(size).setAlpha(0.85),
    );
  }

  named(name: string): Figure | undefined {
    const body = stream.named(name);
    return body && this.all.get(body.id);
  }

  /** Who is at a point of the art, give or take `slack` pixels. */
  at(x: number, y: number, slack: number): Figure | undefined {
    const away = (figure: Figure) => {
      const [feetX, feetY] = feetOf(figure);
      return Math.max(Math.abs(x - feetX) - 7, Math.abs(y - feetY + 11) - 12);
    };
    return [...this.all.values()]
      .filter((figure) => away(figure) <= slack)
      .sort((a, b) => away(a) - away(b))[0];
  }

  update(view: Viewpoint, seconds: number, beat: number): void {
    for (const [id, figure] of this.all) {
      if (stream.bodies.has(id)) continue;
      this.erase(figure);
      this.all.delete(id);
    }
    const { left, top, right, bottom } = view.tiles;
    let sheets = SHEETS_A_FRAME;
    this.picture = "";
    for (const body of stream.bodies.values()) {
      const figure = this.all.get(body.id) ?? this.add(body);
      if (figure.body.look !== body.look && figure.drawn?.look !== lookOf(body)) this.erase(figure);
      const place = body.player
        ? this.stepAfter(figure, body, seconds)
        : this.followPath(figure, body, seconds);
      figure.body = body;
      figure.walked += Math.min(seconds * 8, Math.abs(place.x - figure.x) + Math.abs(place.y - figure.y));
      figure.x = place.x;
      figure.y = place.y;
      figure.stance = place.walking
        ? GAIT[Math.floor(figure.walked * 1.5) % 4]
        : this.restingStance(figure, beat);
      figure.onScreen =
        place.x > left - 2 && place.x < right + 1 && place.y > top - 1 && place.y < bottom + 2;
      if (figure.onScreen && !figure.drawn && sheets-- > 0) this.draw(figure);
      this.pose(figure, place.facing, view.scale * view.density);
    }
    const chosen = this.named(town().selected);
    this.ring.setVisible(chosen !== undefined && chosen.stance !== "lie");
    if (chosen) this.ring.setPosition(feetOf(chosen)[0], feetOf(chosen)[1] - 1);
    const goal = destination();
    this.target.setVisible(goal !== undefined);
    if (goal) this.target.setPosition((goal[0] + 0.5) * TILE, (goal[1] + 0.7) * TILE);
  }

  private add(body: Person): Figure {
    const { x, y } = placeOf(body, stream.stride);
    const figure: Figure = {
      body,
      x,
      y,
      lag: [0, 0],
      walked: 0,
      stillFor: 1,
      stance: "stand",
      onScreen: false,
    };
    this.all.set(body.id, figure);
    return figure;
  }

  private followPath(figure: Figure, body: Person, seconds: number): Place {
    const place = placeOf(body, stream.stride);
    if (body !== figure.body) {
      const was = placeOf(figure.body, stream.stride);
      figure.lag = [figure.lag[0] + was.x - place.x, figure.lag[1] + was.y - place.y];
    }
    const kept = Math.hypot(...figure.lag) > LONGEST_SLIDE ? 0 : Math.exp(-seconds / 0.12);
    figure.lag[0] *= kept;
    figure.lag[1] *= kept;
    return { ...place, x: place.x + figure.lag[0], y: place.y + figure.lag[1] };
  }

  private stepAfter(figure: Figure, body: Person, seconds: number): Place {
    const own = body.id === town().me?.id && !town().replay ? prediction : undefined;
    const [x, y] = own?.tile ?? body.tile;
    const away = Math.hypot(x - figure.x, y - figure.y);
    const reach = away > LONGEST_SLIDE ? away : seconds * STEPS_PER_SECOND * Math.max(1, away - 0.2);
    figure.stillFor = away > 0 ? 0 : figure.stillFor + seconds;
    const resting = own && !own.settled ? own.facing : body.facing;
    const facing = away > 0 ? facingOf(x - figure.x, y - figure.y) : resting;
    // The next step is on its way more often than not, so the legs do not stop at once.
    const walking = figure.stillFor < 0.08;
    if (reach >= away) return { x, y, facing, walking };
    return {
      x: figure.x + ((x - figure.x) * reach) / away,
      y: figure.y + ((y - figure.y) * reach) / away,
      facing,
      walking,
    };
  }

  private restingStance({ body, x, y }: Figure, beat: number): Stance {
    const thing = this.maze.thing(Math.round(x), Math.round(y));
    if (body.pose === "lie") return thing && designOf(thing.kind).paint === bed ? "lie" : "sit";
    const moving =
      (body.state === "speaking" || (body.state === "busy" && !body.player)) &&
      ((beat + body.id * 3) >> 1) % 3 === 1;
    if (body.pose === "sit") return moving ? "sit and work" : "sit";
    return moving ? "work" : "stand";
  }

  private draw(figure: Figure): void {
    const { body } = figure;
    const sprite = addSprite(this.scene, body, this.maze.art.sprites.get(body.name));
    const shadow = this.scene.add.image(0, 0, this.shadow).setDepth(DEPTH.marks);
    figure.drawn = { sprite, shadow, look: lookOf(body) };
  }

  private erase(figure: Figure): void {
    figure.drawn?.sprite.destroy();
    figure.drawn?.shadow.destroy();
    figure.drawn = undefined;
  }

  private pose(figure: Figure, facing: Facing, device: number): void {
    if (!figure.drawn) return;
    const { sprite, shadow } = figure.drawn;
    sprite.setVisible(figure.onScreen);
    shadow.setVisible(figure.onScreen && figure.stance !== "lie" && !figure.stance.startsWith("sit"));
    if (!figure.onScreen) return;
    const [x, y] = feetOf(figure).map((at) => Math.round(at * device) / device);
    const frame = `${facing} ${figure.stance}`;
    if (sprite.frame.name !== frame) sprite.setFrame(frame).setOrigin(0.5, 1);
    const depth = DEPTH.people + Math.round(y);
    if (sprite.depth !== depth) sprite.setDepth(depth);
    this.picture += `${x} ${y} ${frame},`;
    sprite.setPosition(x, y);
    shadow.setPosition(x, y - 1.5);
  }
}

const lookOf = (body: Person) => JSON.stringify([body.name, body.look]);
