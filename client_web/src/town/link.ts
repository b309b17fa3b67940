/** Links that open on a resident and a moment: `/?resident=Name&at=seconds&run=name`. */

import { setToken, withQuery } from "../wire/http";
import { keep } from "./storage";
import { change, select, stream, town, useTown } from "./store";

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
  const { selected, replay, liveRun } = town();
  const run = replay?.run ?? liveRun;
  return withQuery("/", { resident: selected, ...(withMoment && { run, at: Math.floor(stream.time) }) });
}

export const linkToThisMoment = () => location.origin + link(true);

/** Opens what the address names, and from then on keeps the address naming what is open. */
export function followLink(): void {
  const query = new URLSearchParams(location.search);
  const at = Number(query.get("at") ?? 0) || 0;
  const run = query.get("run") ?? "";
  if (query.has("at") || run)
    change({ replay: { t: "playback", live: false, run, first: at, last: at, speed: 0 } });
  select(query.get("resident") ?? "");
  useTown.subscribe((now, before) => {
    if (now.selected === before.selected && now.leaps === before.leaps && now.replay === before.replay)
      return;
    clearTimeout(timer);
    // Browsers limit how often the address may change, and scrubbing would pass that limit.
    timer = setTimeout(() => history.replaceState(null, "", link(town().replay !== undefined)), 400);
  });
}

let timer: ReturnType<typeof setTimeout>;
