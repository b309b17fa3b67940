import { TILE } from "../art/pixels";
import type { Bounds } from "../town/maze";

const MAX_ZOOM = 6;
/** Seconds in which the camera covers most of the way to where it is going. */
const GLIDE = 0.16;

/** Where the camera looks. Positions are in pixels of art; `zoom` is CSS pixels to one of those. */
export class Viewpoint {
  x = 0;
  y = 0;
  zoom = 2;
  width = 1;
  height = 1;
  /** Device pixels to a CSS pixel. */
  density = 1;
  /** The corner and scale of the picture, on whole device pixels so that chunks meet with no seam. */
  left = 0;
  top = 0;
  scale = 2;
  /** CSS pixels at the top and the bottom that the page covers with its own cards. */
  covered = { top: 0, bottom: 0 };
  private goal?: { x: number; y: number };
  private goalZoom = 2;
  private anchor?: { x: number; y: number };

  constructor(
    private readonly worldWidth: number,
    private readonly worldHeight: number,
  ) {}

  get wholeTown(): number {
    return Math.min(this.width / this.worldWidth, this.height / this.worldHeight, 1);
  }

  get tiles(): Bounds {
    return {
      left: Math.floor(this.left / TILE),
      top: Math.floor(this.top / TILE),
      right: Math.ceil((this.left + this.width / this.scale) / TILE),
      bottom: Math.ceil((this.top + this.height / this.scale) / TILE),
    };
  }

  toArt(x: number, y: number): [number, number] {
    return [this.left + x / this.scale, this.top + y / this.scale];
  }

  toScreen(x: number, y: number): [number, number] {
    return [(x - this.left) * this.scale, (y - this.top) * this.scale];
  }

  /** Brings a point to the middle of what is not covered. */
  glideTo(x: number, y: number): void {
    this.goal = { x, y: y + (this.covered.bottom - this.covered.top) / 2 / this.zoom };
  }

  /** By CSS pixels. */
  drag(dx: number, dy: number): void {
    this.goal = undefined;
    this.x -= dx / this.zoom;
    this.y -= dy / this.zoom;
  }

  /** Keeps what is under `anchor`, a point on the screen, where it is. */
  zoomTo(zoom: number, anchor?: { x: number; y: number }): void {
    this.goalZoom = Math.max(this.wholeTown, Math.min(MAX_ZOOM, zoom));
    this.anchor = anchor;
  }

  zoomBy(factor: number, anchor?: { x: number; y: number }): void {
    this.zoomTo(this.goalZoom * factor, anchor);
  }

  /** To the next zoom at which every pixel of art is the same size. */
  zoomStep(direction: 1 | -1): void {
    const now = this.goalZoom * this.density;
    const whole = direction > 0 ? Math.floor(now + 0.01) + 1 : Math.ceil(now - 0.01) - 1;
    this.zoomTo((whole < 1 || now < 0.7 ? now * 1.6 ** direction : whole) / this.density);
  }

  comeCloser(): void {
    if (this.goalZoom < 1.5) this.zoomTo(2);
  }

  /** With `Infinity`, arrives at once. */
  update(seconds: number): void {
    const share = 1 - Math.exp(-seconds / GLIDE);
    const before = this.zoom;
    this.zoom *= (this.goalZoom / before) ** Math.min(1, share * 2);
    if (Math.abs(this.zoom / this.goalZoom - 1) < 0.002) this.zoom = this.goalZoom;
    if (this.anchor && !this.goal) {
      this.x += (this.anchor.x - this.width / 2) * (1 / before - 1 / this.zoom);
      this.y += (this.anchor.y - this.height / 2) * (1 / before - 1 / this.zoom);
    }
    if (this.goal) {
      this.x += (this.goal.x - this.x) * share;
      this.y += (this.goal.y - this.y) * share;
      if (Math.hypot(this.goal.x - this.x, this.goal.y - this.y) < 0.1) this.goal = undefined;
    }
    const inside = (at: number, seen: number, size: number) => {
      const margin = Math.min(size / 2, seen / this.zoom / 2 - 4 * TILE);
      return Math.max(margin, Math.min(size - margin, at));
    };
    this.x = inside(this.x, this.width, this.worldWidth);
    const { top, bottom } = this.covered;
    const shift = (bottom - top) / 2 / this.zoom;
    this.y = inside(this.y - shift, this.height - top - bottom, this.worldHeight) + shift;
    const device = Math.max(1, Math.round(this.zoom * this.density * 256)) / 256;
    this.scale = device / this.density;
    this.left = Math.round(this.x * device - (this.width * this.density) / 2) / device;
    this.top = Math.round(this.y * device - (this.height * this.density) / 2) / device;
  }
}
