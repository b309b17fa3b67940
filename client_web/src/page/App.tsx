import { useEffect } from "react";
import { forTheTown } from "../scene/keys";
import { change, type Dialog, select, town, useTown } from "../town/store";
import { You } from "./door/You";
import { Header } from "./Header";
import { Help } from "./Help";
import { Evidence } from "./inspector/Evidence";
import { Inspector } from "./inspector/Inspector";
import { Why } from "./inspector/Why";
import { Roster } from "./parts/Roster";
import { Bag } from "./play/Bag";
import { Favour } from "./play/Favour";
import { Join } from "./play/Join";
import { Journal } from "./play/Journal";
import { SkipDialog } from "./play/Skip";
import { Stage } from "./Stage";
import { Away } from "./story/Chronicle";
import { Graph } from "./story/Graph";
import { Sidebar } from "./story/Sidebar";
import { Transcript } from "./story/Transcript";
import { Runs } from "./time/Runs";
import { Share } from "./time/Share";
import { Timeline } from "./time/Timeline";

function Dialogs() {
  const dialogs = useTown((state) => state.dialogs);
  // Those beneath stay open, so that they keep their place while one is read over them.
  return dialogs.map((dialog, depth) => <Open key={depth} dialog={dialog} />);
}

function Open({ dialog }: { dialog: Dialog }) {
  switch (dialog.kind) {
    case "join":
      return <Join />;
    case "you":
      return <You />;
    case "away":
      return <Away />;
    case "help":
      return <Help />;
    case "journal":
      return <Journal />;
    case "bag":
      return <Bag />;
    case "favour":
      return <Favour {...dialog} />;
    case "skip":
      return <SkipDialog />;
    case "runs":
      return <Runs />;
    case "link":
      return <Share />;
    case "graph":
      return <Graph />;
    case "transcript":
      return <Transcript {...dialog} />;
    case "evidence":
      return <Evidence {...dialog} />;
    case "why":
      return <Why {...dialog} />;
  }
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
