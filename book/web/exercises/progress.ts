// The reader's answers, kept in the browser. They gate nothing.
import * as v from "valibot";
import { announceChange } from "./changes";

const KEY = "fifteen-course.progress";
/** Where a record that cannot be read is put aside, so that saving never destroys it. */
const UNREADABLE_KEY = `${KEY}.unreadable`;

export const attempt = v.object({ given: v.string(), right: v.boolean() });
const record = v.object({ version: v.literal(1), answers: v.record(v.string(), attempt) });

export type Attempt = v.InferOutput<typeof attempt>;

export interface Progress {
  answers: Record<string, Attempt>;
  trouble?: string;
}

const NO_STORAGE = "This browser is not saving your answers, but they are still checked.";

export function loadProgress(): Progress {
  let text: string | null;
  try {
    text = localStorage.getItem(KEY);
  } catch {
    return { answers: {}, trouble: NO_STORAGE };
  }
  try {
    return { answers: text === null ? {} : v.parse(record, JSON.parse(text)).answers };
  } catch {
    return { answers: {}, trouble: "Your saved answers could not be read, so these start afresh." };
  }
}

/** Whether this very code has passed the check of the exercise or turn with this name. */
export function hasPassed({ name, code }: { name: string; code: string }): boolean {
  const attempt = loadProgress().answers[`code/${name}`];
  return !!attempt?.right && attempt.given === code;
}

/** A right answer is never replaced by a wrong one. Returns a message if saving fails. */
export function saveAttempt(id: string, latest: Attempt): string | undefined {
  const { answers, trouble } = loadProgress();
  if (answers[id]?.right && !latest.right) return undefined;
  try {
    if (trouble) localStorage.setItem(UNREADABLE_KEY, localStorage.getItem(KEY) ?? "");
    localStorage.setItem(
      KEY,
      JSON.stringify({ version: 1, answers: { ...answers, [id]: latest } }),
    );
    announceChange();
    return undefined;
  } catch {
    return NO_STORAGE;
  }
}

export function forgetProgress(): void {
  try {
    localStorage.removeItem(KEY);
    announceChange();
  } catch {
    // Without storage there is nothing to forget.
  }
}
