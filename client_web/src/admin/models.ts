import { create } from "zustand";
import type { FoundServers, ModelOrder, ModelServer, ModelsView, ServerOrder } from "../wire/generated";
import { ask, type Refusal } from "../wire/http";

interface Models {
  view?: ModelsView;
  /** The local servers. */
  found: ModelServer[];
  looking: boolean;
  /** Why the last request was refused. */
  refusal?: Refusal;
}

export const useModels = create<Models>(() => ({ found: [], looking: true }));

const ROUTE = "/api/admin/models";

/** Counts orders, so that a reading that left before one cannot undo its answer on screen. */
let given = 0;

async function post<T>(route: string, body: object): Promise<T | undefined> {
  useModels.setState({ refusal: undefined });
  try {
    return await ask<T>(`${ROUTE}/${route}`, body);
  } catch (error) {
    useModels.setState({ refusal: error as Refusal });
  }
}

export async function readModels(): Promise<void> {
  const before = given;
  const view = await ask<ModelsView>(ROUTE).catch(() => undefined);
  if (view && before === given) useModels.setState({ view });
}

export async function findServers(): Promise<void> {
  useModels.setState({ looking: true });
  useModels.setState({ found: (await post<FoundServers>("find", {}))?.servers ?? [], looking: false });
}

export const listModels = async (order: ServerOrder) => (await post<FoundServers>("list", order))?.servers[0];

export async function giveTask(kind: "test" | "use" | "pull" | "stop", order?: ModelOrder): Promise<void> {
  const view = await post<ModelsView>(kind, order ?? {});
  given++;
  if (view) useModels.setState({ view });
}
