// Chapter 13: any three tiles cycled by set-up, lap and set-up undone; and sorting with that alone.
import type { VNode } from "preact";
import * as v from "valibot";
import { type BoardData, goalBoard, parseBoard, swapTiles } from "#core";
import {
  BoardView,
  Button,
  boardSchema,
  Cases,
  casesOf,
  explorable,
  integerSchema,
  type Labels,
  listed,
  More,
  Predict,
  plural,
  Sentence,
  setting,
  shuffled,
  Toggle,
  type ViewProps,
} from "#kit";
import {
  type MachinePhase,
  machine,
  nextThreeCycle,
  type PlanStage,
  withBlankLast,
} from "#wasm/groups";
import { BlockOutline, begun, current, PlanStepper, positionEntries } from "../half/PlanStepper";
import { type Band, Wires } from "./Wires";
import "./three-cycle.css";

const schema = v.object({
  board: boardSchema(5, 4),
  /** The tiles a, b and c, or as many as have been picked. */
  picks: v.pipe(v.array(integerSchema(1, 24)), v.maxLength(3)),
  undo: v.boolean(),
  /** Whether the last thing asked for was the sort's next 3-cycle. */
  sorting: v.boolean(),
  ...positionEntries,
});
type State = v.InferOutput<typeof schema>;

const [OPENING_PICKS, ALWAYS_MOVED] = setting<[number[], number | undefined]>("three-cycle");
const END = 9999;
const PHASES: Labels<string> = { setup: "set-up", lap: "lap", undo: "undoing" };

/** A fresh start from a board, with the blank walked to its corner as in the proof. */
function from(board: BoardData): Pick<State, "board" | "picks" | "at" | "sorting"> {
  return { board: withBlankLast(board), picks: [], at: 0, sorting: false };
}

function bandOf({ step, before, after, from, to }: MachinePhase, at: number): Band {
  const name = PHASES[step] ?? "";
  return { name, before, after, played: Math.max(0, Math.min(1, (at - from) / (to - from))) };
}

function reason({ step, tiles, from, to }: PlanStage, [a, b, c]: number[]): string {
  if (step === "setup")
    return `Set-up: carry ${tiles[0]} to the top left block, whatever that does to the rest.`;
  if (step === "lap")
    return `Lap: four moves put ${a} where ${b} stands, ${b} where ${c} stands, and ${c} where ${a} stands. No other tile moves.`;
  return `Undoing: the set-up’s ${plural(to - from, "move")}, backwards. They cannot tell that ${a} is standing in for ${b}, so they take it to the cell that ${b} came from.`;
}

function sortRemark(unsorted: number[] | undefined, hasCycled: boolean): string {
  if (!unsorted) return "";
  if (unsorted.length === 0 && !hasCycled)
    return "The board is in order already. Shuffle it first.";
  return unsorted.length > 0
    ? ` Only ${listed(unsorted)} are out of order, and no 3-cycles can mend that: the board is odd.`
    : " The board is sorted, by 3-cycles alone.";
}

function View({ state, set, bind }: ViewProps<State>): VNode {
  const { board: start, picks, undo } = state;
  const { stages, phases, length, board, moved, odd, unsorted } = machine(start, state);
  const at = Math.min(state.at, length);
  const stage = current(stages, at);
  const ended = stages.length > 0 && !stage;
  // A finished 3-cycle is kept. One that was left halfway is dropped.
  const kept = ended && undo ? board : start;
  const sorted = state.sorting && !stage && undo ? sortRemark(unsorted, ended) : "";
  const spoilt = ended && !undo && moved > 3;

  function pick(tile: number): void {
    if (tile === 0) return;
    if (picks.length === 3) set({ ...from(kept), picks: [tile] });
    else if (picks.includes(tile)) set({ picks: picks.filter((other) => other !== tile) });
    else set({ picks: [...picks, tile], at: 0, sorting: false });
  }
  function sortOn(): void {
    set({ board: kept, picks: [...nextThreeCycle(kept)], at: END, undo: true, sorting: true });
  }
  function remark(): string {
    const [a, b, c] = picks;
    if (stage) return reason(stage, picks);
    if (!ended) return sorted || `Pick ${plural(3 - picks.length, "tile")} on the board.`;
    if (!undo)
      return `Without the undoing, ${plural(moved, "tile has", "tiles have")} moved, and ${listed(picks)} are left in the corner.`;
    return `After ${length} moves, ${a} is where ${b} was, ${b} where ${c} was, and ${c} where ${a} was. Exactly ${moved} tiles have moved.${sorted}`;
  }

  return (
    <>
      <Predict
        question="The set-up scatters tiles. How many have moved once it is undone?"
        options={[
          [0, "None"],
          [3, "Three"],
          [undefined, "It depends"],
        ]}
        right={ALWAYS_MOVED}
      >
        The undoing puts back every tile but the three that the lap has passed round.
      </Predict>
      <div class="x-columns">
        <div class="three-cycle-board">
          <BoardView
            board={board}
            cell={15 / Math.max(board.rows, board.cols)}
            look={(tile) => (picks.includes(tile) ? "mark" : undefined)}
            badge={(tile) => "abc"[picks.indexOf(tile)]}
            onPick={pick}
          >
            <BlockOutline board={board} run={stage && current(stage.runs, at)} />
          </BoardView>
          <span class="x-label">Pick any three tiles</span>
        </div>
        <Wires start={start} bands={phases.map((phase) => bandOf(phase, at))} picks={picks} />
      </div>
      <PlanStepper stages={stages} at={at} by={state.by} set={set} />
      <Sentence tone={spoilt || (sorted && odd) ? "broken" : ended && undo ? "done" : undefined}>
        {remark()}
      </Sentence>
      <div class="x-row">
        <Cases
          label="Steps of the proof"
          cases={casesOf(PHASES, begun(stages, at), [stage?.step])}
        />
        <Toggle label="Undo the set-up" {...bind("undo")} />
      </div>
      <More changed={state.sorting}>
        <Button onClick={() => set(from(shuffled(start.rows, start.cols)))}>Shuffle</Button>
        <Button primary disabled={sorted !== ""} onClick={sortOn}>
          Next 3-cycle of the sort
        </Button>
        <Toggle label="Even board" value={!odd} onChange={() => set(from(swapTiles(kept, 1, 2)))} />
      </More>
    </>
  );
}

export default explorable<State>({
  version: 1,
  schema,
  initial: () => ({
    ...from(goalBoard(4, 4, "last")),
    picks: OPENING_PICKS,
    undo: true,
    by: "stage",
  }),
  paste: {
    example: "2 1 4 3\n5 6 7 8\n9 10 11 12\n13 14 15 _",
    apply: (text) => from(parseBoard(text)),
  },
  View,
});
