import type { ReactNode } from "react";
import { Form } from "../page/parts/Controls";

interface Props {
  name: string;
  verb: string;
  untitled?: boolean;
  /** Gives the order, with the fields by name, and says whether it was carried out. */
  give(fields: Record<string, string>): Promise<boolean>;
  children: ReactNode;
}

/** Fields and one button. What was typed is cleared only if the order was carried out. */
export function OrderForm({ name, verb, untitled, give, children }: Props) {
  const submit = async (fields: FormData, form: HTMLFormElement) => {
    if (await give(Object.fromEntries(fields) as Record<string, string>)) form.reset();
  };
  return (
    <Form className="order" aria-label={name} onSubmit={submit}>
      {!untitled && <h3>{name}</h3>}
      <div className="row">
        {children}
        <button type="submit">{verb}</button>
      </div>
    </Form>
  );
}
