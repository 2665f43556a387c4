import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { type Binding, type Options, optionsOf } from "./explorable";
import { useIsShown } from "./More";
import { classes } from "./text";

interface ButtonProps {
  onClick(): void;
  children: ComponentChildren;
  primary?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  /** Whether what it opens is open. */
  expanded?: boolean;
  /** Ignores the second click of a double click, which would undo or confirm the first. */
  single?: boolean;
  /** The spoken name, where the face is a symbol. */
  label?: string;
  /** Page Down presses the explorable's "next" button, and Page Up its "back". */
  clicker?: "next" | "back";
}

export function Button(props: ButtonProps): VNode | null {
  if (!useIsShown("buttons", props.label ?? props.children)) return null;
  // A truly disabled button would drop the keyboard's focus.
  return (
    <button
      type="button"
      class={classes("x-button", props.primary && "x-primary")}
      aria-disabled={props.disabled || undefined}
      aria-pressed={props.pressed}
      aria-expanded={props.expanded}
      aria-label={props.label}
      title={props.label}
      data-clicker={props.clicker}
      onClick={({ detail: clicks }) =>
        props.disabled || (props.single && clicks > 1) || props.onClick()
      }
    >
      {props.children}
    </button>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value | undefined;
  options: Options<NoInfer<Value>>;
  onChange(value: Value): void;
}

// Preact's own ids start afresh in each explorable, which would join their radio groups.
let choicesMade = 0;

/** One of a few, as radio buttons that look like a row of keys. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>): VNode | null {
  const [name] = useState(() => `choice-${choicesMade++}`);
  if (!useIsShown(props.label)) return null;
  return (
    <div class="x-choice" role="radiogroup" aria-label={props.label}>
      <span class="x-label">{props.label}</span>
      <span class="x-options">
        {optionsOf<Value>(props.options).map(([value, text]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{text}</span>
          </label>
        ))}
      </span>
    </div>
  );
}

interface ToggleProps extends Binding<boolean> {
  label: string;
}

export function Toggle({ label, value, onChange }: ToggleProps): VNode | null {
  if (!useIsShown("toggles", label)) return null;
  return (
    <label class="x-toggle">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{label}</span>
    </label>
  );
}

interface SliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  /** How the value reads, if not as a bare number. */
  text?: string;
  onChange(value: number): void;
}

export function Slider({ label, value, min, max, text, onChange }: SliderProps): VNode | null {
  if (!useIsShown(label)) return null;
  return (
    <label class="x-slider">
      <span class="x-label">{label}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={text}
        min={min}
        max={max}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <span class="x-slider-value">{text ?? value}</span>
    </label>
  );
}
