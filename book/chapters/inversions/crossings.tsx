// Chapter 2: inversions as crossing wires, and why a transposition changes their parity.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import {
  Cases,
  CountTag,
  casesOf,
  classes,
  explorable,
  integerSchema,
  type Labels,
  Picture,
  Predict,
  Sentence,
  Stepper,
  setting,
  signed,
  Toggle,
  useBreak,
  type ViewProps,
} from "#kit";
import {
  type FlipData,
  parseList,
  type SwapCase,
  type SwapData,
  type Tangle,
  tangle,
  wiresPicture,
} from "#wasm/inversions";
import "./crossings.css";

const [OPENING, CAN_CHANGE_BY_TWO] = setting<[number[], boolean]>("crossings");
const LENGTH = "a list here has 2 to 9 numbers, each from 0 to 99";
const schema = v.pipe(
  v.object({
    list: v.pipe(
      v.array(integerSchema(0, 99, LENGTH)),
      v.minLength(2, LENGTH),
      v.maxLength(9, LENGTH),
    ),
    swaps: v.pipe(v.array(v.tuple([integerSchema(0, 8), integerSchema(0, 8)])), v.maxLength(500)),
    shown: integerSchema(0, 500),
    /** Breaks the hypothesis: the last entry is made equal to the first. */
    repeat: v.boolean(),
  }),
  v.check(({ list }) => new Set(list).size === list.length, "the numbers must all differ"),
);
type State = v.InferOutput<typeof schema>;

function Ledger({ swap }: { swap: SwapData }): VNode {
  const flip = ({ first, second, change }: FlipData): VNode => (
    <span>
      {first} and {second}: <b>{signed(change)}</b>
    </span>
  );
  return (
    <ul class="crossings-ledger" aria-label="The pairs that changed order">
      <li class="crossings-own">
        {flip(swap.own)}
        <span class="x-label">the swapped pair</span>
      </li>
      {swap.between.map(({ left, right, together }) => (
        <li key={left.second}>
          {flip(left)}
          {flip(right)}
          <span class="x-label">together {signed(together)}</span>
        </li>
      ))}
    </ul>
  );
}

const CASES: Labels<SwapCase> = {
  neighbours: "neighbours",
  middling: "past a middling entry",
  larger: "past a larger one",
  smaller: "past a smaller one",
};

function Remark({ now, swap }: { now: Tangle; swap: SwapData | undefined }): VNode {
  const count = <CountTag count={now.inversions} />;
  if (!swap)
    return (
      <Sentence>
        Each dot is a crossing, and each crossing an inversion: {count}. Pick two entries to swap.
      </Sentence>
    );
  const { own, between, before, tied, keptParity } = swap;
  if (tied)
    return (
      <Sentence tone="broken">
        Swapping {own.first} and {own.second} takes an entry past its equal, and that pair gives 0,
        which the proof does not allow for. The count goes from <CountTag count={before} /> to{" "}
        {count}.{keptParity && " That is a counterexample: the parity has not changed."}
      </Sentence>
    );
  return (
    <Sentence>
      Swapping {own.first} and {own.second} gives {signed(own.change)} for their own pair
      {between.length > 0 && ", and an even amount for each entry between them"}. The count goes
      from <CountTag count={before} /> to {count}.
    </Sentence>
  );
}

function View({ state, set }: ViewProps<State>): VNode {
  const [held, setHeld] = useState<number>();
  useBreak(() => setHeld(undefined));
  const swaps = state.swaps.slice(0, state.shown);
  const now = tangle({ list: state.list, repeat: state.repeat, swaps });
  const { list } = now;
  const last = now.swaps.at(-1);
  const lit = held !== undefined && held < list.length ? [held] : (swaps.at(-1) ?? []);
  const met = now.swaps.flatMap(({ cases }) => cases);

  function pick(place: number): void {
    const first = held !== undefined && held < list.length ? held : undefined;
    setHeld(first === undefined ? place : undefined);
    if (first !== undefined && first !== place)
      set({ swaps: [...swaps, [first, place]], shown: swaps.length + 1 });
  }

  return (
    <>
      <Predict
        question="Can swapping two entries change the count by exactly 2?"
        right={CAN_CHANGE_BY_TWO}
      >
        The change is always odd. Swap some entries, and watch the pairs.
      </Predict>
      <div class="x-columns">
        <div class="crossings-picture" style={{ "--entries": list.length }}>
          <div class="crossings-entries">
            {now.list.map((entry, place) => (
              <button
                key={place}
                type="button"
                class={classes("x-button", lit.includes(place) && "crossings-lit")}
                aria-pressed={place === held}
                onClick={() => pick(place)}
              >
                {entry}
              </button>
            ))}
          </div>
          <Picture svg={wiresPicture(Uint32Array.from(list), Uint32Array.from(lit))} />
        </div>
        <div class="x-stack">
          <Remark now={now} swap={last} />
          {last && <Ledger swap={last} />}
        </div>
      </div>
      <Cases cases={casesOf(CASES, met)} />
      <Toggle
        label="Let an entry be repeated"
        value={state.repeat}
        onChange={(repeat) =>
          set({ repeat, swaps: repeat ? [[0, list.length - 1]] : [], shown: Number(repeat) })
        }
      />
      <Stepper
        label="Swap"
        step={swaps.length}
        last={state.swaps.length}
        pace={900}
        onStep={(shown) => set({ shown }, { merge: "scrub" })}
      />
    </>
  );
}

/** The swaps before the last that is shown, and the list that they give. */
function beforeLastSwap({ list, repeat, swaps, shown }: State): [State["swaps"], string] {
  const earlier = swaps.slice(0, shown).slice(0, -1);
  return [earlier, tangle({ list, repeat, swaps: earlier }).list.join(" ")];
}

export default explorable<State>({
  version: 1,
  schema,
  initial: () => ({ list: OPENING, swaps: [], shown: 0, repeat: false }),
  paste: {
    noun: "list",
    example: "4 1 7 3 9 2",
    apply: (text) => ({ list: [...parseList(text)], swaps: [], shown: 0, repeat: false }),
  },
  // The proof is about the last swap. It picks one entry, and then one of those after it.
  proof: {
    tell(state) {
      const [, input] = beforeLastSwap(state);
      const [left, right] = state.swaps.slice(0, state.shown).at(-1)?.toSorted() ?? [];
      return left === undefined || !right ? { input } : { input, picks: [left, right - left - 1] };
    },
    take({ input, picks: [left = 0, gap = 0] }, state) {
      const [earlier, before] = beforeLastSwap(state);
      const swap: [number, number] = [left, left + gap + 1];
      if (input === before) return { swaps: [...earlier, swap], shown: earlier.length + 1 };
      return { list: [...parseList(input)], swaps: [swap], shown: 1, repeat: false };
    },
  },
  View,
});
