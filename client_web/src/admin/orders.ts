import { create } from "zustand";
import { town } from "../town/store";
import type {
  Announcement,
  BudgetOrder,
  ClockOrder,
  Departure,
  DoorOrder,
  Health,
  MindOrder,
  Newcomer,
  ObjectOrder,
  PlayerOrder,
  PlayerRow,
  Players,
  Revision,
  Verdict,
  VoteOrder,
} from "../wire/generated";
import { ask, type Refusal } from "../wire/http";

interface Orders {
  clock: ClockOrder;
  whisper: MindOrder;
  currently: MindOrder;
  object: ObjectOrder;
  announce: Announcement;
  vote: VoteOrder;
  player: PlayerOrder;
  door: DoorOrder;
  held: Verdict;
  budget: BudgetOrder;
  "add-resident": Newcomer;
  "edit-resident": Revision;
  "send-away": Departure;
}

interface Console {
  health?: Health;
  /** All that a moderator is told. */
  players?: PlayerRow[];
  /** Why the health could not be read. */
  trouble?: Refusal;
  /** What became of the last order. */
  outcome?: { refusal?: Refusal };
}

export const useConsole = create<Console>(() => ({}));

/** Counts orders, so that a reading that left before one cannot undo its answer on screen. */
let given = 0;

const told = (answer: Health | Players) => ({
  players: answer.players,
  ...("door" in answer && { health: answer }),
});

export async function readHealth(): Promise<void> {
  const before = given;
  try {
    const answer = await ask<Health | Players>(
      `/api/admin/${town().entrance?.role === "moderator" ? "players" : "health"}`,
    );
    if (before === given) useConsole.setState({ ...told(answer), trouble: undefined });
  } catch (error) {
    useConsole.setState({ trouble: error as Refusal });
  }
}

/** Says whether the order was carried out. */
export async function order<Route extends keyof Orders>(route: Route, body: Orders[Route]): Promise<boolean> {
  try {
    const answer = await ask<Health | Players>(`/api/admin/${route}`, body);
    given++;
    useConsole.setState({ ...told(answer), outcome: {} });
    return true;
  } catch (error) {
    useConsole.setState({ outcome: { refusal: error as Refusal } });
    return false;
  }
}

/** Asks an admin's route that is no order. A refusal is shown as an order's is, and gives nothing. */
export async function consult<T>(route: string, body?: unknown): Promise<T | undefined> {
  try {
    return await ask<T>(`/api/admin/${route}`, body);
  } catch (error) {
    useConsole.setState({ outcome: { refusal: error as Refusal } });
  }
}
