/** What a resident took a line to mean, in a few words. */

import type { Act } from "../wire/generated";
import { t, when, where } from "./phrases";

const OUTCOMES = {
  agreed: "Agreed",
  declined: "Declined",
  open: "Left open",
  unclear: "Not settled yet",
  moved: "Moved",
  cancelled: "Called off",
  doubted: "Doubted",
} as const;
const KINDS = {
  tell: "Noted",
  deny: "Corrected",
  ask: "A question",
  invite: "An invitation",
  accept: "A yes",
  decline: "A no",
  cancel: "A no",
  reschedule: "A change of plan",
  request: "A request",
  give: "A gift",
} as const;

export function actInWords({ kind, text, place, start, outcome }: Act, line = ""): string {
  const meeting = [place && where(place), start !== null && when(start)].filter(Boolean).join(", ");
  const deed = kind === "request" || kind === "give" ? text : "";
  const about = deed || meeting || (["tell", "deny"].includes(kind) && text !== line ? text : "");
  return [t(outcome ? OUTCOMES[outcome] : KINDS[kind]), about].filter(Boolean).join(": ");
}
