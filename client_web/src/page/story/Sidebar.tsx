import { BookOpen, CalendarDays, Newspaper, Share2, Users } from "lucide-react";
import { change, narrowScreen, type Panel, useTown } from "../../town/store";
import { t } from "../../words/phrases";
import { Tabs } from "../parts/Controls";
import { Chronicle } from "./Chronicle";
import { Feed } from "./Feed";
import { Occasions } from "./Occasions";
import { People } from "./People";
import { Rumours, useTrail } from "./Rumours";

const PANELS = { people: People, feed: Feed, chronicle: Chronicle, ties: Rumours, events: Occasions };

export function Sidebar() {
  const panel = useTown((state) => state.panel);
  const trail = useTrail();
  const Open = panel && PANELS[panel];
  // A phone has room for one sheet, and a second tap on its tab puts it away.
  const choose = (next: Panel) =>
    change(narrowScreen() ? { panel: next === panel ? undefined : next, selected: "" } : { panel: next });
  return (
    <aside className={panel ? "sidebar open" : "sidebar"} aria-label={t("The town's story")}>
      <Tabs
        label={t("The town's story")}
        current={panel}
        choose={choose}
        tabs={[
          ["people", t("People"), Users],
          ["feed", t("Feed"), Newspaper],
          ["chronicle", t("Chronicle"), BookOpen],
          ["ties", t("Rumours"), Share2],
          ["events", t("Events"), CalendarDays],
        ]}
      />
      {Open && (
        <div className="panel" role="tabpanel">
          <Open answer={trail} />
        </div>
      )}
    </aside>
  );
}
