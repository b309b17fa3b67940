/** The address says what is on screen, so that links, a reload and Back all lead to the same view. */

import { setToken, withQuery } from "../wire/http";
import { keep } from "./storage";
import {
  change,
  type Dialog,
  INSPECTOR_TABS,
  narrowScreen,
  PANELS,
  runOnScreen,
  stream,
  town,
  useTown,
  usualPanel,
} from "./store";
import { goLive, seek } from "./visit";

/** Browsers limit how often the address may change, and scrubbing would pass that limit. */
const SCRUB_MS = 400;

/**
 * A token, a password or a code for moving comes after `#`, which browsers never send, and is wiped from the
 * address bar at once. Returns the code.
 */
export function takeSecrets(): string {
  // A token may have a plus sign in it, which a query would read as a space.
  const given = () => new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
  const hasSecret = () => ["token", "password", "move"].some((name) => given().get(name));
  const { token, password, move = "" } = Object.fromEntries(given());
  if (token) setToken(token);
  if (password) keep("password", password);
  if (hasSecret()) history.replaceState(null, "", location.pathname + location.search);
  addEventListener("hashchange", () => hasSecret() && location.reload());
  return move;
}

function link(withMoment: boolean): string {
  const { selected, tab, panel, filter, rumour, dialogs } = town();
  return withQuery("/", {
    resident: selected,
    ...(withMoment && { run: runOnScreen(town()), at: Math.floor(stream.time) }),
    tab: selected && tab !== "day" ? tab : undefined,
    panel: panel === usualPanel() ? undefined : panel,
    ...filter,
    rumour,
    talk: dialogs.find((dialog) => dialog.kind === "transcript")?.talk,
  });
}

export const linkToThisMoment = () => location.origin + link(true);

function open(dialogs?: Dialog[]): void {
  const query = new URLSearchParams(location.search);
  const text = (name: string) => query.get(name) ?? "";
  const [at, run, talk] = [Number(text("at")) || 0, text("run"), Number(text("talk"))];
  const { line, replay, liveRun, recording } = town();
  const past = query.has("at") || run !== "";
  if (past && line === "connecting")
    change({ replay: { t: "playback", live: false, run, first: at, last: at, speed: 0 } });
  else if (past && (replay?.run !== run || Math.abs(stream.time - at) > 1)) seek(at, 0, run || liveRun);
  else if (!past && replay && !recording) goLive();
  const selected = text("resident");
  change({
    selected,
    following: selected !== "" || town().me !== undefined,
    tab: INSPECTOR_TABS.find((tab) => tab === text("tab")) ?? "day",
    panel:
      selected && narrowScreen() ? undefined : (PANELS.find((one) => one === text("panel")) ?? usualPanel()),
    filter: { who: text("who"), place: text("place"), kinds: text("kinds"), q: text("q") },
    rumour: text("rumour"),
    dialogs: dialogs ?? (talk > 0 ? [{ kind: "transcript", talk }] : []),
  });
}

/** What Back undoes. Any other change only rewrites the address. */
interface View {
  past: boolean;
  run: string;
  /** By first name, since a link may give no more. */
  person: string;
  panel: string;
  dialogs: Dialog[];
}

function view(): View {
  const { replay, liveRun, selected, panel = "", dialogs } = town();
  const person = selected.toLowerCase().split(" ")[0];
  return { past: !!replay, run: !replay || replay.run === liveRun ? "" : replay.run, person, panel, dialogs };
}

const opens = (now: View, before: View) =>
  now.past !== before.past ||
  now.run !== before.run ||
  now.dialogs.length > before.dialogs.length ||
  (now.person !== "" && now.person !== before.person) ||
  (now.panel !== "" && now.panel !== before.panel);

/** Opens what the address names, and from then on keeps the address naming what is open. */
export function followLink(): void {
  let timer: ReturnType<typeof setTimeout>;
  let shown: View | undefined;
  /** The page has itself stepped back, and the browser is yet to say so. */
  let returning = false;
  const write = () => {
    if (returning || town().line === "connecting") return;
    const [now, before, from] = [view(), shown, history.state?.from];
    const address = link(now.past);
    shown = now;
    if (before && opens(now, before)) {
      history.pushState({ dialogs: now.dialogs, from: JSON.stringify(before) }, "", address);
    } else if (before && from === JSON.stringify(now) && from !== JSON.stringify(before)) {
      // Closing a thing is a step back, so that Back is not later spent on it.
      returning = true;
      history.back();
    } else history.replaceState({ dialogs: now.dialogs, from }, "", address);
  };
  open();
  addEventListener("popstate", () => {
    if (location.hash) return;
    if (!returning) open(history.state?.dialogs);
    shown = returning ? shown : view();
    returning = false;
    clearTimeout(timer);
    timer = setTimeout(write, SCRUB_MS);
  });
  const told = ["selected", "tab", "panel", "filter", "rumour", "dialogs", "line"] as const;
  useTown.subscribe((now, before) => {
    const changed = told.some((part) => now[part] !== before[part]);
    if (!changed && now.leaps === before.leaps && now.replay === before.replay) return;
    clearTimeout(timer);
    timer = setTimeout(write, changed ? 0 : SCRUB_MS);
  });
}
