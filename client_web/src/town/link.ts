/** Links that open on a resident and a moment: `/?resident=Name&at=seconds&run=name`. */

import { setToken, withQuery } from "../wire/http";
import { change, select, stream, town, useTown } from "./store";

/** The token comes after `#`, which browsers never send, and is wiped from the address bar at once. */
export function takeToken(): void {
  const take = () => {
    const [, token] = location.hash.match(/^#token=(.+)/) ?? [];
    if (!token) return false;
    setToken(decodeURIComponent(token));
    history.replaceState(null, "", location.pathname + location.search);
    return true;
  };
  take();
  addEventListener("hashchange", () => take() && location.reload());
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
