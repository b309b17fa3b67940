/** Hooks that keep a component in step with the server. */

import { useEffect, useState } from "react";
import { stream, useTown } from "../../town/store";
import { moment } from "../../town/visit";
import { ask, type Query, type Refusal, withQuery } from "../../wire/http";

export interface Answer<T> {
  data?: T;
  refusal?: Refusal;
}

/**
 * GETs a route for the run and moment on screen: again after a leap in time, and every `refresh`
 * seconds while the clock moves. The last answer stays up meanwhile, unless the question changed.
 */
export function useAnswer<T>(path: string | undefined, query: Query = {}, refresh = 0): Answer<T> {
  const leaps = useTown((state) => state.leaps);
  const run = useTown((state) => state.replay?.run || state.liveRun);
  const url = path && withQuery(path, query);
  const question = `${run} ${url}`;
  const [answer, setAnswer] = useState<Answer<T> & { question?: string }>({});

  // biome-ignore lint/correctness/useExhaustiveDependencies: a leap in time is a reason to ask again.
  useEffect(() => {
    if (!url) return;
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    let answeredAt: number | undefined;
    const load = async () => {
      const { replay } = useTown.getState();
      const fresh =
        answeredAt !== undefined && (document.hidden || (replay && answeredAt === stream.clock.time));
      let again = refresh;
      try {
        const askedAt = stream.clock.time;
        if (!fresh)
          setAnswer({ question, data: await ask<T>(withQuery(url, moment()), undefined, stop.signal) });
        if (!fresh) answeredAt = askedAt;
      } catch (error) {
        if (stop.signal.aborted) return;
        const refusal = error as Refusal;
        const passing = refusal.status === 0 || refusal.status === 429 || refusal.status >= 500;
        setAnswer((last) =>
          passing && last.question === question ? { ...last, refusal } : { question, refusal },
        );
        if (passing) again ||= 3;
      }
      if (again && !stop.signal.aborted) timer = setTimeout(load, again * 1000);
    };
    // A short wait, so that scrubbing through time asks only for where it ends.
    timer = setTimeout(load, useTown.getState().replay ? 120 : 0);
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [url, question, refresh, leaps]);

  return answer.question === question ? answer : {};
}

/** The stream of bodies, with a new render a few times a second while it changes. */
export function useStream() {
  useTown((state) => state.pulse);
  return stream;
}

/** A value once it has stopped changing, so that typing asks one question rather than one a letter. */
export function useSettled<T>(value: T, ms = 350): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return settled;
}
