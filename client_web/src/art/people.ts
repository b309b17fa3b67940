/** Draws a person from their appearance: a sheet of poses in four directions, and a portrait. */

import { FACINGS, type Facing } from "../town/maze";
import { inks } from "./furniture/parts";
import { HEADWEAR, type Patch, SCALP, STYLES, type View } from "./hair";
import type { Appearance } from "./looks";
import { china, cream, INK, iron, mix, oak, pink, type Ramp, sky, steel, WHITE, walnut } from "./palette";
import { Pixels } from "./pixels";

export const STANCES = ["stand", "left foot", "right foot", "work", "sit", "sit and work", "lie"] as const;
export type Stance = (typeof STANCES)[number];

/** A cell of the sheet. The figure is 16 by 25, and its feet are at the bottom. */
export const CELL = { width: 20, height: 28 };

function head(p: Pixels, who: Appearance, view: View, y: number, asleep: boolean): void {
  const { skin, hair, extras } = who;
  const wear = (patch: Patch | undefined, ramp: Ramp) =>
    patch && p.stamp(0, y + patch[0], patch[1], { ...inks(ramp), a: who.accent.mid });
  p.oval(3, y + 4, 10, 6, skin.mid);
  p.pad(3, y + 6, 10, 9, skin.mid);
  p.rect(4, y + 14, 8, 1, skin.dark);
  p.rect(5, y + 5, 3, 1, skin.light);
  if (view === "side") p.stamp(6, y + 10, "d....... d......m", inks(skin));
  else for (const x of [2, 13]) p.rect(x, y + 10, 1, 2, skin.dark);

  const eyes = view === "front" ? [5, 10] : view === "side" ? [10] : [];
  if (extras.includes("beard") && view !== "back") {
    const beard =
      view === "front"
        ? "m........m mmmmddmmmm .mmmmmmmd. ..dddddd.."
        : "....m..... ....mmmmdm .....mmmmm ......ddd.";
    p.stamp(3, y + 12, beard, inks(hair));
  } else if (view === "front") p.rect(7, y + 13, 2, 1, mix(skin.dark, pink.deep, 0.35));
  for (const x of eyes) {
    const outer = x < 8 || view === "side" ? x - 1 : x + 1;
    if (asleep) p.rect(Math.min(x, outer), y + 11, 2, 1, INK);
    else {
      if (extras.includes("glasses")) {
        p.rect(x - 2, y + 9, 5, 1, iron.mid);
        p.rect(x - 1, y + 10, 3, 2, sky.light);
      }
      p.rect(outer, y + 10, 1, 2, WHITE, 0.7);
      p.rect(x, y + 10, 1, 2, INK);
    }
    if (!extras.includes("beard")) p.dot(outer, y + 12, mix(skin.mid, pink.dark, 0.45));
  }

  const covered = extras.includes("headscarf") || (extras.includes("hood") && !asleep);
  const hatted = !asleep && ["hat", "cap", "helmet"].some((one) => extras.includes(one));
  if (!covered) {
    if (who.style !== "bald") wear(SCALP[view], hair);
    if (!hatted || !["bun", "spiky"].includes(who.style)) wear(STYLES[who.style][view], hair);
  }
  for (const [extra, views] of Object.entries(HEADWEAR)) {
    if (extras.includes(extra) && (!asleep || extra === "headscarf"))
      wear(views[view], { hat: oak, helmet: steel, hood: who.top }[extra] ?? who.accent);
  }
}

function legs(p: Pixels, { bottom }: Appearance, view: View, stance: Stance): void {
  const colours = { ...inks(bottom), s: walnut.dark };
  const stride = stance === "left foot" ? 1 : stance === "right foot" ? 2 : 0;
  if (stance.startsWith("sit")) {
    p.stamp(4, 22, view === "side" ? ".mmmmmmm. .ddddddm. ......sss" : "mmmmmmmm lmd..lmd .ss..ss.", colours);
  } else if (view === "side") {
    const poses = [
      ".mmmmmd. ..mmmd.. ..mmmd.. ..sssss.",
      ".mmmmmd. .ddmmmm. sdd..mm. ss...sss",
      ".mmmmmd. .mmmddd. smm..dd. ss...sss",
    ];
    p.stamp(4, 21, poses[stride], colours);
  } else {
    const poses = [
      "mmmmmmmd mmd..mmd mmd..mmd sss..sss",
      "mmmmmmmd mmd..mmd mmd..sss sss.....",
      "mmmmmmmd mmd..mmd sss..mmd .....sss",
    ];
    p.stamp(4, 21, poses[stride], colours);
  }
}

