/** The lines of a player's talk: those said, those on their way, and those that came to nothing. */

import { useEffect, useRef } from "react";
import { giveBack, type Sent, typed, useSpeech } from "../../town/speech";
import { stream, useTown } from "../../town/store";
import type { Person } from "../../town/stream";
import { send, speak } from "../../town/visit";
import type { Event, Words } from "../../wire/generated";
import { actInWords } from "../../words/acts";
import { t } from "../../words/phrases";
import { WhyButton } from "../parts/Links";
import { Portrait } from "../parts/Pictures";
import { Wait } from "../parts/Wait";

function Row({ name, children, ...rest }: { name: string } & React.ComponentProps<"li">) {
  return (
    <li {...rest}>
      <Portrait name={name} size={20} />
      <p>
        <b>{name}</b> {children}
      </p>
    </li>
  );
}

function Said({ event, me, unanswered }: { event: Event; me: string; unanswered: boolean }) {
  const { kind, who, text, source, why } = event;
  const acts = useSpeech((state) => state.understood.find(({ line }) => line === text))?.acts ?? [];
  const mine = who[0] === me;
  const sort = kind !== "line" ? "deed" : mine ? "mine" : who.includes(me) ? "" : "overheard";
  return (
    <Row name={who[0]} className={sort}>
      {text} {why !== undefined && <WhyButton subject={text} source={source} job={why} />}
      {acts
        .filter((act) => mine && !unanswered && act.kind !== "ask")
        .map((act) => (
          <small key={act.kind} className="understood">
            {actInWords(act, text)}
          </small>
        ))}
      {unanswered && (
        <small className="understood">
          {t("Not answered.")}{" "}
          <button type="button" className="why" onClick={() => speak({ kind: "line", text })}>
            {t("Say it again")}
          </button>
        </small>
      )}
    </Row>
  );
}

function Reply({ speaker, words }: { speaker: Person; words?: Words }) {
  const what = words?.ahead
    ? t("waiting for a turn to think ({count} ahead)", { count: words.ahead })
    : t("thinking");
  return (
    // Busy, so that a screen reader waits for the finished line.
    <Row name={speaker.name} className="provisional" aria-busy>
      {words?.text || <Wait what={what} stop={() => send({ t: "bye" })} />}
    </Row>
  );
}

function Unsent({ words, me }: { words: Sent; me: string }) {
  const edit = () => {
    useSpeech.setState(({ unsent, draft }) => ({
      draft: "",
      unsent: [
        ...unsent.filter((one) => one !== words),
        ...(draft ? [{ kind: "line" as const, text: draft }] : []),
      ],
    }));
    giveBack(words);
  };
  return (
    <Row name={me} className="provisional mine">
      {typed(words)}{" "}
      <button type="button" className="why" onClick={edit}>
        {t("Not sent. Edit")}
      </button>
    </Row>
  );
}

const awaited = ({ held, kind }: Sent) =>
  t(held ? "waiting for the admin's approval" : kind === "attempt" ? "the referee is deciding" : "sending");

export function ChatLog({ me, company }: { me: { id: number; name: string }; company: Person[] }) {
  const { heard, sent, unsent, failed } = useSpeech();
  const { words, roster } = useTown();
  const log = useRef<HTMLDivElement>(null);
  const pinned = useRef(true);
  useEffect(() => {
    if (pinned.current || sent.length) log.current?.scrollTo(0, log.current.scrollHeight);
  });
  const replying = company.filter(({ id, state }) => words[id]?.text || state === "thinking");
  const lastOf = new Map(heard.filter(({ kind }) => kind === "line").map((line) => [line.talk, line]));
  const self = stream.bodies.get(me.id);
  const unanswered = (line: Event) =>
    line.who[0] === me.name &&
    lastOf.get(line.talk) === line &&
    line.who.some((name) => roster.some((row) => row.name === name)) &&
    ((self !== undefined && line.talk !== self.talk) || (line.text === failed?.text && !replying.length));
  return (
    <div
      ref={log}
      role="log"
      tabIndex={heard.length ? 0 : -1}
      aria-label={t("What has been said")}
      onScroll={({ currentTarget: list }) => {
        pinned.current = list.scrollHeight - list.scrollTop - list.clientHeight < 30;
      }}
    >
      <ol>
        {heard.map((event, index) => (
          <Said
            key={`${event.time} ${heard[index - 1]?.time === event.time && index}`}
            event={event}
            me={me.name}
            unanswered={unanswered(event)}
          />
        ))}
        {replying.map((body) => (
          <Reply key={body.id} speaker={body} words={words[body.id]} />
        ))}
        {unsent.map((one, index) => (
          <Unsent key={index} words={one} me={me.name} />
        ))}
        {sent.map((one, index) => (
          <Row key={index} name={me.name} className="provisional mine" aria-busy>
            {typed(one)} <Wait what={awaited(one)} />
          </Row>
        ))}
      </ol>
    </div>
  );
}
