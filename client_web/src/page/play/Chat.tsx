import { Backpack, FastForward, NotebookText, SendHorizontal } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { composing, forTheTown } from "../../scene/keys";
import { nameOf, type Tile } from "../../town/maze";
import { change, show, town, useTown } from "../../town/store";
import type { Person } from "../../town/stream";
import { prediction, send } from "../../town/visit";
import { MAX_LINE, USE_RANGE, type Words } from "../../wire/generated";
import { actInWords } from "../../words/acts";
import { names, t } from "../../words/phrases";
import { Form, IconButton } from "../parts/Controls";
import { WhyButton } from "../parts/Links";
import { Portrait } from "../parts/Pictures";
import { useNearby } from "./nearby";

function nearestThing([x, y]: Tile): string | undefined {
  const arena = town().maze?.arena(x, y);
  for (let reach = 0; reach <= USE_RANGE; reach++) {
    for (let dx = -reach; dx <= reach; dx++) {
      const dy = reach - Math.abs(dx);
      const thing = town().maze?.thing(x + dx, y - dy) ?? town().maze?.thing(x + dx, y + dy);
      if (thing && arena && thing.address.startsWith(`${arena.address}:`)) return thing.address;
    }
  }
}

function Reply({ speaker, words }: { speaker: Person; words?: Words }) {
  const wait = words?.ahead
    ? t("waiting for a turn to think ({count} ahead)", { count: words.ahead })
    : t("thinking");
  return (
    // Busy, so that a screen reader waits for the finished line.
    <li className="provisional" aria-busy>
      <Portrait name={speaker.name} size={20} />
      <p>
        <b>{speaker.name}</b> {words?.text || <i className="dots">{wait}</i>}
      </p>
    </li>
  );
}

export function Chat() {
  const { me, heard, understood, words, line } = useTown();
  const [text, setText] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const log = useRef<HTMLOListElement>(null);
  const pinned = useRef(true);

  const { tile, company, near } = useNearby();
  const replying = company.filter((body) => words[body.id] || body.state === "thinking");
  const thing = nearestThing(tile);
  const listeners = company.length ? company : near.slice(0, 1);

  useEffect(() => {
    if (pinned.current) log.current?.scrollTo(0, log.current.scrollHeight);
  });
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (!forTheTown(event) || event.repeat) return;
      if (event.key === "Enter" && !(event.target as Element).closest("button, a, summary")) {
        event.preventDefault();
        input.current?.focus();
      }
      const address = event.code === "KeyE" && prediction && nearestThing(prediction.tile);
      if (address) send({ t: "use", address });
    };
    addEventListener("keydown", onKey);
    document.querySelector<HTMLElement>(".map")?.focus();
    return () => removeEventListener("keydown", onKey);
  }, []);

  const say = () => {
    const attempt = text.match(/^\s*\/do\s+(\S.*)/i)?.[1];
    if (!text.trim()) input.current?.blur();
    else if (send(attempt ? { t: "do", text: attempt } : { t: "say", text })) setText("");
    pinned.current = true;
  };
  const approach = (name: string) => {
    send({ t: "approach", to: name });
    input.current?.focus();
  };
  return (
    <section className="chat" aria-label={t("Conversation")}>
      <ol
        ref={log}
        role="log"
        onScroll={({ currentTarget: list }) => {
          pinned.current = list.scrollHeight - list.scrollTop - list.clientHeight < 30;
        }}
      >
        {heard.map(({ kind, who, text, time, source, why }) => (
          <li
            key={`${time} ${who[0]} ${text}`}
            className={
              kind !== "line"
                ? "deed"
                : who[0] === me?.name
                  ? "mine"
                  : who.includes(me?.name ?? "")
                    ? ""
                    : "overheard"
            }
          >
            <Portrait name={who[0]} size={20} />
            <p>
              <b>{who[0]}</b> {text}{" "}
              {why !== undefined && <WhyButton subject={text} source={source} job={why} />}
              {who[0] === me?.name &&
                understood
                  .find(({ line }) => line === text)
                  ?.acts.filter(({ kind }) => kind !== "ask")
                  .map((act) => (
                    <small key={act.kind} className="understood">
                      {actInWords(act, text)}
                    </small>
                  ))}
            </p>
          </li>
        ))}
        {replying.map((body) => (
          <Reply key={body.id} speaker={body} words={words[body.id]} />
        ))}
      </ol>
      <div className="offers">
        {company.length > 0 && (
          <button type="button" className="chip" onClick={() => send({ t: "bye" })}>
            {t("Say goodbye")}
          </button>
        )}
        {company
          .filter((body) => !body.player)
          .map(({ id, name }) => (
            <button
              key={id}
              type="button"
              className="chip"
              onClick={() => show({ kind: "favour", resident: name })}
            >
              {t("Ask {name} a favour…", { name: name.split(" ")[0] })}
            </button>
          ))}
        {near.slice(0, 3).map(({ id, name }) => (
          <button key={id} type="button" className="chip" onClick={() => approach(name)}>
            {t("Talk to {name}", { name })}
          </button>
        ))}
        {thing && (
          <button type="button" className="chip" onClick={() => change({ thing })}>
            {nameOf(thing)}…
          </button>
        )}
      </div>
      <Form onSubmit={say}>
        <input
          ref={input}
          value={text}
          maxLength={MAX_LINE}
          enterKeyHint="send"
          autoComplete="off"
          aria-label={t("What you say")}
          placeholder={
            listeners.length
              ? t("Say something to {names}", { names: names(listeners.map((body) => body.name)) })
              : t("Click someone to talk")
          }
          onChange={(event) => setText(event.target.value)}
          onKeyDown={(event) =>
            event.key === "Escape" && !composing(event.nativeEvent) && event.currentTarget.blur()
          }
        />
        <IconButton
          icon={SendHorizontal}
          label={t("Send")}
          type="submit"
          className="icon primary"
          disabled={line !== "open"}
        />
        <IconButton icon={Backpack} label={t("Your bag")} onClick={() => show({ kind: "bag" })} />
        <IconButton
          icon={NotebookText}
          label={t("Your promises")}
          onClick={() => show({ kind: "journal" })}
        />
        <IconButton icon={FastForward} label={t("Skip ahead")} onClick={() => show({ kind: "skip" })} />
      </Form>
    </section>
  );
}
