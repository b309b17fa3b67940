import { type ReactNode, useState } from "react";
import { Form } from "../page/parts/Controls";

type Fields = Record<string, string>;

interface Props {
  name: string;
  verb: string;
  untitled?: boolean;
  /** What to ask first, where the order cannot be undone. */
  caution?(fields: Fields): string | false;
  /** Gives the order, with the fields by name, and says whether it was carried out. */
  give(fields: Fields): Promise<boolean>;
  children: ReactNode;
}

/** Fields and one button. What was typed is cleared only if the order was carried out; what was chosen stays. */
export function OrderForm({ name, verb, untitled, caution, give, children }: Props) {
  const [underWay, setUnderWay] = useState(false);
  const submit = async (data: FormData, form: HTMLFormElement) => {
    const fields = Object.fromEntries(data) as Fields;
    const question = !underWay && caution?.(fields);
    if (underWay || (question && !confirm(question))) return;
    setUnderWay(true);
    const done = await give(fields);
    setUnderWay(false);
    for (const field of form.querySelectorAll<HTMLInputElement>("input, textarea")) {
      if (done && field.value === fields[field.name]) field.value = field.defaultValue;
    }
  };
  return (
    <Form className="order" aria-label={name} aria-busy={underWay} onSubmit={submit}>
      {!untitled && <h3>{name}</h3>}
      <div className="row">
        {children}
        {/* Not `disabled`, which would take the keyboard's place away. */}
        <button type="submit" aria-disabled={underWay}>
          {verb}
        </button>
      </div>
    </Form>
  );
}
