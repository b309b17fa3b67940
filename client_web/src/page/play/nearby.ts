/** Who is with the player. */

import type { Tile } from "../../town/maze";
import { useTown } from "../../town/store";
import type { Person } from "../../town/stream";
import { prediction } from "../../town/visit";
import { TALK_RANGE } from "../../wire/generated";
import { useStream } from "../parts/answers";

/** `company` is in the player's conversation. The others who could be spoken to are `near`, nearest first. */
export function useNearby() {
  const stream = useStream();
  const { me, maze } = useTown();
  const self = me && stream.bodies.get(me.id);
  const tile: Tile = prediction?.tile ?? self?.tile ?? [0, 0];
  const others = [...stream.bodies.values()].filter((body) => body !== self);
  const company = others.filter((body) => body.talk && body.talk === self?.talk);
  const away = (body: Person) => {
    const [x, y] = stream.tileOf(body);
    return Math.max(Math.abs(x - tile[0]), Math.abs(y - tile[1]));
  };
  const inEarshot = (body: Person) =>
    maze?.arena(...tile) === maze?.arena(...stream.tileOf(body)) ||
    (maze?.route(tile, stream.tileOf(body)).length || Infinity) <= TALK_RANGE + 1;
  const near = others
    .filter((body) => away(body) <= TALK_RANGE && !company.includes(body) && inEarshot(body))
    .sort((a, b) => away(a) - away(b));
  return { tile, company, near };
}
