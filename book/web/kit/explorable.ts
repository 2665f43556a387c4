import type { FunctionComponent } from "preact";
import * as v from "valibot";
import { type BoardData, type GoalName, goalBoard, scramble } from "#core";

/**
 * Changes some keys of the state. Pass a function if working them out can throw: the reader then
 * sees the message. Changes in a row with the same `merge` tag are undone as one.
 * A quiet change is not one to undo.
 */
export type SetState<State> = (
  change: Partial<State> | (() => Partial<State>),
  options?: { merge?: string; isQuiet?: boolean },
) => void;

/** What a `Choice` or a `Toggle` shows, and what it tells of a change. */
export interface Binding<Value> {
  value: Value;
  onChange(value: Value): void;
}

export interface ViewProps<State> {
  state: State;
  set: SetState<State>;
  /** Ties a control to one key of the state. A change to it also sets the keys in `others`. */
  bind<Key extends keyof State>(key: Key, others?: Partial<State>): Binding<State[Key]>;
}

/** What a guided proof is told about. Its `picks` answer the proof's questions. */
export interface Told {
  input: string;
  picks?: number[];
}

export interface Explorable<State> {
  /** Links carry this. Raise it when old states no longer fit, and give `migrate`. */
  version: number;
  /** Every state passes through this, so it is where limits on size belong. */
  schema: v.GenericSchema<unknown, State>;
  initial(): State;
  migrate?(version: number, state: unknown): unknown;
  /** The box for the reader's own input. `apply` throws to refuse it. */
  paste?: {
    /** What is pasted, if not a "board". */
    noun?: string;
    example: string;
    /** Whether `apply` reads a board in its own way, and so must have the text as it was typed. */
    isRaw?: boolean;
    apply(text: string, state: State): Partial<State>;
  };
  /** Makes it one with the guided proof of the statement that it serves. */
  proof?: {
    /** Nothing leaves the proof its own example. So does throwing, whose reason is shown. */
    tell(state: State): Told | undefined;
    /** The reader has played on the proof's picture, or given it another input. */
    take(told: Required<Told>, state: State): Partial<State>;
  };
  View: FunctionComponent<ViewProps<State>>;
}

export function explorable<State extends object>(definition: Explorable<State>): Explorable<State> {
  return definition;
}

/** What the chapter's `values` gave to `out.setting` for this kind, when the book was built. */
export function setting<Setting>(kind: string): Setting {
  const root = document.querySelector<HTMLElement>(`[data-explorable="${kind}"]`);
  if (!root?.dataset.setting) throw new Error(`its chapter computes no setting for ${kind}`);
  return JSON.parse(root.dataset.setting, (_, value) => value ?? undefined);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function integerSchema(
  least: number,
  most: number,
  message?: string,
): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least, message), v.maxValue(most, message));
}

/** The shape of a board. The core checks its tiles whenever it is used. */
export function boardSchema(longestSide: number, shortestSide = 1): v.GenericSchema<BoardData> {
  const message = `this explorable takes sides from ${shortestSide} to ${longestSide}`;
  const side = integerSchema(shortestSide, longestSide, message);
  return v.object({ rows: side, cols: side, tiles: v.array(integerSchema(0, 2 ** 24)) });
}

/** The blank's steps, one letter each. */
export function movesSchema(most = 5000): v.GenericSchema<string> {
  const message = `this explorable keeps at most ${most} moves`;
  return v.pipe(v.string(), v.regex(/^[ULRD]*$/, "not moves"), v.maxLength(most, message));
}

/**
 * Each id that links may hold, with the words that stand for it on the screen. The words may be
 * changed; the ids may not.
 */
export type Labels<Id extends string> = Readonly<Record<Id, string>>;

export function idsOf<Id extends string>(labels: Labels<Id>): Id[] {
  return Object.keys(labels) as Id[];
}

/** A table of labels, or a list. In a list, a value that has no words beside it is shown as it is. */
export type Options<Value> =
  Labels<Extract<Value, string>> | readonly (Value | readonly [Value, string])[];

export function optionsOf<Value>(options: Options<Value>): [Value, string][] {
  const list = Array.isArray(options) ? options : Object.entries(options);
  return list.map((option) =>
    Array.isArray(option) ? [option[0], option[1]] : [option, `${option}`],
  );
}

export const GOAL_LABELS: Labels<GoalName> = {
  last: "blank last",
  first: "blank first",
  spiral: "spiral",
};

/** A seed for the core, which has no randomness of its own. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** A random board that can reach the goal. */
export function shuffled(rows: number, cols: number, goal: GoalName = "last"): BoardData {
  return scramble(goalBoard(rows, cols, goal), freshSeed());
}
