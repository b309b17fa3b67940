import { useState } from "react";
import { useTown } from "../town/store";
import type { ResidentDraft, ResidentFile, SavedTown } from "../wire/generated";
import { withQuery } from "../wire/http";
import { t } from "../words/phrases";
import { Newcomers } from "./Newcomer";
import { OrderForm } from "./OrderForm";
import { consult, order, useConsole } from "./orders";

function SheetEditor({ everyone }: { everyone: string[] }) {
  const [open, setOpen] = useState<{ resident: string; text: string }>();
  const choose = async (resident: string) => {
    const file = resident && (await consult<ResidentFile>(withQuery("cast/file", { name: resident })));
    setOpen(file ? { resident, text: file.text } : undefined);
  };
  const keep = async () => {
    if (open && (await order("edit-resident", open))) setOpen(undefined);
  };
  return (
    <div className="sheet-editor">
      <h3>{t("Edit a resident's sheet")}</h3>
      <select
        aria-label={t("Whose sheet")}
        value={open?.resident ?? ""}
        onChange={(event) => choose(event.target.value)}
      >
        <option value="">{t("Whose sheet")}</option>
        {everyone.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      {open && (
        <>
          <textarea
            rows={14}
            spellCheck={false}
            aria-label={t("Their sheet")}
            value={open.text}
            onChange={(event) => setOpen({ ...open, text: event.target.value })}
          />
          <button type="button" onClick={keep}>
            {t("Save the sheet")}
          </button>
        </>
      )}
    </div>
  );
}

function Departed() {
  const departed = useConsole((state) => state.health?.departed) ?? [];
  const bringBack = async (name: string) => {
    const file = await consult<ResidentFile>(withQuery("cast/file", { name }));
    // As a draft, so that they lodge somewhere if their bed has been taken.
    const draft = file && (await consult<ResidentDraft>("cast/draft", { text: file.text }));
    if (draft) await order("add-resident", { text: draft.text });
  };
  return (
    <div className="row wrap departed">
      {departed.map((name) => (
        <button key={name} type="button" className="chip" onClick={() => bringBack(name)}>
          {t("Bring back {name}", { name })}
        </button>
      ))}
    </div>
  );
}

function SaveTown() {
  const [saved, setSaved] = useState<SavedTown>();
  const save = async ({ name }: Record<string, string>) => {
    const answer = await consult<SavedTown>("cast/save", { name });
    setSaved(answer);
    return Boolean(answer);
  };
  return (
    <>
      <OrderForm name={t("Save the town as a world")} verb={t("Save the town")} give={save}>
        <input
          name="name"
          required
          maxLength={60}
          autoComplete="off"
          aria-label={t("Name of its folder")}
          placeholder={t("Name of its folder")}
        />
      </OrderForm>
      {saved && (
        <p className="saved">
          {t("Saved with {count} residents. Run it with:", { count: saved.residents })}{" "}
          <code>townsfolk --world "{saved.path}"</code>
        </p>
      )}
    </>
  );
}

/** Adds a resident to the running town, edits one or sends one away, and saves them all. */
export function CastCard() {
  const everyone = useTown((state) => state.roster)
    .map((row) => row.name)
    .sort();
  return (
    <section className="card">
      <h2>{t("Residents")}</h2>
      <Newcomers />
      <OrderForm
        name={t("Add a resident: their file, in YAML")}
        verb={t("Add")}
        give={({ text }) => order("add-resident", { text })}
      >
        <textarea
          name="text"
          required
          rows={5}
          spellCheck={false}
          aria-label={t("A resident's file")}
          placeholder={`name: Nora Quill\nhome: (${t("a house with a free bed")})\nbackground: Nora has come to town to write.`}
        />
      </OrderForm>
      <SheetEditor everyone={everyone} />
      <OrderForm
        name={t("Send a resident away")}
        verb={t("Send away")}
        caution={({ resident }) =>
          t("Send {name} away? Their promises are dropped, and their bed is freed.", { name: resident })
        }
        give={({ resident }) => order("send-away", { resident })}
      >
        <select name="resident" required aria-label={t("Who leaves")}>
          <option value="">{t("Who leaves")}</option>
          {everyone.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </OrderForm>
      <Departed />
      <SaveTown />
    </section>
  );
}
