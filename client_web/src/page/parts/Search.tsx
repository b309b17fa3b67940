import { Search as Glass } from "lucide-react";
import { MAX_LINE } from "../../wire/generated";
import { t } from "../../words/phrases";
import { Form, IconButton } from "./Controls";

interface Props {
  label: string;
  example: string;
  asked: string;
  ask(words: string): void;
}

/** Asks on Enter rather than on every letter, because each question costs the server an embedding. */
export function Search({ label, example, asked, ask }: Props) {
  return (
    <Form className="tools" onSubmit={(fields) => ask(String(fields.get("words")).trim())}>
      <input
        name="words"
        type="search"
        defaultValue={asked}
        maxLength={MAX_LINE}
        autoComplete="off"
        aria-label={label}
        placeholder={example}
        onChange={(event) => event.target.value || ask("")}
      />
      <IconButton icon={Glass} label={t("Search")} type="submit" />
    </Form>
  );
}
