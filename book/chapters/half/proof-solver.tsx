// Chapter 6: the proof that parity suffices, run on the reader's board.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import * as v from "valibot";
import { type BoardData, check, goalBoard, parseBoard, play, swapTiles } from "#core";
import {
  BoardView,
  Button,
  boardSchema,
  Cases,
  Choice,
  casesOf,
  centre,
  classes,
  explorable,
  GOAL_LABELS,
  grouped,
  idsOf,
  listed,
  More,
  ParityTag,
  Predict,
  plural,
  Sentence,
  setting,
  shuffled,
  type TileLook,
  Toggle,
  type ViewProps,
} from "#kit";
import { type PlanScene, type PlanStage, proofPlan } from "#wasm/half";
import { PeelMap } from "./PeelMap";
import { BlockOutline, begun, current, PlanStepper, positionEntries } from "./PlanStepper";
import "./proof-solver.css";

const schema = v.object({
  board: boardSchema(10, 2),
  goal: v.picklist(idsOf(GOAL_LABELS)),
  ...positionEntries,
});
type State = v.InferOutput<typeof schema>;

const SIZES = ["3×3", "4×4", "5×2", "3×6", "7×7"];
const CASES = ["place", "park", "escape", "fetch", "tuck", ["turn", "last block"]] as const;

function reason({ step, tiles, parked }: PlanStage): string {
  const [tile] = tiles;
  switch (step) {
    case "place":
      return `The free cells form a workspace, so turning one block after another carries ${tile} home.`;
    case "park":
      return `Only two tiles are left here, and they must go in together. Carry ${tile} to the home of the other, and keep the blank out of the dead end.`;
    case "escape":
      return `Tile ${tile} is trapped in the dead end beside ${parked}. Three turns get it out and put ${parked} back.`;
    case "fetch":
      return `The unfinished cells beyond this row or column form a workspace, so ${tile} can be carried next to ${parked} without disturbing it.`;
    case "tuck":
      return `Tiles ${listed(tiles)} share a block with the blank, in the right order. One turn takes both home.`;
    default:
      return `One block is left. Turn it until the blank and ${tile} are home. The other two have no choice.`;
  }
}

/** The stage's moves, cut into its walk and its turns. */
function Runs({ plan, stage, at }: { plan: PlanScene; stage: PlanStage; at: number }): VNode {
  return (
    <ol class="proof-solver-runs" aria-label="The moves of this stage">
      {stage.runs.map(({ from, to, block }) => (
        <li key={from} class={classes(from <= at && at < to && "proof-solver-now")}>
          <span class="x-label">{block === undefined ? "walk" : "turn"}</span>{" "}
          <s>{plan.moves.slice(from, Math.min(at, to))}</s>
          {plan.moves.slice(Math.max(at, from), to)}
        </li>
      ))}
    </ol>
  );
}

interface EndingProps {
  plan: PlanScene;
  board: BoardData;
  goal: BoardData;
}

function Ending({ plan, board, goal }: EndingProps): VNode {
  const verdict = check(board, goal);
  const parities = (
    <>
      The board is <ParityTag odd={verdict.start.odd} /> and the goal is{" "}
      <ParityTag odd={verdict.goal.odd} />
    </>
  );
  return plan.exchanged.length > 0 ? (
    <>
      {parities}, so the goal is out of reach. That leaves the other ending: all is home but{" "}
      <b>{listed(plan.exchanged)}, which are swapped</b>.
    </>
  ) : (
    <>
      {parities}, so it could not end one swap short.{" "}
      <b>Solved in {plural(plan.moves.length, "move")}</b>; the proof allows {grouped(plan.bound)}.
    </>
  );
}

function View({ state, set, bind }: ViewProps<State>): VNode {
  const { rows, cols } = state.board;
  const goal = useMemo(() => goalBoard(rows, cols, state.goal), [rows, cols, state.goal]);
  const plan = useMemo(() => proofPlan(state.board, goal), [state.board, goal]);
  const at = Math.min(state.at, plan.moves.length);
  const board = play(state.board, plan.moves.slice(0, at));
  const stage = current(plan.stages, at);
  const solvable = plan.reachesGoal;

  function look(tile: number): TileLook {
    if (!stage) return plan.exchanged.includes(tile) ? "odd" : undefined;
    if (stage.tiles.includes(tile)) return "mark";
    if (tile === stage.parked) return "alt";
    return stage.locked.includes(board.tiles.indexOf(tile)) ? "dim" : undefined;
  }
  function shuffle(size: string): void {
    const [down = 4, across = 4] = size.split("×").map(Number);
    set({ board: shuffled(down, across, state.goal), at: 0 });
  }

  return (
    <>
      <Predict
        key={`${state.board.tiles} ${state.goal}`}
        question="How many tiles will the method leave out of place?"
        options={[
          [0, "None"],
          [2, "Two"],
          [3, "More than two"],
        ]}
        right={plan.exchanged.length}
      >
        Peeling puts everything right but the last two tiles, and parity decides those.
      </Predict>
      <div class="x-columns">
        <BoardView board={board} look={look}>
          {stage && <Target board={board} stage={stage} />}
          <BlockOutline board={board} run={stage && current(stage.runs, at)} />
        </BoardView>
        <div class="x-stack">
          <div class="proof-solver-progress">
            <PeelMap board={board} parts={plan.parts} at={at} onPick={(to) => set({ at: to })} />
            <Cases
              label="Steps of the proof"
              cases={casesOf(CASES, begun(plan.stages, at), [stage?.step])}
            />
          </div>
          <Sentence tone={stage ? undefined : solvable ? "done" : "broken"}>
            {stage ? (
              <>
                <b>{stage.part}.</b> {reason(stage)}
              </>
            ) : (
              <Ending plan={plan} board={board} goal={goal} />
            )}
          </Sentence>
        </div>
      </div>
      <PlanStepper stages={plan.stages} at={at} by={state.by} set={set} />
      <div class="proof-solver-moves">
        {stage && <Runs plan={plan} stage={stage} at={at} />}
        <Button onClick={() => shuffle(`${rows}×${cols}`)}>Shuffle</Button>
      </div>
      <More changed={state.goal !== "last"}>
        <Choice label="Size" value={`${rows}×${cols}`} options={SIZES} onChange={shuffle} />
        <Choice label="Goal" options={GOAL_LABELS} {...bind("goal", { at: 0 })} />
        <Toggle
          label="Same parity as the goal"
          value={solvable}
          onChange={() => set({ board: swapTiles(state.board, 1, 2), at: 0 })}
        />
      </More>
    </>
  );
}

/** A circle on the cell to which the tile is being carried. */
function Target({ board, stage }: { board: BoardData; stage: PlanStage }): VNode | null {
  const [target] = stage.targets;
  if (stage.tiles.length !== 1 || target === undefined) return null;
  const [x, y] = centre(board, target);
  return <circle class="proof-solver-target" cx={x} cy={y} r={0.36} />;
}

export default explorable<State>({
  version: 1,
  schema,
  initial: () => ({
    board: setting<BoardData>("proof-solver"),
    goal: "last",
    at: 0,
    by: "stage",
  }),
  paste: {
    example: "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 14 _",
    apply: (text) => ({ board: parseBoard(text), at: 0 }),
  },
  View,
});
