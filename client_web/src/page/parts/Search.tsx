import { Search as Glass } from "lucide-react";
import { useEffect, useRef } from "react";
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
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (box.current) box.current.value = asked;
  }, [asked]);
  return (
    <Form className="tools" onSubmit={(fields) => ask(String(fields.get("words")).trim())}>
      <input
        ref={box}
        name="words"
        type="search"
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
