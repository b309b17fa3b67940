/** Animals that a world places like furniture. Each faces right, or left by chance. */

import { chance } from "../chance";
import * as c from "../palette";
import { inks, type Painter } from "./parts";

const COATS = { white: c.china, black: c.iron, grey: c.stone, brown: c.wood };

function animal(drawing: string, coat: c.Ramp): Painter {
  const rows = drawing.trim().split(/\s+/);
  const features = { e: c.INK, i: c.iron.mid, p: c.pink.mid, r: c.red.mid, y: c.orange.mid };
  return (p, { w, h, seed, beat, setting }) => {
    const named = Object.entries(COATS).find(([word]) => setting.includes(`${word} `))?.[1];
    const colours = { ...inks(named ?? coat), ...features };
    p.stamp(Math.floor((w - rows[0].length) / 2), h - 2 - rows.length - Number(beat === 2), drawing, colours);
    if (chance(seed, 5) < 0.5) p.mirror();
  };
}

const SHEEP = `..ll.ll.l.... .llllllllll.. llllmlllliiii lmllllllliwii llllllmllliii .mmllmmmmm.i. ..dmmdmmdd...
  ..i.i..i.i... ..i.i..i.i...`;
const COW = `..........y...y ..........lllll .llliilllllelel llliiilllllllll mlllilllillpppp mllllllliilpep. i.mlllllllmm...
  ..mmppmmmmm.... ..m.m...m.m.... ..m.m...m.m.... ..i.i...i.i....`;
const HORSE = `..........k.m.. .........kkmmm. .........kmmeml ........kkmmmmm ........kmmm.md .kllllllmmmm... kkmmmmmmmmmm...
  k.mmmmmmmmmd... k.mmdddddmmd... ..m.d....m.d... ..m.d....m.d... ..m.d....m.d... ..e.e....e.e...`;
const GOAT = `.......kk... ........ll.. l.......lell .lllllllllll .lmmmmmmmm.w .mmmmmmmmd.. .m.d...m.d.. .m.d...m.d..
  .i.i...i.i..`;
const PIG = "........d... d.lllllldl.. .lmmmmmmmem. .mmmmmmmmmdd .mmmmmmmmmdd ..dmddddmd.. ..d.d..d.d..";
const DOG = ".......k.k. m......mmm. m......memm .mllllmmmwe .mmmmmmmw.. .mmdddmm... .m.d..m.d.. .w.w..w.w..";
const CAT = "....m...m ....mmmmm m...memem m...mmpmm m..mmmww. .mmmdmww. .mmdmmmm. ..mmmw.w.";
const HEN = ".....rr. .....ll. l...lley ll.llllr llmmmll. .lmmlll. ..dddd.. ...y.y..";
const BIRD = "....ll.. ....leyy .lmmmm.. mmddmm.. ...dd... ...y.y..";

export const ANIMALS: [RegExp, Painter][] = [
  [/\b(sheep|lamb|ewe)s?$/, animal(SHEEP, c.china)],
  [/\b(cow|ox|oxen|calf|cattle)s?$/, animal(COW, c.china)],
  [/\b(horse|mare|donkey|mule|deer|pony)s?$/, animal(HORSE, c.wood)],
  [/\bgoats?$/, animal(GOAT, c.cream)],
  [/\b(pig|sow|boar)s?$/, animal(PIG, c.pink)],
  [/\b(dog|hound|wolf)s?$/, animal(DOG, c.stone)],
  [/\bfox$/, animal(DOG, c.orange)],
  [/\bcats?$/, animal(CAT, c.amber)],
  [/\b(hen|chicken|rooster|duck|goose|geese)s?$/, animal(HEN, c.cream)],
  [/\b(bird|crow|raven|owl|sparrow|dove)s?$/, animal(BIRD, c.iron)],
];
