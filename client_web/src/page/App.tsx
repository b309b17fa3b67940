import { useEffect } from "react";
import { forTheTown } from "../scene/keys";
import { change, select, town, useTown } from "../town/store";
import type { ResidentRow } from "../wire/generated";
import { Header } from "./Header";
import { Help } from "./Help";
import { Inspector } from "./inspector/Inspector";
import { useAnswer } from "./parts/answers";
import { Join } from "./play/Join";
import { SkipDialog } from "./play/Skip";
import { Stage } from "./Stage";
import { Sidebar } from "./story/Sidebar";
import { Timeline } from "./time/Timeline";

function Dialogs() {
  const dialog = useTown((state) => state.dialog);
  switch (dialog?.kind) {
    case "join":
      return <Join />;
    case "help":
      return <Help />;
    case "skip":
      return <SkipDialog />;
    default:
      return null;
  }
}

/** Frames tell only of those near the view, and not of newcomers' jobs. The roster tells of everyone. */
function Roster() {
  const { data } = useAnswer<ResidentRow[]>("/api/residents", {}, 5);
  useEffect(() => data && change({ roster: data }), [data]);
  return null;
}

function closeTopmost(event: KeyboardEvent): void {
  if (event.key !== "Escape" || !forTheTown(event)) return;
  if (town().thing) change({ thing: "" });
  else select("");
}

export function App() {
  // Every phrase is looked up as it is rendered, so a change of language renders everything again.
  useTown((state) => state.language);
  const selected = useTown((state) => state.selected);
  useEffect(() => {
    addEventListener("keydown", closeTopmost);
    return () => removeEventListener("keydown", closeTopmost);
  }, []);
  return (
    <div className="app">
      <Header />
      <Stage />
      {selected && <Inspector name={selected} />}
      <Timeline />
      <Sidebar />
      <Dialogs />
      <Roster />
    </div>
  );
}
