import { type Colour, INK, mix } from "./palette";

/** The side of a tile, in pixels of art. */
export const TILE = 16;

const SOLID = 0xff000000;

/** A rectangle of pixels whose corner is at (`left`, `top`). Whatever is drawn outside it is lost. */
export class Pixels {
  /** 0xAARRGGBB, row by row. */
  readonly data: Uint32Array;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly left = 0,
    readonly top = 0,
  ) {
    this.data = new Uint32Array(width * height);
  }

  get empty(): boolean {
    return !this.data.some(Boolean);
  }

  dot(x: number, y: number, colour: Colour, opacity = 1): void {
    const column = Math.floor(x) - this.left;
    const row = Math.floor(y) - this.top;
    if (column < 0 || row < 0 || column >= this.width || row >= this.height) return;
    const at = row * this.width + column;
    const below = this.data[at];
    if (opacity >= 1) this.data[at] = SOLID | colour;
    else if (below === 0) this.data[at] = ((opacity * 255) << 24) | colour;
    else this.data[at] = (below & SOLID) | mix(below & 0xffffff, colour, opacity);
  }

  rect(x: number, y: number, width: number, height: number, colour: Colour, opacity = 1): void {
    const right = Math.min(x + width, this.left + this.width);
    const bottom = Math.min(y + height, this.top + this.height);
    for (let row = Math.max(y, this.top); row < bottom; row++) {
      for (let column = Math.max(x, this.left); column < right; column++)
        this.dot(column, row, colour, opacity);
    }
  }

  /** A rectangle without its four corner pixels. */
  pad(x: number, y: number, width: number, height: number, colour: Colour): void {
    this.rect(x + 1, y, width - 2, height, colour);
    this.rect(x, y + 1, width, height - 2, colour);
  }

  frame(x: number, y: number, width: number, height: number, colour: Colour): void {
    this.rect(x, y, width, 1, colour);
    this.rect(x, y + height - 1, width, 1, colour);
    this.rect(x, y, 1, height, colour);
    this.rect(x + width - 1, y, 1, height, colour);
  }

  oval(x: number, y: number, width: number, height: number, colour: Colour, opacity = 1): void {
    for (let row = 0; row < height; row++) {
      const rise = (2 * row + 1) / height - 1;
      const inset = Math.round((width / 2) * (1 - Math.sqrt(1 - rise * rise)));
      this.rect(x + inset, y + row, width - 2 * inset, 1, colour, opacity);
    }
  }

  line(x0: number, y0: number, x1: number, y1: number, colour: Colour): void {
    const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1);
    for (let i = 0; i <= steps; i++) {
      this.dot(Math.round(x0 + ((x1 - x0) * i) / steps), Math.round(y0 + ((y1 - y0) * i) / steps), colour);
    }
  }

  /** Draws rows of letters, parted by white space. A letter that `inks` lacks is left clear. */
  stamp(x: number, y: number, drawing: string, inks: Record<string, Colour>): void {
    drawing
      .trim()
      .split(/\s+/)
      .forEach((row, down) => {
        for (let across = 0; across < row.length; across++) {
          const colour = inks[row[across]];
          if (colour !== undefined) this.dot(x + across, y + down, colour);
        }
      });
  }

  /** Copies the rows `from` up to `to` of another picture, with its origin at (x, y). */
  paste(other: Pixels, x: number, y: number, from = -Infinity, to = Infinity): void {
    const first = Math.max(from, other.top, this.top - y);
    const last = Math.min(to, other.top + other.height, this.top + this.height - y);
    for (let row = first; row < last; row++) {
      const start = (row - other.top) * other.width;
      for (let column = 0; column < other.width; column++) {
        const pixel = other.data[start + column];
        if (pixel) this.dot(x + other.left + column, y + row, pixel & 0xffffff, (pixel >>> 24) / 255);
      }
    }
  }

  /** Rings what is solid with a darker shade of itself, which is what lifts a sprite off its floor. */
  outline(strength = 0.72): this {
    const { width, data } = this;
    const before = data.slice();
    for (let at = 0; at < data.length; at++) {
      if (before[at] >= SOLID) continue;
      const column = at % width;
      const beside = [at + width, column ? at - 1 : -1, column < width - 1 ? at + 1 : -1, at - width];
      const solid = beside.find((other) => before[other] >= SOLID);
      if (solid !== undefined) data[at] = SOLID | mix(before[solid] & 0xffffff, INK, strength);
    }
    return this;
  }

  mirror(): this {
    for (let row = 0; row < this.height; row++) {
      this.data.subarray(row * this.width, (row + 1) * this.width).reverse();
    }
    return this;
  }

  toCanvas(): HTMLCanvasElement {
    return canvasOf(this.toImage());
  }

  toImage(): ImageData {
    const image = new ImageData(this.width, this.height);
    const bytes = new Uint32Array(image.data.buffer);
    for (let at = 0; at < bytes.length; at++) {
      const pixel = this.data[at];
      bytes[at] = (pixel & 0xff00ff00) | ((pixel >> 16) & 255) | ((pixel & 255) << 16);
    }
    return image;
  }
}

export function canvasOf(image: ImageData): HTMLCanvasElement {
  const { canvas, pen } = blankCanvas(image.width, image.height);
  pen.putImageData(image, 0, 0);
  return canvas;
}

export function blankCanvas(width: number, height: number) {
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = height;
  return { canvas, pen: canvas.getContext("2d") as CanvasRenderingContext2D };
}
