import { Backpack, FastForward, NotebookText, SendHorizontal } from "lucide-react";
import { useEffect, useRef } from "react";
import { composing, forTheTown } from "../../scene/keys";
import { nameOf, type Tile } from "../../town/maze";
import { useSpeech } from "../../town/speech";
import { change, show, town, useTown } from "../../town/store";
import { prediction, send, speak } from "../../town/visit";
import { MAX_LINE, USE_RANGE } from "../../wire/generated";
import { names, t } from "../../words/phrases";
import { Form, IconButton } from "../parts/Controls";
import { ChatLog } from "./ChatLog";
import { useNearby } from "./nearby";

const byTouch = matchMedia("(pointer: coarse)");
const setText = (draft: string) => useSpeech.setState({ draft });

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

export function Chat() {
  const { me, line } = useTown();
  const text = useSpeech((state) => state.draft);
  const input = useRef<HTMLInputElement>(null);

  const { tile, company, near } = useNearby();
  const thing = nearestThing(tile);
  const listeners = company.length ? company : near.filter(({ state }) => state !== "asleep").slice(0, 1);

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
    setText("");
    if (text.trim()) speak(attempt ? { kind: "attempt", text: attempt } : { kind: "line", text });
    else input.current?.blur();
  };
  const approach = (name: string) => {
    send({ t: "approach", to: name });
    input.current?.focus();
  };
  return (
    <section className="chat" aria-label={t("Conversation")}>
      {me && <ChatLog me={me} company={company} />}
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
              : t(byTouch.matches ? "Tap someone to talk" : "Click someone to talk")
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
