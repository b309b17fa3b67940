import { useEffect } from "react";
import { change } from "../../town/store";
import type { ResidentRow } from "../../wire/generated";
import { useAnswer } from "./answers";

/** Frames tell only of those near the view, and not of newcomers' jobs. The roster tells of everyone. */
export function Roster() {
  const { data } = useAnswer<ResidentRow[]>("/api/residents", {}, { every: 5 });
  useEffect(() => data && change({ roster: data }), [data]);
  return null;
}
