/** Which painter draws which kind of piece. */

import { type Maze, nameOf } from "../../town/maze";
import type { Piece } from "../../wire/generated";
import { pick, seedOf } from "../chance";
import * as c from "../palette";
import { Pixels, TILE } from "../pixels";
import { ANIMALS } from "./animals";
import * as crafts from "./crafts";
import * as home from "./home";
import * as outdoors from "./outdoors";
import * as parts from "./parts";
import { type Painter, shelves } from "./parts";
import * as pastimes from "./pastimes";
import * as seating from "./seating";

/** `flat` lies on the floor; people get on or into what is `low`; what is `tall` hides those behind it. */
type Stance = "flat" | "low" | "tall";

interface Design {
  paint: Painter;
  stance: Stance;
}

type Entry = [kinds: RegExp, paint: Painter, stance: Stance];

/** The first match wins. Patterns are loose, so that a world's "oak wardrobe" is drawn as a closet. */
const DESIGNS: Entry[] = [
  [/^behind /, seating.mat, "flat"],
  ...ANIMALS.map(([kinds, paint]): Entry => [kinds, paint, "tall"]),
  [/anvil/, crafts.anvil, "tall"],
  [/forge|furnace|kiln/, crafts.forge, "tall"],
  [/campfire|bonfire|fire ?pit|brazier/, crafts.campfire, "tall"],
  [/cauldron|\bpot\b/, crafts.cauldron, "tall"],
  [/\bloom/, crafts.loom, "tall"],
  [/spinning|spindle/, crafts.spinningWheel, "tall"],
  [/millstone|grindstone|quern/, crafts.millstone, "tall"],
  [/altar|shrine/, crafts.altar, "tall"],
  [/statue|idol/, crafts.statue, "tall"],
  [/grave|tomb|standing stone|boundary stone/, crafts.grave, "tall"],
  [/\bbell\b/, crafts.bell, "tall"],
  [/\bhay/, crafts.haystack, "tall"],
  [/wheat|barley|\brye\b|\b(corn|grain) ?field/, crafts.wheat, "flat"],
  [/wood ?pile|firewood|\blogs\b|timber/, crafts.woodpile, "tall"],
  [/stump|chopping/, crafts.stump, "low"],
  [/\bcart\b|wagon|barrow/, crafts.cart, "tall"],
  [/\b(wash)?tub\b|trough|\bvat\b|bucket/, crafts.tub, "low"],
  [/privy|latrine/, crafts.privy, "low"],
  [/torch/, crafts.torch, "tall"],
  [/candle/, crafts.candlestand, "tall"],
  [/\bstall/, crafts.marketStall, "tall"],
  [/weapon|sword|spear/, crafts.weaponRack, "tall"],
  [/target|dummy/, crafts.target, "tall"],
  [/crystal|\bore\b/, crafts.crystal, "tall"],
  [/mushroom/, crafts.mushrooms, "flat"],
  [/\b(bee)?hive/, crafts.beehive, "tall"],
  [/\bsack/, crafts.sacks, "tall"],
  [/\b(rug|carpet|mat)\b/, home.rug, "flat"],
  [/bridge|jetty|pier|dock/, outdoors.bridge, "flat"],
  [/\bstool/, seating.stool, "low"],
  [/chair|throne|\bseat\b/, seating.chair, "low"],
  [/park garden|flower ?bed/, outdoors.garden(true), "flat"],
  [/garden|field|\bcrop|patch/, outdoors.garden(false), "flat"],
  [/flower/, outdoors.flowers, "flat"],
  [/\b(bed|cot|bunk|pallet|bedroll)\b/, home.bed, "low"],
  [/sofa|couch/, seating.sofa, "low"],
  [/\bbench|\bpew/, seating.bench, "low"],
  [/pool table|billiard/, pastimes.poolTable, "tall"],
  [/computer|laptop/, seating.computer, "tall"],
  [/desk|workbench/, seating.desk, "tall"],
  [/table|seating/, seating.table, "tall"],
  [/counter/, seating.counter, "tall"],
  [/podium|lectern|pulpit/, seating.podium, "tall"],
  [/book/, shelves(c.walnut, "books"), "tall"],
  [/pharmacy|medicine/, shelves(c.china, [parts.pills, parts.bottle, parts.pills]), "tall"],
  [/grocery/, shelves(c.oak, [parts.fruit, parts.fruit, parts.carton, parts.jar]), "tall"],
  [/supply|\btool/, shelves(c.steel, [parts.tin, parts.tool, parts.carton]), "tall"],
  [/shelf|shelves|rack|pantry/, shelves(c.wood, [parts.jar, parts.bottle, parts.carton]), "tall"],
  [/closet|wardrobe|cupboard|dresser/, home.closet, "tall"],
  [/kitchen sink/, home.kitchenSink, "tall"],
  [/sink|basin/, home.washbasin, "tall"],
  [/shower|\bbath(tub)?\b/, home.shower, "low"],
  [/toilet/, home.toilet, "low"],
  [/fridge|refrigerator|freezer/, home.refrigerator, "tall"],
  [/toaster/, home.toaster, "tall"],
  [/cook|stove|oven/, home.stove, "tall"],
  [/fireplace|hearth/, home.fireplace, "tall"],
  [/street ?(lamp|light)|lantern|lamp ?post/, outdoors.streetLamp, "tall"],
  [/lamp/, home.floorLamp, "tall"],
  [/easel/, pastimes.easel, "tall"],
  [/guitar|\blute|violin|fiddle/, pastimes.guitar, "tall"],
  [/harp|lyre/, pastimes.harp, "tall"],
  [/microphone/, pastimes.microphone, "tall"],
  [/piano|organ\b/, pastimes.piano, "tall"],
  [/(black|chalk|white)board/, pastimes.blackboard, "tall"],
  [/console|television|\btv\b/, pastimes.gameConsole, "tall"],
  [/weight/, pastimes.weights, "low"],
  [/plant/, outdoors.plant, "tall"],
  [/bush|hedge|shrub/, outdoors.bush, "tall"],
  [/fountain/, outdoors.fountain, "tall"],
  [/\bwell\b/, outdoors.well, "tall"],
  [/\bsign|notice/, outdoors.sign, "tall"],
  [/mailbox|postbox/, outdoors.mailbox, "tall"],
  [/barrel|keg|cask/, outdoors.barrel, "tall"],
  [/crate|chest|\bbox/, outdoors.crate, "tall"],
];

