import { nameOf } from "../../town/maze";
import { show, town, useTown } from "../../town/store";
import { speak } from "../../town/visit";
import { t } from "../../words/phrases";
import { Form, Modal } from "../parts/Controls";

const one = (thing: string) =>
  town().language === "en" ? `${/^[aeiou]/i.test(thing) ? "an" : "a"} ${thing}` : thing;

function Choice({ name, label, options }: { name: string; label: string; options: string[] }) {
  return (
    <select name={name} aria-label={label}>
      {options.map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
}

/** Requests in the plain words that any model understands. Each is said aloud, and may be refused. */
export function Favour({ resident }: { resident: string }) {
  const { maze, roster, bag } = useTown();
  const ask = (text: string) => {
    speak({ kind: "line", text }, resident);
    show();
  };
  const form = (
    verb: string,
    words: (fields: Record<string, string>) => string,
    ...fields: React.ReactNode[]
  ) => (
    <Form
      className="row wrap favour"
      aria-label={verb}
      onSubmit={(given) => ask(words(Object.fromEntries(given) as Record<string, string>))}
    >
      {fields}
      <button type="submit">{verb}</button>
    </Form>
  );
  const open = new Set(
    maze?.world.arenas.filter((arena) => arena.public).map(({ address }) => address.split(":")[1]),
  );
  const places =
    maze?.world.sectors.map(({ address }) => nameOf(address)).filter((name) => open.has(name)) ?? [];
  const people = roster.map(({ name }) => name).filter((name) => name !== resident);
  const wares = Object.keys(maze?.world.wares ?? {});
  const carried = [...new Set(bag?.carrying.map(({ name }) => name))];
  const busy = bag?.tasks.some((task) => task.resident === resident && task.state === "open");
  const place = <Choice key="place" name="place" label={t("Place")} options={places} />;
  const person = <Choice key="name" name="name" label={t("Person")} options={people.sort()} />;
  const thing = (options: string[]) => (
    <Choice key="thing" name="thing" label={t("Thing")} options={options} />
  );
  return (
    <Modal title={t("Ask {name}", { name: resident })}>
      <div className="row wrap">
        {[t("Follow me."), t("Wait here."), ...(busy ? [t("You can stop now.")] : [])].map((line) => (
          <button key={line} type="button" onClick={() => ask(line)}>
            {line}
          </button>
        ))}
      </div>
      {places.length > 0 && form(t("Take me there"), (fields) => t("Take me to {place}.", fields), place)}
      {places.length > 0 && form(t("Go there"), (fields) => t("Go to {place}.", fields), place)}
      {wares.length > 0 &&
        form(
          t("Bring me one"),
          (fields) => t("Bring me {thing}.", { thing: one(fields.thing) }),
          thing(wares),
        )}
      {carried.length > 0 &&
        people.length > 0 &&
        form(
          t("Take it to them"),
          (fields) => t("Take this {thing} to {name}.", fields),
          thing(carried),
          person,
        )}
      {people.length > 0 && (
        <details>
          <summary>{t("Send a message")}</summary>
          {form(
            t("Send"),
            ({ name, text }) =>
              t("Tell {name}: {text}, and come back with the answer.", {
                name,
                text: text.replace(/[.。\s]+$/, ""),
              }),
            person,
            <input
              key="text"
              name="text"
              required
              maxLength={180}
              autoComplete="off"
              aria-label={t("Message")}
              placeholder={t("Message")}
            />,
          )}
        </details>
      )}
    </Modal>
  );
}
