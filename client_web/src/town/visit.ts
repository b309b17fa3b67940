/** One visitor's line to the town: what the server says goes into the store, and what they do goes out. */

import { loadOwnArt } from "../art/own";
import {
  type Absence,
  type ClientMessage,
  type Event,
  type Frame,
  type Join,
  type Look,
  type Notice,
  type ResidentRow,
  type ServerMessage,
  VERSION,
  type Welcome,
  type WorldMap,
} from "../wire/generated";
import { ask, setPlayerKey, withQuery } from "../wire/http";
import { Socket } from "../wire/socket";
import { HOUR } from "./calendar";
import { knock, password, redeem } from "./entrance";
import { Maze, type Tile } from "./maze";
import { Prediction } from "./prediction";
import * as speech from "./speech";
import { keep, recall } from "./storage";
import { change, lookAt, narrowScreen, show, stream, town } from "./store";

const PULSE_MS = 250;

export interface Identity {
  name: string;
  look: Look;
}

export let prediction: Prediction | undefined;
let asked: Join | undefined;
let mapOf: string | undefined;
let lastView: ClientMessage | undefined;
let pulseDue = false;
let mayPlay = true;
let moveCode = "";
/** A seek is unanswered, so the frames that still come are of what was on screen before. */
let seeking = false;

const socket = new Socket({
  message: receive,
  closed(farewell) {
    prediction = undefined;
    // A cookie does not outlast the server's start, and the door may have shut.
    void knock();
    if (town().line !== "outdated") change({ line: "lost", farewell, words: {}, joining: false });
  },
  expectsFrames: () => !town().replay,
});

/** Says whether the message left. A player's act answers whatever they were last warned of or refused. */
export function send(message: ClientMessage): boolean {
  const { me, notice } = town();
  const answered = notice?.t === "idle" ? notice.code === "idle" : message.t !== "step";
  if (me && notice && answered && message.t !== "view") change({ notice: undefined });
  return socket.send(message);
}

/** Says a line, or tries an action. If the server does not take it, it goes back to the text box. */
export function speak(words: speech.Sent, to = ""): void {
  const { kind, text } = words;
  if (send(kind === "line" ? { t: "say", text, to } : { t: "do", text })) speech.noteSent(words);
  else speech.giveBack(words);
}

/** The admin console listens too, but must not bring this tab's player back into town. */
export function connect(options: { mayPlay: boolean; moveCode: string }): void {
  ({ mayPlay, moveCode } = options);
  socket.open();
}

/** This tab's own person first, so that two tabs can be two players. */
export const identity = () => recall<Identity>("player", "sessionStorage") ?? recall<Identity>("player");

/** The key of every name played in this browser is kept, since without it the name is lost for good. */
const keyOf = (name: string) => `key.${town().liveRun}.${name.toLowerCase()}`;

export function join(name: string, look: Look, typed = ""): void {
  // With a new name, the key of the last one tells the town that it is the same person.
  const key = recall<string>(keyOf(name)) ?? recall<string>(keyOf(identity()?.name ?? "")) ?? "";
  asked = { t: "join", name, look, password: typed || password(), notes: true, key };
  change({ joining: send(asked), notice: undefined });
}

/** Becomes the player of another device, who keeps their look. */
export async function moveIn(code: string): Promise<void> {
  const { name, key } = await redeem(code);
  keep(keyOf(name), key);
  if (town().me) leave();
  join(name, { skin: "", hair: "", hair_style: "", top: "", bottom: "", extras: [] });
}

/** For one who has been erased. */
export function forgetPlayer(name = identity()?.name): void {
  if (name) keep(keyOf(name), undefined);
  for (const shelf of ["localStorage", "sessionStorage"] as const) keep("player", undefined, shelf);
  setPlayerKey("");
}

async function tellWhatWasMissed(): Promise<void> {
  const missed = await ask<Absence>("/api/me/away").catch(() => undefined);
  if (!missed || town().dialogs.length) return;
  const long = missed.until - missed.since > HOUR && missed.stories.length > 0;
  if (long || missed.concerns.length + missed.mentions.length > 0) show({ kind: "away" });
}

export function leave(): void {
  send({ t: "leave" });
  becomeSpectator();
}

function becomeSpectator(): void {
  keep("player", undefined, "sessionStorage");
  prediction = undefined;
  speech.fallSilent();
  change({ me: undefined, journal: [], bag: undefined, words: {} });
}

export function watchTiles(x: number, y: number, width: number, height: number): void {
  lastView = { t: "view", x, y, width, height };
  send(lastView);
}

/** Watches a recording: the one on show, unless another is named. */
export function seek(time: number, speed: number, run = town().replay?.run ?? town().liveRun): void {
  const known = town().replay;
  const span = known?.run === run ? known : { first: town().status?.began ?? time, last: stream.time };
  change({ replay: { ...span, t: "playback", live: false, run, speed } });
  seeking = send({ t: "seek", time, speed, run: run === town().liveRun ? "" : run });
}

/** Shows where something happened, and when. A player stays in the present, where their body is. */
export function goTo(time: number, tile?: Tile): void {
  change({ dialogs: [], ...(narrowScreen() && { panel: undefined }) });
  if (tile) lookAt(tile);
  // A tick at 60× later, so that the frame which holds the event has been shown.
  if (!town().me || town().replay) seek(time + 3, 0);
}

export function goLive(): void {
  change({ replay: undefined, leaps: town().leaps + 1 });
  send({ t: "live" });
}

/** The `run` and `at` that make a route describe what is on screen. */
export function moment() {
  const { replay, liveRun } = town();
  return { run: replay?.run === liveRun ? undefined : replay?.run, at: replay && Math.floor(stream.time) };
}