/** What stands in for a modern thing in an olden world. */
const OLDEN = new Map<Painter, Painter>([
  [home.stove, crafts.cauldron],
  [home.kitchenSink, crafts.tub],
  [home.washbasin, crafts.tub],
  [home.shower, crafts.tub],
  [home.toilet, crafts.privy],
  [home.refrigerator, outdoors.barrel],
  [home.floorLamp, crafts.candlestand],
  [outdoors.streetLamp, crafts.torch],
]);
const HOMESPUN = [c.brick, c.sage, c.sand, c.navy, c.green];

const designs = new Map<string, Design>();

export function designOf(kind: string): Design {
  let design = designs.get(kind);
  if (!design) {
    const found = DESIGNS.find(([kinds]) => kinds.test(kind.toLowerCase()));
    design = found ? { paint: found[1], stance: found[2] } : { paint: pastimes.standIn, stance: "tall" };
    designs.set(kind, design);
  }
  return design;
}

const SIDE = 4;
const HEADROOM = 18;

function castShadow(picture: Pixels, depth: number): Pixels {
  const { width, height, left, top, data } = picture;
  const shaded = new Pixels(width, height, left, top);
  for (let at = HEADROOM * width; at < data.length; at++) {
    const y = top + Math.floor(at / width);
    if (data[at] && y < depth) shaded.dot(left + (at % width) + 1, y + 2, c.INK, 0.2);
  }
  shaded.paste(picture, 0, 0);
  return shaded;
}

/** A piece with its origin at the corner of its footprint. See `Item` for `beat`. */
export function drawPiece(maze: Maze, piece: Piece, beat = 0): Pixels {
  const { paint, stance } = designOf(piece.kind);
  const w = piece.width * TILE;
  const h = piece.height * TILE;
  const arena = maze.arena(piece.x, piece.y);
  const picture = new Pixels(w + 2 * SIDE, h + HEADROOM + SIDE, -SIDE, -HEADROOM);
  ((maze.olden && OLDEN.get(paint)) || paint)(picture, {
    olden: maze.olden,
    w,
    h,
    beat,
    facing: piece.facing,
    seed: piece.x * 131 + piece.y * 17,
    cloth: pick(maze.olden ? HOMESPUN : c.FABRICS, seedOf(arena?.address ?? ""), Number(stance === "flat")),
    setting: `${arena?.kind ?? "park"} ${piece.kind} ${nameOf(piece.address ?? "")}`.toLowerCase(),
  });
  return stance === "flat" ? picture : castShadow(picture.outline(), h);
}
