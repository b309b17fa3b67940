/** What happened, as a headline and its detail. */

import type { Event, Mark } from "../wire/generated";
import { names, t } from "./phrases";

export const EVENT_EMOJI: Record<Mark["kind"], string> = {
  talk: "💬",
  line: "💬",
  talk_end: "💬",
  invitation: "💌",
  promise: "🤝",
  insight: "💡",
  plan: "📅",
  arrival: "📍",
  reaction: "❗",
  join: "👋",
  leave: "🚪",
  use: "🔧",
  announcement: "📣",
  whisper: "🤫",
  currently: "🤫",
  dream: "😴",
  feat: "✨",
  task: "🚶",
  thing: "🤝",
  attempt: "👀",
  ballot: "📣",
  gathering: "🎉",
};

export function headline({ kind, who, text }: Pick<Event, "kind" | "who" | "text">): [string, string] {
  const [name = "", other] = who;
  switch (kind) {
    case "talk":
      return [t("{names} talk", { names: names(who.map((one) => one.split(" ")[0])) }), text && `“${text}”`];
    case "invitation":
      return [other ? t("{other} invites {name}", { name, other }) : t("{name} is invited", { name }), text];
    case "insight":
      return [t("{name} reflects", { name }), text];
    case "dream":
      return [t("{name} dreams", { name }), text];
    case "plan":
      return [t("{name} plans the day", { name }), text];
    case "reaction":
      return [t("{name} reacts", { name }), text];
    case "whisper":
      return [t("A whisper to {name}", { name }), text];
    case "currently":
      return [t("What occupies {name} has changed", { name }), text];
    case "announcement":
      return [t("Announcement"), text];
    case "join":
      return text ? [name, text] : [t("{name} walks into town", { name }), ""];
    case "leave":
      return text ? [name, text] : [t("{name} leaves", { name }), ""];
    default:
      return name ? [name, text] : [text, ""];
  }
}
