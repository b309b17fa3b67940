import type { Facing } from "../town/maze";

/** By position on the keyboard, so that they are the same keys in every layout. */
export const DIRECTIONS: Record<string, Facing> = {
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
  KeyW: "up",
};

/** Safari ends a composition before the key that ends it, and marks that key only by this old code. */
export const composing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;

/** Whether a key is meant for the town, rather than for a field, a dialog or the browser. */
export function forTheTown(event: KeyboardEvent): boolean {
  const claimed = (event.target as Element).closest?.("input, textarea, select, dialog, [role=tablist]");
  return !claimed && !composing(event) && !event.ctrlKey && !event.metaKey && !event.altKey;
}
