// The parts that make an explorable a proof rather than a toy.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Count } from "#core";
import { Button } from "./controls";
import { type Options, optionsOf } from "./explorable";
import { classes } from "./text";

interface SentenceProps {
  children: ComponentChildren;
  /** "broken" is for a counterexample, "done" for a finished argument. */
  tone?: "broken" | "done" | undefined;
}

/** The proof's sentence with the current numbers. A screen reader announces each change. */
export function Sentence({ children, tone }: SentenceProps): VNode {
  return (
    <div class={classes("x-sentence", tone && `x-${tone}`)} role="status">
      {children}
    </div>
  );
}

interface ParityProps {
  odd: boolean;
  children?: ComponentChildren;
}

/** The word "even" or "odd", after a count if one is given. */
export function ParityTag({ odd, children }: ParityProps): VNode {
  const word = odd ? "odd" : "even";
  return (
    <span class={`x-parity x-${word}`}>
      {children !== undefined && <>{children} · </>}
      {word}
    </span>
  );
}

export function CountTag({ count }: { count: Count }): VNode {
  return <ParityTag odd={count.odd}>{count.value}</ParityTag>;
}

interface CasesProps {
  label?: string;
  cases: readonly { name: string; met: boolean; now?: boolean }[];
}

/** The cases of a proof, ticked off as the reader meets them. */
export function Cases({ label = "Cases met", cases }: CasesProps): VNode {
  return (
    <div class="x-cases">
      <span class="x-label">{label}</span>
      <ul aria-label={label}>
        {cases.map(({ name, met, now }) => (
          <li key={name} class={classes(met && "x-met", now && "x-now")}>
            {name}
            <span class="x-spoken">{met ? " (met)" : " (not yet)"}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** For `Cases`: one for each option, of which those in `now` are the present ones. */
export function casesOf<Id extends string>(
  options: Options<Id>,
  met: readonly (Id | undefined)[],
  now: readonly (Id | undefined)[] = [],
): CasesProps["cases"] {
  return optionsOf<Id>(options).map(([id, name]) => ({
    name,
    met: met.includes(id),
    now: now.includes(id),
  }));
}

const YES_OR_NO = [
  [true, "Yes"],
  [false, "No"],
] as const;

interface PredictProps<Value> {
  question: string;
  /** Yes and No, unless others are given. */
  options?: Options<NoInfer<Value>>;
  /** From a scene, and never written in the page. */
  right: Value;
  /** The reason, shown after any guess. */
  children: ComponentChildren;
}

/** A question to guess at first. It gates nothing, and starts afresh when it changes. */
export function Predict<Value>(props: PredictProps<Value>): VNode {
  const { question, right, children } = props;
  const options = optionsOf<unknown>(props.options ?? YES_OR_NO);
  const [guess, setGuess] = useState<{ question: string; index: number }>();
  const index = guess?.question === question ? guess.index : undefined;
  return (
    <details class="x-predict">
      <summary>Predict first</summary>
      <div class="x-row">
        <span>{question}</span>
        {options.map(([, option], at) => (
          <Button
            key={option}
            pressed={at === index}
            onClick={() => setGuess({ question, index: at })}
          >
            {option}
          </Button>
        ))}
      </div>
      <div aria-live="polite">
        {index !== undefined && (
          <>
            <b>{options[index]?.[0] === right ? "Right." : "Not so."}</b> {children}
          </>
        )}
      </div>
    </details>
  );
}

/** A figure with its name beneath. */
export function Stat({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="x-stat" data-stat={label}>
      <b>{children}</b> <span class="x-label">{label}</span>
    </div>
  );
}
