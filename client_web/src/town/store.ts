/** What the page shows. Bodies move too often for React, so they live in `stream`, and `pulse` follows them. */

import { create } from "zustand";
import type {
  Appointment,
  Bag,
  Entrance,
  Event,
  Knower,
  Notice,
  Playback,
  ResidentRow,
  Status,
  Words,
} from "../wire/generated";
import type { Maze, Tile } from "./maze";
import { keep, recall } from "./storage";
import { Stream } from "./stream";

export type Language = "en" | "zh";
export const PANELS = ["people", "feed", "chronicle", "ties", "events"] as const;
export type Panel = (typeof PANELS)[number];
export const INSPECTOR_TABS = ["day", "memories", "talks", "self", "profile", "interview"] as const;
export const NO_FILTER = { who: "", place: "", kinds: "", q: "" };

export type Dialog =
  | { kind: "join" | "help" | "runs" | "skip" | "journal" | "bag" | "graph" | "link" | "you" | "away" }
  | { kind: "favour"; resident: string }
  | { kind: "evidence"; resident: string; memory: number }
  | { kind: "transcript"; talk: number; hearer?: string }
  | { kind: "why"; subject: string; source: Event["source"] | null; job: number | null };

export interface TownState {
  line: "connecting" | "open" | "lost" | "outdated";
  /** What the server said as it hung up. */
  farewell: string;
  /** What the door said when it was last knocked on. */
  entrance?: Entrance;
  liveRun: string;
  /** The server only shows recordings: there is no present to return to or walk into. */
  recording: boolean;
  maze?: Maze;
  roster: ResidentRow[];
  status?: Status;
  /** Set while a recording is watched. */
  replay?: Playback & { speed: number };
  /** Counts leaps in time, after which all that was asked of the server is stale. */
  leaps: number;
  /** Counts up a few times a second while frames arrive. */
  pulse: number;
  me?: { id: number; name: string };
  joining: boolean;
  journal: Appointment[];
  bag?: Bag;
  words: Record<number, Words>;
  notice?: Notice;
  selected: string;
  tab: (typeof INSPECTOR_TABS)[number];
  following: boolean;
  /** The address of the object that was clicked. */
  thing: string;
  /** Where the camera was last sent. */
  focus?: { tile: Tile };
  rumour: string;
  /** Who has heard the rumour, and from whom, up to the end of the run. */
  trail: Knower[];
  panel?: Panel;
  /** Of the feed. */
  filter: typeof NO_FILTER;
  /** The last is on show, and closing it goes back to the one before. */
  dialogs: Dialog[];
  language: Language;
}

export const stream = new Stream();

export const narrowScreen = () => matchMedia("(max-width: 820px)").matches;

export const usualPanel = (): Panel | undefined => (narrowScreen() ? undefined : "people");

export const useTown = create<TownState>(() => ({
  line: "connecting",
  farewell: "",
  liveRun: "",
  recording: false,
  roster: [],
  leaps: 0,
  pulse: 0,
  joining: false,
  journal: [],
  words: {},
  selected: "",
  following: false,
  thing: "",
  rumour: "",
  trail: [],
  dialogs: [],
  panel: usualPanel(),
  tab: "day",
  filter: NO_FILTER,
  language: recall<Language>("language") ?? (navigator.language.startsWith("zh") ? "zh" : "en"),
}));

export const town = useTown.getState;
export const change = useTown.setState;

export const runOnScreen = ({ replay, liveRun }: TownState) => replay?.run || liveRun;

// Another run has other people and places, so nothing that was chosen in this one holds there.
useTown.subscribe((now, before) => {
  if (runOnScreen(before) && runOnScreen(now) !== runOnScreen(before))
    change({ selected: "", thing: "", filter: NO_FILTER, rumour: "", dialogs: [] });
});

/** Opens the inspector on someone, and has the camera follow them. */
export function select(name: string): void {
  change({ selected: name, following: name !== "", thing: "", ...(narrowScreen() && { panel: undefined }) });
}

export function lookAt(tile: Tile): void {
  change({ focus: { tile }, following: false });
}

/** Opens a dialog over any that is open; with none, closes all. */
export const show = (dialog?: Dialog) => change({ dialogs: dialog ? [...town().dialogs, dialog] : [] });

export const goBack = () => change({ dialogs: town().dialogs.slice(0, -1) });

export function setLanguage(language: Language): void {
  keep("language", language);
  change({ language });
}
