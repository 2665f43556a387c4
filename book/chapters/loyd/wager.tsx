// Chapter 5: an attempt on Loyd's board, with the invariant drawn flat beneath it.
import type { VNode } from "preact";
import * as v from "valibot";
import { type BoardReading, parseBoard } from "#core";
import {
  BoardView,
  Button,
  Cases,
  Choice,
  classes,
  explorable,
  idsOf,
  integerSchema,
  JourneyStepper,
  journeyEntries,
  journeyFrom,
  type Labels,
  More,
  onward,
  ParityTag,
  Predict,
  plural,
  Sentence,
  setting,
  shownMoves,
  Toggle,
  type ViewProps,
} from "#kit";
import { type LoydSetting, type WagerGoal, wager } from "#wasm/loyd";
import { ShortestSolution } from "./ShortestSolution";
import "./untold.css";
import "./wager.css";

const GOALS: Labels<WagerGoal> = {
  wager: "in order",
  first: "blank first",
  turned: "quarter turn",
  magic: "magic square",
};

const LOYDS = setting<LoydSetting>("wager").start;

const schema = v.object({
  ...journeyEntries(4, 4),
  goal: v.picklist(idsOf(GOALS)),
  /** Breaks the hypothesis: after this many moves, 14 and 15 are lifted out and exchanged. */
  cheat: v.nullable(integerSchema(0, 5000)),
  /** Whether the reader has asked how the goal's parity compares. */
  told: v.boolean(),
});
type State = v.InferOutput<typeof schema>;

interface TraceProps {
  /** The start, then the board after each number of moves. They differ only by a cheat. */
  readings: BoardReading[];
  shown: number;
  /** Missing until the reader asks, and for magic squares, which have both parities. */
  goalIsOdd: boolean | undefined;
}

function Trace({ readings, shown, goalIsOdd }: TraceProps): VNode {
  const x = (index: number): string => `${(100 * index) / Math.max(readings.length - 1, 24)}`;
  const most = Math.max(12, ...readings.map(({ sum }) => sum));
  const points = (y: (reading: BoardReading) => number): string =>
    readings.map((reading, index) => `${x(index)},${y(reading)}`).join(" ");
  const level = (odd: boolean): number => (odd ? 25 : 75);
  const lane = (name: string, content: VNode): VNode => (
    <svg
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      role="img"
      aria-label={`${name}, move by move`}
    >
      <path class="wager-now" d={`M${x(shown + 1)} 0V100`} />
      {content}
    </svg>
  );
  return (
    <div class="wager-trace">
      <span class="x-label">
        inversions
        <br />+ 3 × rows below
      </span>
      {lane("The sum", <polyline points={points(({ sum }) => 96 - (92 * sum) / most)} />)}
      <span class="x-label wager-levels">
        <span>{goalIsOdd && "goal: "}odd</span>
        <span>{goalIsOdd === false && "goal: "}even</span>
      </span>
      {lane(
        "Its parity",
        <>
          {goalIsOdd !== undefined && <path class="wager-goal" d={`M0 ${level(goalIsOdd)}H100`} />}
          <polyline class="wager-parity" points={points(({ odd }) => level(odd))} />
        </>,
      )}
    </div>
  );
}

function View({ state, set, bind }: ViewProps<State>): VNode {
  const { start, moves, cheat, told } = state;
  const isMagic = state.goal === "magic";
  const made = shownMoves(state);
  const scene = wager(start, moves, { goal: state.goal, shown: made.length, cheat });
  const { board, cheated, won } = scene;
  const { inversions, rowsBelow, sum, odd } = scene.now;
  // A new move drops the moves not shown, and a cheat among them.
  const goOn = (more: string): Partial<State> => ({
    ...onward(state, more),
    cheat: cheated ? cheat : null,
  });

  function outlook(): string {
    if (won) return cheated ? "Done, but not by sliding alone." : "Done!";
    if (cheated) return "The swap was not a move, and it changed the parity.";
    if (!told) return "";
    if (isMagic) return "There are magic squares of both parities.";
    return scene.reachable
      ? "The goal has the same parity."
      : "The goal has the other parity, and no move changes that.";
  }

  return (
    <>
      <Predict
        question={`Can the start reach the goal "${GOALS[state.goal]}"?`}
        right={scene.startReaches}
      >
        {isMagic ? "There are magic squares of both parities." : "Compare the two parities."}
      </Predict>
      <div class={classes("x-columns", !told && "loyd-untold")}>
        <BoardView
          board={board}
          cell={3.5}
          look={(tile) => (tile >= 14 ? "mark" : undefined)}
          onMove={(more) => set(goOn(more))}
        />
        <div class="x-stack">
          <div class="wager-aim">
            <span class="x-label">Goal</span>
            {isMagic ? (
              "any board whose rows, columns and diagonals all add up to 30"
            ) : (
              <BoardView board={scene.goal} label="Goal" cell={1.7} />
            )}
          </div>
          <Sentence tone={cheated ? "broken" : won ? "done" : undefined}>
            After {plural(made.length, "move")}: {inversions} + 3 × {rowsBelow} ={" "}
            <ParityTag odd={odd}>{sum}</ParityTag>. {outlook()}
          </Sentence>
          <div class="x-row">
            <Button disabled={told} onClick={() => set({ told: true })}>
              Compare the parities
            </Button>
            <Toggle
              label="Cheat: swap 14 and 15"
              value={cheated}
              onChange={(on) => set({ cheat: on ? made.length : null })}
            />
          </div>
        </div>
      </div>
      <Trace
        readings={scene.readings}
        shown={made.length}
        goalIsOdd={told && !isMagic ? scene.goalIsOdd : undefined}
      />
      <Cases
        cases={[
          { name: "a move across", met: /[LR]/.test(made) },
          { name: "a move up or down", met: /[UD]/.test(made) },
        ]}
      />
      <JourneyStepper state={state} set={set} />
      <More changed={state.goal !== "wager"}>
        <Choice label="Goal" options={GOALS} {...bind("goal", { told: false })} />
        <ShortestSolution
          start={board}
          goal={isMagic ? "magic" : scene.goal}
          onUnreachable={() => set({ told: true })}
          onFound={(more) => set({ ...goOn(more), shown: made.length })}
        />
      </More>
    </>
  );
}

export default explorable<State>({
  version: 2,
  schema,
  migrate: (_version, state) => Object.assign({ told: true }, state),
  initial: () => ({
    ...journeyFrom(LOYDS),
    goal: "wager",
    cheat: null,
    told: false,
  }),
  paste: {
    example: "2 1 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 _",
    apply: (text) => ({ ...journeyFrom(parseBoard(text)), cheat: null, told: false }),
  },
  proof: {
    tell(state) {
      if (`${state.start.tiles}` !== `${LOYDS.tiles}`) throw new Error("you have another start");
      if (state.cheat !== null && state.cheat <= state.shown) throw new Error("you have cheated");
      return state.moves ? { input: shownMoves(state) } : undefined;
    },
    take: ({ input }) => ({ start: LOYDS, moves: input, shown: input.length, cheat: null }),
  },
  View,
});
