/** Drags, pinches, the wheel and taps on the map, by mouse or finger alike. */

interface Point {
  x: number;
  y: number;
}

export interface Gestures {
  drag(dx: number, dy: number): void;
  zoom(factor: number, at: Point): void;
  /** `on` is the element that was pressed, which may be a label. */
  tap(at: Point, on: Element, touch: boolean): void;
  hover(at: Point): void;
}

/** A press that moves less than this many pixels is a tap. */
const WOBBLE = 7;

export function watchGestures(surface: HTMLElement, gestures: Gestures, signal: AbortSignal): void {
  const down = new Map<number, Point>();
  let tap: { from: Point; on: Element } | undefined;
  const locate = (event: MouseEvent): Point => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ) => surface.addEventListener(type, listener, { signal, passive: false });

  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    down.set(event.pointerId, locate(event));
    tap = down.size === 1 ? { from: locate(event), on: event.target as Element } : undefined;
    surface.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => {
    const at = locate(event);
    const before = down.get(event.pointerId);
    if (!before) return gestures.hover(at);
    if (tap && apart(tap.from, at) < WOBBLE) return;
    tap = undefined;
    down.set(event.pointerId, at);
    const other = [...down.values()].find((point) => point !== at);
    gestures.drag((at.x - before.x) / down.size, (at.y - before.y) / down.size);
    if (other && apart(before, other) > 0) {
      gestures.zoom(apart(at, other) / apart(before, other), {
        x: (at.x + other.x) / 2,
        y: (at.y + other.y) / 2,
      });
    }
  });
  on("pointerup", (event) => {
    if (down.delete(event.pointerId) && tap) gestures.tap(tap.from, tap.on, event.pointerType === "touch");
    tap = undefined;
  });
  on("pointercancel", (event) => down.delete(event.pointerId));
  on("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // A pinch on a trackpad arrives as a small wheel with Ctrl held.
    gestures.zoom(
      Math.exp(-Math.max(-120, Math.min(120, pixels)) * (event.ctrlKey ? 0.01 : 0.002)),
      locate(event),
    );
  });
}
