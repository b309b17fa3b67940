/** One name, bubble or sign over the map. It touches the page only when it changes. */

import { emojiUrl } from "../art/emoji";
import type { Box, Layout } from "./layout";

export const SVG = "http://www.w3.org/2000/svg";

export interface Content {
  kind: string;
  title: string;
  emoji?: string;
  text?: string;
  /** Whom a click on the label selects. */
  person?: string;
}

export class Label {
  readonly element = document.createElement("div");
  readonly tail = document.createElementNS(SVG, "polygon");
  width = 0;
  height = 0;
  choice = 0;
  measured = false;
  private content = "";
  private placed = "";

  fill({ kind, title, emoji, text, person }: Content): this {
    const content = `${kind}\n${title}\n${emoji}\n${text}`;
    if (content === this.content) return this;
    this.content = content;
    this.measured = false;
    const heading = document.createElement("b");
    const picture = emoji && emojiUrl(emoji);
    if (picture) heading.append(Object.assign(new Image(), { src: picture, alt: "" }));
    heading.append(title);
    this.element.className = `label ${kind}`;
    if (person) this.element.dataset.person = person;
    this.element.replaceChildren(heading, text ?? "");
    return this;
  }

  /** Takes the first free place of `corners`, or hides. A tail is drawn to `mouth`. */
  place(layout: Layout, corners: [number, number][], mouth?: [number, number]): boolean {
    const boxes = corners.map(
      ([x, y]): Box => ({ x: Math.round(x), y: Math.round(y), width: this.width, height: this.height }),
    );
    this.choice = layout.claim(boxes, this.choice);
    const box = boxes[this.choice];
    if (box && mouth) layout.keepClear([mouth[0], box.y], mouth);
    const placed = box ? `${box.x} ${box.y} ${box.height} ${mouth?.map(Math.round)}` : "hidden";
    if (placed === this.placed) return box !== undefined;
    this.placed = placed;
    this.element.style.visibility = box ? "visible" : "hidden";
    if (box) this.element.style.transform = `translate(${box.x}px, ${box.y}px)`;
    if (box && mouth) {
      const x = Math.max(box.x + 16, Math.min(box.x + box.width - 16, mouth[0]));
      const y = mouth[1] > box.y ? box.y + box.height - 4 : box.y + 4;
      this.tail.setAttribute("points", `${x - 8},${y} ${x + 8},${y} ${mouth}`);
    } else this.tail.removeAttribute("points");
    return box !== undefined;
  }
}
