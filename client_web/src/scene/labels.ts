/** Names, speech and signs over the map. They are page elements, so they are sharp at every zoom. */

import { TILE } from "../art/pixels";
import { type Maze, nameOf, type Tile } from "../town/maze";
import { stream, town } from "../town/store";
import type { Place } from "../wire/generated";
import { type Figure, type Figures, feetOf } from "./figures";
import { type Content, Label, SVG } from "./label";
import { type Box, coverOf, Layout } from "./layout";
import type { Viewpoint } from "./viewpoint";

/** More than these cannot be read anyway. */
const MAX_PEOPLE = 80;
const MAX_BUBBLES = 5;
/** Square pixels of map for each bubble, so that talk never hides the talkers. */
const ROOM_PER_BUBBLE = 190_000;
const CONTROLS_MS = 400;

export class Labels {
  private readonly labels = new Map<string, Label>();
  private readonly tails = document.createElementNS(SVG, "svg");
  /** The page's own controls over the map, which labels keep out from under. */
  private controls: Box[] = [];
  private controlsMeasured = 0;
  private readonly signposts: [Place, Tile | undefined][];

  constructor(
    private readonly layer: HTMLElement,
    private readonly maze: Maze,
  ) {
    this.signposts = maze.world.sectors.map((sector) => [sector, maze.signpost(sector)]);
    layer.replaceChildren(this.tails);
    document.fonts.addEventListener("loadingdone", this.remeasure);
  }

  destroy(): void {
    document.fonts.removeEventListener("loadingdone", this.remeasure);
  }

  private readonly remeasure = () => {
    for (const label of this.labels.values()) label.measured = false;
  };

  update(view: Viewpoint, figures: Figures): void {
    const used = new Set<Label>();
    const get = (key: string, content: Content) => {
      let label = this.labels.get(key);
      if (!label) {
        label = new Label();
        this.labels.set(key, label);
        this.layer.append(label.element);
        this.tails.append(label.tail);
      }
      used.add(label);
      return label.fill(content);
    };
    const people = this.people(view, figures, get);
    const signs = this.signs(view, get);

    for (const [key, label] of this.labels) {
      if (used.has(label)) continue;
      label.element.remove();
      label.tail.remove();
      this.labels.delete(key);
    }
    // All at once, between the writes above and below, so that the page is laid out at most once.
    for (const label of used) {
      if (label.measured) continue;
      Object.assign(label, {
        width: label.element.offsetWidth,
        height: label.element.offsetHeight,
        measured: true,
      });
    }

    this.measureControls(view);

    const { scale } = view;
    const layout = new Layout(
      people.map(({ x, head }) => ({
        x: x - 5 * scale,
        y: head + 4 * scale,
        width: 10 * scale,
        height: 11 * scale,
      })),
      [...this.controls],
    );
    const speaking = people.filter(({ bubble, x, head, feet }) => {
      if (!bubble) return false;
      const { width, height } = bubble;
      const rows = [head - height - 10, feet + 12, head - height - 42, feet + 44];
      const columns = [x - width / 2, x - width + 22, x - 22].map((at) =>
        Math.max(4, Math.min(view.width - width - 4, at)),
      );
      const corners = rows
        .filter((y) => y > 0 && y + height < view.height)
        .flatMap((y) => columns.map((at): [number, number] => [at, y]));
      const below = (corners[bubble.choice]?.[1] ?? 0) > head;
      return bubble.place(layout, corners, [x, below ? feet - 2 * scale : head + scale]);
    });
    for (const { label, x, y } of signs.filter((sign) => sign.urgent))
      label.place(layout, [[x - label.width / 2, y - label.height]]);
    for (const person of people) {
      const { tag, dot, x, head, feet } = person;
      const around = ({ width, height }: Label): [number, number][] =>
        (
          [
            [x - width / 2, head - height - 1],
            [x - width / 2, feet + 2],
            [x + 8 * scale, head + 3 * scale],
            [x - width - 8 * scale, head + 3 * scale],
          ] as [number, number][]
        ).filter(([left]) => left >= 0 && left + width <= view.width);
      const spoken = speaking.includes(person);
      const named = tag.place(layout, spoken ? [] : around(tag));
      dot?.place(layout, spoken || named ? [] : around(dot).slice(0, 1));
    }
    for (const { label, x, y } of signs.filter((sign) => !sign.urgent))
      label.place(layout, [[x - label.width / 2, y - label.height]]);
  }

