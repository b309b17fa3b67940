import { type ReactNode, useState } from "react";
import { useTown } from "../../town/store";
import type { Query } from "../../wire/http";
import { t } from "../../words/phrases";
import { useAnswer } from "./answers";
import { Awaiting } from "./Controls";

const PAGE = 40;

interface Props<T> {
  path: string;
  query: Query;
  children(page: T): ReactNode;
}

/** A list that the server gives the latest first, a page at a time. The first page keeps itself fresh. */
export function Pages<T extends { before: number | null }>(props: Props<T>) {
  return <Book key={JSON.stringify([props.path, props.query])} {...props} />;
}

function Book<T extends { before: number | null }>({ path, query, children }: Props<T>) {
  // A leap in time turns back to the first page, which is of the moment on screen.
  const leaps = useTown((state) => state.leaps);
  const [pages, setPages] = useState({ leaps, turned: [] as number[] });
  const turned = pages.leaps === leaps ? pages.turned : [];
  const setTurned = (turned: number[]) => setPages({ leaps, turned });
  const before = turned.at(-1);
  const answer = useAnswer<T>(path, { ...query, before, limit: PAGE }, { every: turned.length ? 0 : 2 });
  const older = answer.data?.before ?? null;
  return (
    <div className="scroll" key={before}>
      <Awaiting answer={answer}>{children}</Awaiting>
      <div className="row pages">
        {turned.length > 0 && (
          <button type="button" className="chip" onClick={() => setTurned(turned.slice(0, -1))}>
            {t("Newer")}
          </button>
        )}
        {older !== null && (
          <button type="button" className="chip" onClick={() => setTurned([...turned, older])}>
            {t("Older")}
          </button>
        )}
      </div>
    </div>
  );
}
