import { type DragEvent, useState } from "react";
import { Form } from "../page/parts/Controls";
import { Emoji, Face } from "../page/parts/Pictures";
import { clockTime } from "../town/calendar";
import { cut, nameOf } from "../town/maze";
import { useTown } from "../town/store";
import type { DraftOrder, ResidentDraft } from "../wire/generated";
import { withQuery } from "../wire/http";
import { t, where } from "../words/phrases";
import { consult, order } from "./orders";

const FORMATS = ".png,.json,.csv,.tsv,.xlsx,.yaml,.yml";

const redraft = (body: DraftOrder) => consult<ResidentDraft>("cast/draft", body);

function DropZone({ take }: { take(drafts: ResidentDraft[]): void }) {
  const [over, setOver] = useState(false);
  const read = async (files: File[]) => {
    for (const file of files) {
      take((await consult<ResidentDraft[]>(withQuery("cast/read", { name: file.name }), file)) ?? []);
    }
  };
  const hover = (event: DragEvent) => {
    event.preventDefault();
    setOver(event.type === "dragover");
  };
  return (
    <label
      className={over ? "drop over" : "drop"}
      onDragOver={hover}
      onDragLeave={hover}
      onDrop={(event) => {
        hover(event);
        void read([...event.dataTransfer.files]);
      }}
    >
      {t("Drop a character card or a spreadsheet here, or choose one")}
      <input
        type="file"
        multiple
        accept={FORMATS}
        onChange={({ target }) => {
          void read([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </label>
  );
}

function ShortForm({ take }: { take(drafts: ResidentDraft[]): void }) {
  const submit = async (fields: FormData, form: HTMLFormElement) => {
    // JSON is YAML too.
    const text = JSON.stringify(Object.fromEntries([...fields].filter(([, value]) => value)));
    const draft = await redraft({ text });
    if (!draft) return;
    take([draft]);
    form.reset();
  };
  return (
    <details>
      <summary>{t("Or describe someone")}</summary>
      <Form className="short-form" onSubmit={submit}>
        <label>
          {t("Their name")}
          <input name="name" required maxLength={100} autoComplete="off" />
        </label>
        <label>
          {t("Their age")}
          <input name="age" type="number" min={0} max={10000} placeholder="30" />
        </label>
        <label>
          {t("Their occupation")}
          <input name="occupation" maxLength={100} autoComplete="off" />
        </label>
        <label>
          {t("Their traits")}
          <input name="traits" maxLength={200} autoComplete="off" />
        </label>
        <label className="wide">
          {t("Who they are, in a sentence or two")}
          <textarea name="background" rows={2} maxLength={2000} />
        </label>
        <button type="submit">{t("Preview")}</button>
      </Form>
    </details>
  );
}

interface PreviewProps {
  first: ResidentDraft;
  done(): void;
}

/** Someone as they would live here. The portrait and the notes on their file outlast each new draft. */
function Preview({ first, done }: PreviewProps) {
  const sectors = useTown((state) => state.maze)?.world.sectors ?? [];
  const [draft, setDraft] = useState(first);
  const [text, setText] = useState(first.text);
  const forTheDay = draft.stay === "day";
  const change = async (changes: Partial<DraftOrder>) => {
    const next = await redraft({ text, for_the_day: forTheDay, ...changes });
    if (!next) return;
    setDraft(next);
    setText(next.text);
  };
  const moveIn = async () => {
    if (await order("add-resident", { text, portrait: first.portrait })) done();
  };
  const place = nameOf(cut(draft.home, 2));
  return (
    <article className="newcomer" aria-label={draft.name}>
      <header>
        <Face
          name={draft.name}
          look={draft.look}
          picture={first.portrait && `data:image/png;base64,${first.portrait}`}
          size={64}
        />
        <div>
          <b>{[draft.name, draft.age, draft.occupation].filter((part) => part !== "").join(", ")}</b>
          <small>{draft.traits}</small>
        </div>
      </header>
      <p>{draft.background}</p>
      <div className="row">
        <select
          aria-label={t("Where they stay")}
          value={cut(draft.home, 2)}
          onChange={(event) => change({ home: event.target.value })}
        >
          {sectors.map(({ address }) => (
            <option key={address} value={address}>
              {nameOf(address)}
            </option>
          ))}
        </select>
        <label className="switch">
          <input
            type="checkbox"
            checked={forTheDay}
            onChange={(event) => change({ home: "", for_the_day: event.target.checked })}
          />
          {t("Only for the day")}
        </label>
      </div>
      <p>
        {forTheDay
          ? t("Leaves town at bedtime.")
          : t(draft.stay ? "Lodges at {place}, without a bed." : "Has a bed at {place}.", { place })}
      </p>
      <ol className="their-day" aria-label={t("Their day")}>
        {draft.day.slice(0, forTheDay ? -1 : undefined).map((part) => (
          <li key={part.start}>
            <time>{clockTime(part.start)}</time> <Emoji glyph={part.emoji} /> {part.activity}{" "}
            <small>{where(part.address)}</small>
          </li>
        ))}
      </ol>
      <ul className="remarks">
        {[...new Set([...first.notes, ...draft.notes])].map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      <details>
        <summary>{t("Their file")}</summary>
        <textarea
          rows={10}
          spellCheck={false}
          aria-label={t("Their file")}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <button type="button" onClick={() => change({})}>
          {t("Preview")}
        </button>
      </details>
      <div className="row">
        <button type="button" className="primary" onClick={moveIn}>
          {t("Move in")}
        </button>
        <button type="button" onClick={done}>
          {t("Discard")}
        </button>
      </div>
    </article>
  );
}

/** From a file or a form to a preview, and from there into the town, one person after another. */
export function Newcomers() {
  const [waiting, setWaiting] = useState<ResidentDraft[]>([]);
  const take = (drafts: ResidentDraft[]) =>
    setWaiting((before) => [...before.filter((old) => drafts.every((d) => d.name !== old.name)), ...drafts]);
  return (
    <>
      <DropZone take={take} />
      <ShortForm take={take} />
      {waiting[0] && (
        <Preview key={waiting[0].text} first={waiting[0]} done={() => setWaiting((all) => all.slice(1))} />
      )}
      {waiting.length > 1 && (
        <p className="quiet">{t("{count} more are waiting.", { count: waiting.length - 1 })}</p>
      )}
    </>
  );
}
