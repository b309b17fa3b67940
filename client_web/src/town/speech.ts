/** A player's words, which are theirs until the server has taken them, and the talk that they hear. */

import { create } from "zustand";
import type { Event, Feed, Notice, Understanding } from "../wire/generated";
import { ask, withQuery } from "../wire/http";
import { distance } from "./maze";
import { keep, recall } from "./storage";
import { stream, town } from "./store";

const MAX_HEARD = 60;
/** Tiles within which a player's transcript takes down what others say in the same room. */
const EARSHOT = 6;
/** What it also takes down, if the player has a part in it. */
const DEEDS: Event["kind"][] = ["task", "thing", "attempt", "ballot"];
/** The run file is this far behind the town at most. */
const SAVED_MS = 2500;
const NO_ANSWER = ["speechless", "model_failed"];

export interface Sent {
  kind: "line" | "attempt";
  text: string;
  /** It waits for the admin. */
  held?: boolean;
}

interface Speech {
  /** What is in the text box. */
  draft: string;
  /** What has left, and has not yet been seen in town. */
  sent: Sent[];
  /** What was refused while the box held something else. */
  unsent: Sent[];
  /** What residents took from the player's lines. */
  understood: Understanding[];
  heard: Event[];
  /** The last line to which a resident found no answer. */
  failed?: Event;
}

const NOTHING = { sent: [], unsent: [], understood: [], heard: [], failed: undefined };

export const useSpeech = create<Speech>(() => ({
  draft: "",
  ...NOTHING,
  ...recall<Partial<Speech>>("speech", "sessionStorage"),
}));
const { getState: speech, setState: change } = useSpeech;

useSpeech.subscribe(({ draft, sent, unsent, understood }) =>
  keep("speech", { draft, sent, unsent, understood }, "sessionStorage"),
);

export const typed = ({ kind, text }: Sent) => (kind === "attempt" ? `/do ${text}` : text);
const plain = (text: string) => text.replace(/[\s\p{C}]+/gu, "");

export function noteSent(words: Sent): void {
  change({ sent: [...speech().sent, words] });
}

export function giveBack(words: Sent): void {
  const { draft, sent, unsent } = speech();
  change({
    sent: sent.filter((other) => other !== words),
    ...(draft.trim() ? { unsent: [...unsent, words] } : { draft: typed(words) }),
  });
}

export function takeNotice({ t, code }: Notice): void {
  const { sent, heard } = speech();
  const latest = sent.findLast((words) => !words.held) ?? sent[0];
  if (NO_ANSWER.includes(code)) {
    change({ failed: heard.findLast(({ kind, who }) => kind === "line" && who[0] === town().me?.name) });
  } else if (latest && t === "held") {
    change({ sent: sent.map((words) => (words === latest ? { ...words, held: true } : words)) });
  } else if (latest && t === "refused") giveBack(latest);
}

export function takeUnderstanding(message: Understanding): void {
  const others = speech().understood.filter(({ line }) => line !== message.line);
  change({ understood: [...others, message].slice(-MAX_HEARD) });
}

function settle(events: Event[]): void {
  let { sent } = speech();
  for (const { kind, text } of events.filter(({ who }) => who[0] === town().me?.name)) {
    const found = sent.find(
      (words) => words.kind === kind && (kind !== "line" || plain(words.text) === plain(text)),
    );
    sent = sent.filter((words) => words !== found);
  }
  change({ sent });
}

export function hear(events: Event[]): void {
  const { me, maze } = town();
  const body = me && stream.bodies.get(me.id);
  if (!body) return;
  const fresh = events.filter(({ kind, who, talk, tile }) => {
    if (DEEDS.includes(kind) && who.includes(body.name)) return true;
    if (kind !== "line" && kind !== "attempt") return false;
    if (who.includes(body.name) || (talk && talk === body.talk)) return true;
    return distance(tile, body.tile) <= EARSHOT && maze?.arena(...tile) === maze?.arena(...body.tile);
  });
  if (!fresh.length) return;
  change({ heard: [...speech().heard, ...fresh].slice(-MAX_HEARD) });
  settle(fresh);
}

const same = (a: Event, b: Event) =>
  a.kind === b.kind && a.who[0] === b.who[0] && a.text === b.text && Math.abs(a.time - b.time) < 1;

async function catchUp(name: string): Promise<void> {
  const query = { who: name, kinds: ["line", ...DEEDS].join(), limit: MAX_HEARD };
  const told = (await ask<Feed>(withQuery("/api/feed", query)).catch(() => undefined))?.events.reverse();
  if (!told || town().me?.name !== name) return;
  const { heard } = speech();
  const others = heard.filter((event) => !told.some((one) => same(one, event)));
  change({ heard: [...told, ...others].sort((a, b) => a.time - b.time).slice(-MAX_HEARD) });
  const missed = told.filter((event) => !heard.some((one) => same(one, event)));
  settle(missed.slice(-speech().sent.length * 3 || missed.length));
}

/** Has the server tell the talk again. What was on its way and never arrived goes back to the player. */
export function retell(name: string): void {
  const lost = speech().sent;
  void catchUp(name);
  setTimeout(async () => {
    await catchUp(name);
    for (const words of speech().sent) if (lost.includes(words)) giveBack(words);
  }, SAVED_MS);
}

/** The player has left. Only what they typed and never got said is kept. */
export function fallSilent(): void {
  for (const words of speech().sent) giveBack(words);
  change({ ...NOTHING, unsent: speech().unsent });
}

/** Something has been erased from the run, so only what the server still tells may be shown. */
export function forget(name?: string): void {
  change({ heard: [], understood: [] });
  if (name) void catchUp(name);
}
