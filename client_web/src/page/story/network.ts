/** Lays out who knows whom, so that friends sit together. */

import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { Acquaintance, Graph } from "../../wire/generated";

export const PICTURE = { width: 720, height: 480 };
const MARGIN = 34;
/** More faces than these are a blur. */
export const MAX_FACES = 48;

/** Everyone, or in a large town those fewest steps from `centre`. */
export function circleOf({ people, edges }: Pick<Graph, "people" | "edges">, centre: string): string[] {
  const everyone = new Set([...people, ...edges.flatMap(({ a, b }) => [a, b])]);
  if (everyone.size <= MAX_FACES) return [...everyone];
  const circle = new Set([everyone.has(centre) ? centre : people[0]]);
  for (const name of circle) {
    for (const { a, b } of edges) {
      if (circle.size < MAX_FACES && (a === name || b === name)) circle.add(a === name ? b : a);
    }
  }
  return [...circle];
}

export function arrange(people: string[], edges: Acquaintance[]): Map<string, [number, number]> {
  const nodes = people.map((name) => ({ name, x: Number.NaN, y: Number.NaN }));
  const links = edges.map(({ a, b }) => ({ source: people.indexOf(a), target: people.indexOf(b) }));
  const simulation = forceSimulation(nodes)
    .force("link", forceLink(links).distance(70))
    .force("apart", forceManyBody().strength(-420))
    .force("x", forceX().strength(0.07))
    .force("y", forceY().strength(0.13))
    .force("faces", forceCollide(36))
    .stop();
  simulation.tick(300);
  const fit = (axis: "x" | "y", size: number) => {
    const all = nodes.map((node) => node[axis]);
    const [least, most] = [Math.min(...all), Math.max(...all)];
    const scale = Math.min(2, (size - 2 * MARGIN) / (most - least || 1));
    return (at: number) => size / 2 + (at - (least + most) / 2) * scale;
  };
  const [across, down] = [fit("x", PICTURE.width), fit("y", PICTURE.height)];
  return new Map(nodes.map(({ name, x, y }) => [name, [across(x), down(y)]]));
}
