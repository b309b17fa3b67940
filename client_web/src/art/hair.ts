/** Hair and headwear, 16 pixels wide and drawn from the top of a figure. Side views face right. */

import type { Appearance } from "./looks";

export type View = "front" | "side" | "back";
/** A drawing and the row that it starts on. */
export type Patch = [row: number, drawing: string];
type Views = Partial<Record<View, Patch>>;

const CROWN = "....mmmmmmmm.... ...mmllllmmmm... ..mmllmmmmmmmm.. ..mmmmmmmmmmmd..";
const repeat = (row: string, times: number) => `${row} `.repeat(times);

/** What every style but `bald` is added to. */
export const SCALP: Record<View, Patch> = {
  front: [3, `${CROWN} ..mmmmmmmdmmmd.. ..dmmdddd..ddd.. ..dd........dd..`],
  side: [3, `${CROWN} ..mmmmmmmmmmmdd. ..dmmmmmddd.dd.. ..dmmmmd........ ..ddmd.......... ...ddd..........`],
  back: [
    3,
    `${CROWN} ${repeat("..mmmmmmmmmmmd..", 2)} ..dmmmmmmmmmdd.. ..ddmmdmmdmddd.. ...dddddddddd... ....dddddddd....`,
  ],
};

const BUN: Patch = [0, "......mllm...... .....mmlmmd..... ......dddd......"];
const SPIKES: Patch = [
  1,
  "....m...m..m.... ...mlm.mlmmm.m.. .mmmllmmlmmmmm.. ..mm..........m. .mm.............",
];
const CURLS = `....mm.mmm.m.... ..mmlmmmlmmmmm.. .mmllmdmllmdmmm. .mlmmmlmmmmlmmd. mmmmdmmmdmmmmdmd .mmlmmmlmmdmmmd.`;

export const STYLES: Record<Appearance["style"], Views> = {
  short: {},
  long: {
    front: [
      7,
      `.mm..........md. ${repeat(".mmd........dmd.", 3)} ${repeat(".mm..........md.", 3)} .mmd........dmd. .dmd........dmd. ..dd........dd..`,
    ],
    side: [
      8,
      `${repeat(".mmmmmmd........", 4)} ${repeat(".mlmmmd.........", 3)} .dmmmd.......... .dmmd........... ..dd............`,
    ],
    back: [
      8,
      `${repeat(".mmmmmmmmmmmmmd.", 3)} ${repeat(".mmlmmdmmmlmdmd.", 4)} ..dmmmdmmmmmdd.. ...ddmmdmmddd... .....dddddd.....`,
    ],
  },
  bob: {
    front: [
      7,
      `.mmmmmmmmmmmmmd. .mmddddddddddmd. ${repeat(".mm..........md.", 3)} .dmd........dmd. ..dd........dd..`,
    ],
    side: [8, `${repeat(".mmmmmmmd.......", 4)} .dmmmmmdd....... ..dddddd........`],
    back: [8, `${repeat(".mmmmmmmmmmmmmd.", 4)} .dmmdmmmmmdmmdd. ..dddddddddddd..`],
  },
  bun: {
    front: BUN,
    back: BUN,
    side: [1, "..mllm.......... .mmlmmd......... .mmmdd.......... ..dd............"],
  },
  ponytail: {
    front: [
      4,
      ".............am. .............aml ..............mm ..............mm ..............md ..............md ..............d.",
    ],
    side: [
      5,
      ".ma............. mla............. mm.............. mm.............. mm.............. md.............. md.............. .d..............",
    ],
    back: [
      8,
      `......aaaa...... ${repeat("......dlmd......", 4)} ......dmmd...... ......mmmd...... .......md....... .......d........`,
    ],
  },
  curly: {
    front: [1, `${CURLS} mmmmdmmdmmdmmmmd .mmd.dd..dd.dmd. mmd..........dmd .dd..........dd.`],
    side: [
      1,
      `${CURLS} mmmmdmmmmmdmmdd. .mmlmmdmd.dd.... mmmmdmmd........ .dmmmd.......... ..dd.d..........`,
    ],
    back: [
      1,
      `${CURLS} mmmmdmmmdmmmdmmd .mmlmmmlmmmlmmd. mmdmmdmmmdmmmdmd .dmmmmmdmmmdmdd. ..ddmddddmdddd..`,
    ],
  },
  spiky: { front: SPIKES, side: SPIKES, back: SPIKES },
  bald: {
    front: [8, "..m..........m.. ..d..........d.."],
    side: [9, "..mmmm.......... ..dmmd.......... ...dd..........."],
    back: [9, "..mm........mm.. ..dmmmmmmmmmmd.. ...dddddddddd..."],
  },
};

const HAT: Patch = [
  1,
  ".....llllll..... ....lmmmmmmd.... ....lmmmmmmd.... ....aaaaaaaa.... .lllmmmmmmmmmmd. lmmmmmmmmmmmmmdd .dddddddddddddd.",
];
const DOME = "....mmllmmmm.... ...mllmmmmmmd... ..mmmmmmmmmmmd.. ..mmmmmmmmmmmd..";
const BAND = "....kkkkkkkk.... ...k........k... ..k..........k..";
const CANS: Patch = [
  3,
  `${BAND} ${repeat("..k..........k..", 2)} ${repeat(".lm..........md.", 3)} .dd..........dd.`,
];

const HELM: Patch = [2, `.......lm....... ${DOME} ..mmmmmmmmmmmd.. .lllllllllllldd.`];

export const HEADWEAR: Record<string, Views> = {
  helmet: { front: HELM, side: HELM, back: HELM },
  hat: { front: HAT, side: HAT, back: HAT },
  cap: {
    front: [3, `${DOME} ..dllllllllllk.. ...kkkkkkkkkk...`],
    side: [3, `${DOME} ..dddddddlllllll`],
    back: [3, `${DOME} ..dddddwwddddd..`],
  },
  headphones: {
    front: CANS,
    back: CANS,
    side: [
      3,
      `${repeat("......k.........", 5)} .....lmm........ .....lmd........ .....mmd........ .....ddd........`,
    ],
  },
  headscarf: {
    front: [
      3,
      `${DOME} ..mmddddddddmd.. ${repeat("..md........dd..", 5)} ..mmd......dmd.. ..dmmd....dmmd.. ...dmmmmmmmmd... .....dmmmmd.....`,
    ],
    side: [
      3,
      `${DOME} ..mmmmmmdddddd.. ${repeat("..mmmmmmd.......", 6)} ..dmmmmmmd...... ...dmmmmmmmd.... ....dddddd......`,
    ],
    back: [3, `${DOME} ${repeat("..mmmmmmmmmmmd..", 7)} ...dmmmmmmmmd... ....dmmmmmmd.... ......dddd......`],
  },
};
HEADWEAR.hood = HEADWEAR.headscarf;
