/** Why the clock, the model or a resident is doing what it is. A town that stands still must say why. */

import type { MemoryShape, Status } from "../wire/generated";
import { t, times, translated, when } from "./phrases";

export function explainClock(status: Status, speed: number): string {
  if (status.paused) return t("Paused by the admin");
  switch (status.reason) {
    case "players":
      return t("Slowed while a player is in town");
    case "thinking":
      return speed < status.asked * 0.95
        ? t("Slowed from {speed} so that minds keep up", { speed: times(status.asked) })
        : "";
    case "storage":
      return t("Slowed because the run cannot be saved");
    case "hours":
      return t("Closed. The town is open {hours}", { hours: status.hours ?? "" });
    case "budget":
      return t("Resting until tomorrow: today's budget is spent");
    case "unwatched":
      return t("Resting while nobody watches");
    case "erasing":
      return t("Stopped for a moment, while something is erased");
    case "skipping":
      return status.until ? t("Skipping ahead to {time}", { time: when(status.until) }) : t("Skipping ahead");
    default:
      return "";
  }
}

export function explainModel({ model }: Status): string {
  if (model.state === "ready") return "";
  if (model.state === "down")
    return t("Residents cannot think just now. They keep their routines, but nobody speaks.");
  if (model.state === "starting")
    return t("No worker has joined yet. Residents keep their routines, and will talk once one does.");
  return t("The model is loading. Residents keep their routines, and will talk once it is ready.");
}

export const explainSmallModel = () =>
  t(
    "This model is too small to judge. Residents keep to their routines, miss much of what you mean, and their talk can wander.",
  );

/** Empty for someone who is simply busy with their action. `status` is left out for the past. */
export function explainState(state: string, status?: Status): string {
  const model = status?.model.state ?? "ready";
  if ((state === "thinking" || state === "waiting") && model !== "ready") {
    return t(model === "down" ? "Cannot think just now" : "Waiting for the model to load");
  }
  const states = {
    asleep: "Asleep",
    walking: "On the way",
    waiting: "Waiting",
    listening: "Listening",
    thinking: "Thinking what to say",
    speaking: "Speaking",
  } as const;
  return Object.hasOwn(states, state) ? t(states[state as keyof typeof states]) : "";
}

/** Where a memory came from. */
export function explainOrigin({ origin, teller }: Pick<MemoryShape, "origin" | "teller">): string {
  if (origin === "known") return t("known from the start");
  if (origin === "said") return t("said it first");
  return origin === "heard" && teller ? t("heard from {name}", { name: teller }) : translated(origin);
}