async function loadMap(run: string): Promise<void> {
  if (mapOf === run) return;
  mapOf = run;
  const query = { run: run === town().liveRun ? "" : run };
  try {
    const [world, roster, art] = await Promise.all([
      ask<WorldMap>(withQuery("/api/world", query)),
      ask<ResidentRow[]>(withQuery("/api/residents", query)),
      loadOwnArt(query),
    ]);
    if (mapOf === run) change({ maze: new Maze(world, art), roster });
  } catch {
    if (mapOf !== run) return;
    mapOf = undefined;
    setTimeout(() => mapOf ?? loadMap(run), 2000);
  }
}

function welcome({ run, recording = false }: Welcome): void {
  seeking = false;
  const { replay, liveRun } = town();
  if (liveRun && liveRun !== run) speech.fallSilent();
  const resumed = replay && (liveRun === "" || liveRun === run);
  change({
    line: "open",
    liveRun: run,
    recording,
    replay: resumed ? replay : undefined,
    leaps: town().leaps + 1,
  });
  if (lastView) send(lastView);
  if (resumed) seek(liveRun ? stream.time : replay.first, replay.speed, replay.run || run);
  void loadMap((resumed && replay.run) || run);
  const playing = recall<Identity>("player", "sessionStorage");
  setPlayerKey(recall<string>(keyOf(identity()?.name ?? "")) ?? "");
  if (moveCode && mayPlay) {
    moveIn(moveCode).catch(({ message }) => change({ notice: { t: "idle", code: "code", text: message } }));
    moveCode = "";
  } else if (playing && mayPlay) join(playing.name, playing.look, asked?.password);
}

function overhear(events: Event[]): void {
  const { words } = town();
  for (const { kind, text } of events)
    if (kind === "announcement") change({ notice: { t: "idle", code: "announcement", text } });
  speech.hear(events);
  // Provisional words give way to the finished line, or go when their talk ends without one.
  const standing = Object.values(words).filter(({ id, talk }) => {
    const speaker = stream.bodies.get(id);
    return (
      speaker &&
      !events.some(
        (e) => (e.kind === "line" && e.who[0] === speaker.name) || (e.kind === "talk_end" && e.talk === talk),
      ) &&
      speaker.talk === talk
    );
  });
  if (standing.length < Object.keys(words).length) {
    change({ words: Object.fromEntries(standing.map((said) => [said.id, said])) });
  }
}

function takeFrame(frame: Frame): void {
  const before = stream.time;
  const events = stream.apply(frame, performance.now() / 1000);
  const { replay } = town();
  if (!replay) overhear(events);
  // A recording stops by itself at its end.
  else if (replay.speed !== frame.clock.speed) change({ replay: { ...replay, speed: frame.clock.speed } });
  if (frame.t === "key" && Math.abs(stream.time - before) > Math.max(1, frame.clock.speed)) {
    change({ leaps: town().leaps + 1 });
  }
  if (pulseDue) return;
  pulseDue = true;
  setTimeout(() => {
    pulseDue = false;
    change({ pulse: town().pulse + 1 });
  }, PULSE_MS);
}

function takeNotice(notice: Notice): void {
  speech.takeNotice(notice);
  if (notice.t === "erased") {
    speech.forget(town().me?.name);
    change({ trail: [], leaps: town().leaps + 1 });
    return;
  }
  if (notice.t === "held") {
    change({ notice });
    return;
  }
  if (notice.code === "erased") forgetPlayer(town().me?.name);
  if (notice.t === "left" || (notice.t === "refused" && town().joining)) becomeSpectator();
  // Someone who chose to leave needs no telling.
  change({ notice: notice.code === "left" ? undefined : notice, joining: false });
}

function receive(message: ServerMessage): void {
  switch (message.t) {
    case "welcome":
      if (message.version === VERSION) welcome(message);
      else change({ line: "outdated" });
      break;
    case "key":
    case "delta":
      if (!seeking) takeFrame(message);
      break;
    case "status":
      change({ status: message });
      break;
    case "joined": {
      const { id, name, key, tile } = message;
      const resuming = recall<Identity>("player", "sessionStorage") !== undefined;
      for (const shelf of ["localStorage", "sessionStorage"] as const)
        keep("player", { name, look: asked?.look }, shelf);
      for (const spelling of [name, asked?.name ?? name]) keep(keyOf(spelling), key);
      setPlayerKey(key);
      if (asked?.password && asked.password !== password()) void knock(asked.password);
      // Not after a reload or a dropped line, when they have been in town all along.
      if (!resuming) void tellWhatWasMissed();
      prediction = new Prediction({ walkable: (x, y) => town().maze?.walkable(x, y) ?? false }, tile);
      if (!town().me) change({ selected: "", following: true, dialogs: [] });
      change({ me: { id, name }, joining: false, notice: undefined });
      speech.retell(name);
      break;
    }
    case "ack":
      prediction?.reconcile(message);
      break;
    case "words":
      change({ words: { ...town().words, [message.id]: message } });
      break;
    case "understood":
      speech.takeUnderstanding(message);
      break;
    case "journal":
      change({ journal: message.promises });
      break;
    case "bag":
      change({ bag: message });
      break;
    case "playback":
      seeking = false;
      if (message.live && town().me) speech.retell(town().me?.name ?? "");
      change({ replay: message.live ? undefined : { ...message, speed: town().replay?.speed ?? 0 } });
      void loadMap(message.live ? town().liveRun : message.run);
      break;
    default:
      takeNotice(message);
  }
}