  private measureControls(view: Viewpoint): void {
    if (performance.now() - this.controlsMeasured < CONTROLS_MS) return;
    this.controlsMeasured = performance.now();
    const map = this.layer.getBoundingClientRect();
    this.controls = [...document.querySelectorAll(".compass > *, .dock > *, .notice")].map((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return { x: x - map.x, y: y - map.y, width, height };
    });
    view.covered = coverOf(this.controls, view.width, view.height);
  }

  private people(view: Viewpoint, figures: Figures, get: (key: string, content: Content) => Label) {
    const { me, selected, words, trail, replay } = town();
    const myTalk = (me && stream.bodies.get(me.id)?.talk) || -1;
    const rank = ({ body }: Figure) =>
      body.name === selected || body.id === me?.id || body.talk === myTalk
        ? 0
        : body.talk
          ? 1
          : body.state === "asleep"
            ? 3
            : 2;
    // In coarse rings, so that the order seldom changes and labels do not trade places.
    const offCentre = ({ x, y }: Figure) => Math.floor(Math.hypot(x - view.x / TILE, y - view.y / TILE) / 3);
    const traced = new Set(trail.filter(({ time }) => time <= stream.time).map(({ name }) => name));
    const seen = [...figures.all.values()].filter(
      (figure) =>
        figure.onScreen && (view.scale > 0.25 || rank(figure) === 0 || traced.has(figure.body.name)),
    );
    const order = (figure: Figure) => Math.min(rank(figure), traced.has(figure.body.name) ? 0.5 : 3);
    let bubbles = Math.min(
      view.scale < 1 ? 2 : MAX_BUBBLES,
      Math.ceil((view.width * view.height) / ROOM_PER_BUBBLE - 0.5) || 1,
    );
    return seen
      .sort((a, b) => order(a) - order(b) || offCentre(a) - offCentre(b) || a.body.id - b.body.id)
      .slice(0, MAX_PEOPLE)
      .map((figure) => {
        const { id, name, player, state, says } = figure.body;
        const [x, feet] = view.toScreen(...feetOf(figure));
        const emoji = state === "thinking" ? "💭" : says ? "💬" : figure.body.emoji;
        const knows = traced.has(name);
        const marks = `${player ? " player" : ""}${name === selected ? " selected" : ""}${knows ? " knows" : ""}`;
        const title = player ? name : name.split(" ")[0];
        const text = (!replay && words[id]?.text) || says;
        const bubble =
          text && x > 0 && x < view.width && (rank(figure) === 0 || bubbles > 0)
            ? get(`says ${id}`, { kind: `bubble${marks}`, title, text, person: name })
            : undefined;
        if (bubble) bubbles--;
        const tag = get(`name ${id}`, { kind: `tag ${state}${marks}`, title, emoji, person: name });
        const dot = emoji
          ? get(`dot ${id}`, { kind: `dot${marks}`, title: "", emoji, person: name })
          : undefined;
        return {
          x,
          feet,
          head: feet - (figure.stance.startsWith("sit") ? 23 : 25) * view.scale,
          bubble,
          tag,
          dot,
        };
      });
  }

  /** The names of places, and the states of objects that are out of the ordinary. */
  private signs(view: Viewpoint, get: (key: string, content: Content) => Label) {
    const signs: { label: Label; x: number; y: number; urgent: boolean }[] = [];
    const add = (address: string, at: Tile | undefined, content: Content, urgent: boolean) => {
      if (!at || signs.length > MAX_PEOPLE) return;
      const [x, y] = view.toScreen(at[0] * TILE, at[1] * TILE - 7);
      if (x > 0 && y > 10 && x < view.width && y < view.height)
        signs.push({ label: get(address, content), x, y, urgent });
    };
    for (const [address, state] of stream.things) {
      const box = this.maze.bounds.get(address);
      if (box && state !== this.maze.things.get(address)?.in_use && view.scale > 0.4)
        add(address, [(box.left + box.right) / 2, box.top], { kind: "state", title: state }, true);
    }
    for (const [sector, at] of this.signposts) {
      if (view.scale > (sector.public ? 0.25 : 0.9))
        add(sector.address, at, { kind: "place", title: nameOf(sector.address) }, false);
    }
    return signs;
  }
}
