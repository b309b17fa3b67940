import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState } from "react";
import { DAY, dayName } from "../../town/calendar";
import { useTown } from "../../town/store";
import type { Absence, Chronicle as Day, Event, Story } from "../../wire/generated";
import { type Phrase, t } from "../../words/phrases";
import { useAnswer } from "../parts/answers";
import { Awaiting, IconButton, Modal } from "../parts/Controls";
import { Happening } from "./Feed";

function Stories({ stories, label }: { stories: Story[]; label: Phrase }) {
  return (
    <ul className="feed" aria-label={t(label)}>
      {stories.map(({ events: [event, ...others] }) => (
        <Happening key={JSON.stringify(event)} event={event} others={others.map(({ who }) => who[0])} />
      ))}
    </ul>
  );
}

export function Chronicle() {
  const { maze, language } = useTown();
  const [day, setDay] = useState<number>();
  // Whole, so that going to a story's moment does not take the later stories away.
  const answer = useAnswer<Day>("/api/chronicle", { day }, { every: 20, whole: true });
  return (
    <Awaiting answer={answer}>
      {(page) => (
        <>
          <div className="tools days">
            <IconButton
              icon={ChevronLeft}
              label={t("The day before")}
              disabled={page.day <= page.first_day}
              onClick={() => setDay(page.day - 1)}
            />
            <h2>{maze ? dayName(maze.world.calendar, page.day * DAY, language) : page.date}</h2>
            <IconButton
              icon={ChevronRight}
              label={t("The day after")}
              disabled={page.day >= page.last_day}
              onClick={() => setDay(page.day + 1)}
            />
          </div>
          <div className="scroll">
            <Stories stories={page.stories} label="Chronicle" />
            {page.stories.length === 0 && <p className="quiet">{t("Nothing yet.")}</p>}
          </div>
        </>
      )}
    </Awaiting>
  );
}

export function Away() {
  const answer = useAnswer<Absence>("/api/me/away", {}, { whole: true });
  const each = (events: Event[]) => events.map((event) => ({ events: [event] }));
  return (
    <Modal title={t("While you were away")}>
      <Awaiting answer={answer}>
        {({ concerns, mentions, stories }) => {
          const parts: [Phrase, Story[]][] = [
            ["What concerned you", each(concerns)],
            ["Who spoke of you", each(mentions)],
            ["In town", stories],
          ];
          const told = parts.filter(([, some]) => some.length > 0);
          if (told.length === 0) return <p className="quiet">{t("You have missed nothing.")}</p>;
          return told.map(([title, some]) => (
            <section key={title}>
              <h3>{t(title)}</h3>
              <Stories stories={some} label={title} />
            </section>
          ));
        }}
      </Awaiting>
    </Modal>
  );
}
