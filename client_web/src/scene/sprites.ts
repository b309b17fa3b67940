/** A person's sprite, with a frame for every facing and stance. */

import type Phaser from "phaser";
import { appearance } from "../art/looks";
import { FRAME } from "../art/own";
import { CELL, drawSheet, STANCES, type Stance } from "../art/people";
import { FACINGS } from "../town/maze";
import type { Person } from "../town/stream";
import { addPicture, DEPTH } from "./textures";

/** A world's own figures are drawn as tall as ours, so that they fit the furniture and the labels. */
const OWN_SCALE = 24 / FRAME;

/** A world's own sheet only walks and stands. To sit or lie is to stand, shown from the waist or neck up. */
function ownFrame(stance: Stance, row: number): [number, number, number, number] {
  if (stance === "lie") return [FRAME, 0, FRAME, 20];
  const column = stance === "left foot" ? 0 : stance === "right foot" ? 2 : 1;
  return [column * FRAME, row * FRAME, FRAME, stance.startsWith("sit") ? 28 : FRAME];
}

export function addSprite(scene: Phaser.Scene, { name, look }: Person, own?: HTMLImageElement) {
  const sprite = addPicture(scene, own ?? drawSheet(appearance(name, look)).toCanvas(), 0, 0, DEPTH.people);
  const { width, height } = CELL;
  FACINGS.forEach((facing, row) => {
    STANCES.forEach((stance, column) => {
      const [x, y, w, h] = own ? ownFrame(stance, row) : [column * width, row * height, width, height];
      sprite.texture.add(`${facing} ${stance}`, 0, x, y, w, h);
    });
  });
  return sprite.setScale(own ? OWN_SCALE : 1);
}
