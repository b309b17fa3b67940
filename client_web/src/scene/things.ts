import type Phaser from "phaser";
import { designOf, drawPiece } from "../art/furniture/catalogue";
import { Pixels, TILE } from "../art/pixels";
import { paintSigns, STOPPED } from "../art/signs";
import type { Maze } from "../town/maze";
import { stream } from "../town/store";
import type { Piece } from "../wire/generated";
import { addPicture, DEPTH } from "./textures";
import type { Viewpoint } from "./viewpoint";

const RESTLESS = /fountain|fire|hearth|torch|forge|cauldron|brazier/;

/** Furniture is part of the terrain in its ordinary state. This lays over it what differs in any other. */
export class Things {
  private readonly shown = new Map<Piece, { state: string; beats: Phaser.GameObjects.Image[][] }>();
  private readonly restless: Piece[];
  private beat = -1;

  /** Over a world's `ownArt`, only signs such as flames are drawn. */
  constructor(
    private readonly scene: Phaser.Scene,
    private readonly maze: Maze,
    private readonly ownArt: boolean,
  ) {
    this.restless = ownArt ? [] : maze.world.pieces.filter((piece) => RESTLESS.test(piece.kind));
  }

  update(view: Viewpoint, beat: number, moving: boolean): void {
    if (beat === this.beat) return;
    this.beat = beat;
    const { left, top, right, bottom } = view.tiles;
    const wanted = new Map<Piece, string>();
    const want = (piece: Piece, state: string) => {
      const seen =
        piece.x < right && piece.x + piece.width > left && piece.y <= bottom && piece.y + piece.height > top;
      if (seen && view.scale > 0.4) wanted.set(piece, state);
    };
    for (const piece of this.restless) want(piece, "");
    for (const [address, state] of stream.things)
      for (const piece of this.maze.pieces.get(address) ?? []) want(piece, state);

    for (const [piece, { state, beats }] of this.shown) {
      if (wanted.get(piece) === state) continue;
      for (const image of beats.flat()) image.destroy();
      this.shown.delete(piece);
    }
    for (const [piece, state] of wanted) {
      const shown = this.shown.get(piece) ?? {
        state,
        beats: [1, 2].map((one) => this.draw(piece, state, one)),
      };
      this.shown.set(piece, shown);
      shown.beats.forEach((images, index) => {
        for (const image of images) image.setVisible(index === (moving ? beat % 2 : 0));
      });
    }
  }

  private draw(piece: Piece, state: string, beat: number): Phaser.GameObjects.Image[] {
    const ordinary = drawPiece(this.maze, piece);
    const { width, height, left, top } = ordinary;
    const [low, high] = [0, 1].map(() => new Pixels(width, height, left, top));
    if (!this.ownArt && !STOPPED.test(state)) {
      const rises = designOf(piece.kind).stance === "tall";
      drawPiece(this.maze, piece, beat).data.forEach((pixel, at) => {
        if (pixel !== ordinary.data[at]) (rises && at < -top * width ? high : low).data[at] = pixel;
      });
    }
    // An easel "holding a wet canvas" is in use, not flooded.
    const usual = state === this.maze.things.get(piece.address ?? "")?.in_use;
    if (!usual) paintSigns(high, state, piece.width * TILE, piece.height * TILE, beat);
    return [low, high]
      .filter((layer) => !layer.empty)
      .map((layer) => {
        const depth = layer === low ? DEPTH.things : DEPTH.above;
        return addPicture(this.scene, layer.toCanvas(), piece.x * TILE + left, piece.y * TILE + top, depth);
      });
  }
}