function torso(p: Pixels, who: Appearance, view: View, stance: Stance, y: number): void {
  const { top, skin, extras, accent } = who;
  const swing = stance === "left foot" ? 1 : stance === "right foot" ? -1 : 0;
  const working = stance.endsWith("work");
  const [x, width] = view === "side" ? [5, 6] : [4, 8];
  p.rect(x, y + 15, width, 6, top.mid);
  p.rect(x + width - 1, y + 15, 1, 6, top.dark);
  p.rect(x, y + 20, width, 1, top.dark);
  if (who.cut === 1) for (const row of [17, 19]) p.rect(x, y + row, width - 1, 1, top.light);
  if (view === "front") {
    const neck = [
      "..ss.. ......",
      "..ss.. ......",
      ".lwwl. .dwwd. .dwwd. .dwwd. .dwwd.",
      ".wssw. ..ww.. ...... ...l.. ......",
    ];
    p.stamp(5, y + 15, neck[who.cut], { ...inks(top), s: skin.dark });
    if (extras.includes("tie")) p.stamp(6, y + 15, "wddw .mm. .mm. .md. .d..", inks(accent));
  }
  const gown = extras.includes("robe") ? top : extras.includes("dress") ? who.bottom : undefined;
  if (gown)
    p.stamp(
      3,
      y + 20,
      y < 2 ? ".dddddddd. .lmmmdmmd. lmmdmmdmdd lmmdmmdmdd" : ".dddddddd. lmmdmmdmdd",
      inks(gown),
    );
  if (extras.includes("apron")) {
    const apron = {
      front: ".l..l. .llll. .llll. llllll lldllm llllmm .mmmm.",
      side: "....l. ....ll ....ll ddddll ....ll ....ll ....mm",
      back: ".l..l. ...... ...... llllll ..ll.. .l..l.",
    };
    p.stamp(5, y + 15, apron[view], inks(top === china ? sky : cream));
  }
  const arm = (column: number, reach: number) => {
    p.rect(column, y + 16, view === "side" ? 2 : 1, 3 + reach, top.dark);
    p.rect(column, y + 19 + reach, view === "side" ? 2 : 1, view === "side" ? 1 : 2, skin.mid);
  };
  if (view === "side" && working) p.stamp(7, y + 17, "ddddss ddddss", { ...inks(top), s: skin.mid });
  else if (view === "side") arm(7 + swing * 2, 0);
  else {
    arm(3, working ? -2 : Math.min(0, swing));
    arm(12, working ? -1 : Math.min(0, -swing));
  }
  if (extras.includes("scarf"))
    p.stamp(4, y + 15, view === "back" ? "lmmmmmmd" : "lmmmmmmd .....md. .....ml.", inks(accent));
}

function figure(who: Appearance, facing: Facing, stance: Stance): Pixels {
  const p = new Pixels(CELL.width, CELL.height, -2, -2);
  const view = facing === "down" ? "front" : facing === "up" ? "back" : "side";
  if (stance === "lie") {
    head(p, who, "front", 0, true);
    p.outline();
    p.rect(1, 15, 14, 3, WHITE);
    p.stamp(3, 15, "mm......mm", inks(who.skin));
    return p;
  }
  const sitting = stance.startsWith("sit");
  const sink = sitting ? 2 : stance.endsWith("foot") ? 1 : 0;
  if (!sitting || view !== "back") legs(p, who, view, stance);
  torso(p, who, view, stance, sink);
  head(p, who, view, sink, false);
  p.outline(0.8);
  // The back of the seat, which is drawn with the floor, shows in place of the rest.
  if (sitting && view === "back") p.data.fill(0, 23 * CELL.width);
  return facing === "left" ? p.mirror() : p;
}

/** A column for each of `STANCES` and a row for each of `FACINGS`. */
export function drawSheet(who: Appearance): Pixels {
  const sheet = new Pixels(CELL.width * STANCES.length, CELL.height * FACINGS.length);
  FACINGS.forEach((facing, row) => {
    STANCES.forEach((stance, column) => {
      sheet.paste(figure(who, facing, stance), column * CELL.width + 2, row * CELL.height + 2);
    });
  });
  return sheet;
}

/** Head and shoulders, 20 pixels square. */
export function drawPortrait(who: Appearance): Pixels {
  const portrait = new Pixels(20, 20, -2, -1);
  portrait.paste(figure(who, "down", "stand"), 0, 0);
  return portrait;
}
