/** Getting in at the door. A password or a token is traded for a cookie, which pictures and the socket bring along. */

import type { Entrance, PlayerKey } from "../wire/generated";
import { ask, type Refusal } from "../wire/http";
import { keep, recall } from "./storage";
import { change, town } from "./store";

export const password = () => recall<string>("password") ?? "";

export const isLockedOut = (entrance?: Entrance) => Boolean(entrance?.private && !entrance.invited);

/** Shows the door what this browser has, or a password that was just typed. Says what went wrong, if anything. */
export async function knock(typed?: string): Promise<Refusal | undefined> {
  try {
    const entrance = await ask<Entrance>("/api/door", { password: typed ?? password() });
    if (typed !== undefined && entrance.invited) keep("password", typed);
    const before = town().entrance;
    // What was on screen goes when the door shuts, and all is fetched afresh when it opens.
    if (before && isLockedOut(before) !== isLockedOut(entrance)) location.reload();
    else change({ entrance });
  } catch (error) {
    return error as Refusal;
  }
}

/** The secret comes after `#`, which browsers never send. */
export function invitation(parts: { password?: string; move?: string }): string {
  const given = Object.entries(parts).filter(([, value]) => value);
  return `${location.origin}/#${given.map(([name, value]) => `${name}=${encodeURIComponent(value)}`).join("&")}`;
}

export const redeem = (code: string) => ask<PlayerKey>("/api/me/move", { code });
