/** Hooks that keep a component in step with the server. */

import { useEffect, useState } from "react";
import { runOnScreen, stream, town, useTown } from "../../town/store";
import { moment } from "../../town/visit";
import { ask, type Query, type Refusal, withQuery } from "../../wire/http";

export interface Answer<T> {
  data?: T;
  refusal?: Refusal;
}

interface Asking {
  /** Seconds between one answer and the next question. Without it, the question is asked once. */
  every?: number;
  /** Asks of the run up to its latest moment, whichever moment is on screen. */
  whole?: boolean;
  /** What is asked for may have only just happened, and reaches the run file a moment later. */
  recent?: boolean;
}

/**
 * GETs a route for the run and moment on screen, and again after a leap in time.
 * The last answer stays up meanwhile, unless the question, the run or what may be seen has changed.
 */
export function useAnswer<T>(
  path: string | undefined,
  query: Query = {},
  { every = 0, whole = false, recent = false }: Asking = {},
): Answer<T> {
  const leaps = useTown((state) => (whole ? 0 : state.leaps));
  const run = useTown(runOnScreen);
  const hidden = useTown((state) => state.status?.minds_hidden ?? false);
  const url = path && withQuery(path, query);
  const question = `${run} ${hidden} ${url}`;
  const [answer, setAnswer] = useState<Answer<T> & { question?: string }>({});

  useEffect(() => {
    if (!url) return;
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    let answered: string | undefined;
    let patience = recent ? 5 : 0;
    const load = async () => {
      const shown = { ...moment(), ...(whole && { at: undefined }) };
      const asked = withQuery(url, shown);
      // Only the live run's present changes under the same question.
      const settled = shown.at !== undefined || shown.run !== undefined;
      let again = every;
      try {
        if (answered !== asked || !(settled || document.hidden)) {
          setAnswer({ question, data: await ask<T>(asked, undefined, stop.signal) });
          answered = asked;
        }
      } catch (error) {
        if (stop.signal.aborted) return;
        const refusal = error as Refusal;
        if (refusal.status === 404 && patience-- > 0) {
          timer = setTimeout(load, 1000);
          return;
        }
        const passing = refusal.status === 0 || refusal.status === 429 || refusal.status >= 500;
        setAnswer((last) =>
          passing && last.question === question ? { ...last, refusal } : { question, refusal },
        );
        if (passing) again = 3;
      }
      if (again && !stop.signal.aborted) timer = setTimeout(load, again * 1000);
    };
    // A short wait, so that scrubbing through time asks only for where it ends.
    timer = setTimeout(load, leaps && town().replay ? 200 : 0);
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [url, question, every, whole, recent, leaps]);

  return answer.question === question ? answer : {};
}

/** The stream of bodies, with a new render a few times a second while it changes. */
export function useStream() {
  useTown((state) => state.pulse);
  return stream;
}
