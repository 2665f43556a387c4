// Chapter 5: twin letters give one picture four boards, two of each parity.
import type { VNode } from "preact";
import * as v from "valibot";
import { play } from "#core";
import {
  BoardView,
  Button,
  classes,
  explorable,
  JourneyStepper,
  journeyEntries,
  journeyFrom,
  type Labels,
  More,
  onward,
  ParityTag,
  Predict,
  Sentence,
  setting,
  shownMoves,
  type TileLook,
  Toggle,
  type ViewProps,
} from "#kit";
import {
  type Exchanged,
  type LoydSetting,
  parseLettered,
  rate,
  type Spelling,
  type SpellingStatus,
} from "#wasm/loyd";
import { ShortestSolution } from "./ShortestSolution";
import "./rate.css";
import "./untold.css";

const SETTING = setting<LoydSetting>("rate");
const NAMES: Labels<Exchanged> = {
  neither: "Neither pair",
  as: "The As",
  rs: "The Rs",
  both: "Both pairs",
};
const STATUSES: Labels<SpellingStatus> = {
  reached: "✓ reached",
  reachable: "can be reached",
  "out-of-reach": "out of reach",
  "not-counted": "does not count",
};

const schema = v.object({
  ...journeyEntries(4, 4),
  /** Breaks the hypothesis: the twins can be told apart, so only one board counts. */
  distinct: v.boolean(),
  /** Whether the reader has asked to see the boards that spell the message. */
  told: v.boolean(),
});
type State = v.InferOutput<typeof schema>;

const face = (tile: number): string => SETTING.letters[tile]?.letter ?? "";
const twin = (tile: number): number | undefined => SETTING.letters[tile]?.twin;
const isOpen = ({ status }: Spelling): boolean => status === "reached" || status === "reachable";
const look = (tile: number): TileLook =>
  face(tile) === "R" ? "mark" : face(tile) === "A" ? "alt" : undefined;

function View({ state, set, bind }: ViewProps<State>): VNode {
  const made = shownMoves(state);
  const board = play(state.start, made);
  const { odd, spellings, open } = rate(board, state.distinct);
  const reached = spellings.find(({ status }) => status === "reached");

  const told = state.told || state.distinct;

  function outlook(): string {
    if (reached)
      return `It spells the message. Exchanged: ${NAMES[reached.exchanged].replace(/^./, (letter) => letter.toLowerCase())}.`;
    if (!told) return "Can you make it read RATE YOUR MIND PAL?";
    if (open === 0)
      return "With the twins told apart, the one goal has the other parity. This is Loyd's wager again.";
    return state.distinct
      ? "So is the one goal."
      : `Four boards spell the message, and ${open} of them have this parity.`;
  }

  return (
    <>
      <Predict
        question="How many pairs of equal letters change places between PLA and PAL?"
        options={[0, 1, 2]}
        right={SETTING.pairsExchanged}
      >
        A and L make one swap, and one more makes the total even.
      </Predict>
      <div class={classes("x-columns", !told && !reached && "loyd-untold")}>
        <BoardView
          board={board}
          cell={3.5}
          face={face}
          look={told ? look : undefined}
          badge={(tile) => (state.distinct || reached) && twin(tile)}
          onMove={(more) => set(onward(state, more))}
        />
        <div class="x-stack">
          <Sentence tone={reached ? "done" : open === 0 ? "broken" : undefined}>
            The board is <ParityTag odd={odd} />. {outlook()}
          </Sentence>
          <div class="x-row">
            {!told && <Button onClick={() => set({ told: true })}>Show how</Button>}
          </div>
        </div>
      </div>
      <div class="rate-spellings" hidden={!told}>
        {spellings.map((spelling) => (
          <div key={spelling.exchanged} class={classes(spelling === reached && "rate-reached")}>
            <BoardView
              board={spelling.goal}
              label={NAMES[spelling.exchanged]}
              cell={1.9}
              face={(tile) => `${face(tile)}${["", "₁", "₂"][twin(tile) ?? 0]}`}
              look={isOpen(spelling) ? look : () => "dim"}
            />
            <span>
              {NAMES[spelling.exchanged]} <ParityTag odd={spelling.odd} />
            </span>
            <span class="x-label">{STATUSES[spelling.status]}</span>
            <ShortestSolution
              text="Show the way"
              label={`Show the way: ${NAMES[spelling.exchanged]}`}
              start={board}
              goal={spelling.goal}
              disabled={!isOpen(spelling)}
              onFound={(more) => set({ ...onward(state, more), shown: made.length })}
            />
          </div>
        ))}
      </div>
      <JourneyStepper state={state} set={set} />
      <More changed={state.distinct}>
        <Toggle label="The twins differ" {...bind("distinct")} />
      </More>
    </>
  );
}

export default explorable<State>({
  version: 2,
  schema,
  migrate: (_version, state) => Object.assign({ told: true }, state),
  initial: () => ({ ...journeyFrom(SETTING.start), distinct: false, told: false }),
  paste: {
    example: "RATE\nYOUR\nMIND\nP_LA",
    isRaw: true,
    apply: (text) => journeyFrom(parseLettered(text)),
  },
  View,
});
