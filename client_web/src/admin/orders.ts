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
  outcome?: { refusal?: Refusal; events?: Health["events"] };
  /** The orders that have yet to be answered. */
  underWay: string[];
}

export const useConsole = create<Console>(() => ({ underWay: [] }));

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

/** Asks an admin's route, unless the same is being asked already. A refusal is shown, and gives nothing. */
export async function consult<T>(route: string, body?: unknown, again = false): Promise<T | undefined> {
  const asking = body instanceof Blob ? route : JSON.stringify([route, body]);
  const { underWay } = useConsole.getState();
  if (underWay.includes(asking) && !again) return;
  useConsole.setState({ underWay: [...underWay, asking], outcome: undefined });
  try {
    return await ask<T>(`/api/admin/${route}`, body);
  } catch (error) {
    useConsole.setState({ outcome: { refusal: error as Refusal } });
  } finally {
    useConsole.setState(({ underWay }) => ({ underWay: underWay.toSpliced(underWay.indexOf(asking), 1) }));
  }
}

/** Says whether the order was carried out. */
export async function order<Route extends keyof Orders>(route: Route, body: Orders[Route]): Promise<boolean> {
  // Steps of the clock are meant to add up.
  const health = await consult<Health>(route, body, "step" in body);
  if (!health) return false;
  given++;
  useConsole.setState({ health, outcome: { events: health.events } });
  return true;
}
