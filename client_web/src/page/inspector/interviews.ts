/** Interviews outlive the tab that they were begun in. */

import { create } from "zustand";
import { runOnScreen, useTown } from "../../town/store";
import { moment } from "../../town/visit";
import type { InterviewAnswer } from "../../wire/generated";
import { ask, type Refusal, residentPath, withQuery } from "../../wire/http";

const MAX_KEPT = 20;

interface Interview {
  question: string;
  answers: (InterviewAnswer & { key: number })[];
  waiting?: { since: number; stop(): void };
  refusal?: Refusal;
}

const NEW: Interview = { question: "", answers: [] };
const useInterviews = create<Record<string, Interview>>(() => ({}));

export function useInterview(name: string) {
  const key = `${useTown(runOnScreen)} ${name}`;
  const interview = useInterviews((all) => all[key] ?? NEW);
  const change = (changes: (before: Interview) => Partial<Interview>) =>
    useInterviews.setState(({ [key]: before = NEW }) => ({ [key]: { ...before, ...changes(before) } }));
  const put = async () => {
    const [{ question, waiting }, asking] = [interview, new AbortController()];
    if (waiting) return;
    change(() => ({ waiting: { since: Date.now(), stop: () => asking.abort() }, refusal: undefined }));
    try {
      const path = withQuery(`${residentPath(name)}/interview`, moment());
      const answer = await ask<InterviewAnswer>(path, { question }, asking.signal);
      change((before) => ({
        answers: [{ ...answer, key: performance.now() }, ...before.answers].slice(0, MAX_KEPT),
        question: before.question === question ? "" : before.question,
      }));
    } catch (error) {
      if (!asking.signal.aborted) change(() => ({ refusal: error as Refusal }));
    }
    change(() => ({ waiting: undefined }));
  };
  return { ...interview, put, setQuestion: (question: string) => change(() => ({ question })) };
}
