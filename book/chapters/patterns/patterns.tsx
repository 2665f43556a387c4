// Chapter 10: the costs of disjoint patterns add, because no move is charged twice.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { type BoardData, parseBoard, play } from "#core";
import {
  BoardView,
  Button,
  Cases,
  Choice,
  explorable,
  grouped,
  integerSchema,
  listed,
  More,
  Predict,
  plural,
  Sentence,
  Stat,
  Stepper,
  setting,
  shuffled,
  Toggle,
  useWorkerResult,
  type ViewProps,
} from "#kit";
import {
  chargeMoves,
  type Ledger,
  type PatternReading,
  readPatterns,
  type SolveProgress,
  solveOptimally,
  usualGroups,
} from "#wasm/patterns";
import { orderedLike, solvableSchema } from "../astar/solvable";
import { Accounts, GROUP_NAMES, PatternBoards } from "./Accounts";
import "./patterns.css";

const [START, OMISSION_OVERESTIMATES] = setting<[BoardData, boolean]>("patterns");
const LARGEST_GROUP = 5;
const PENDING = "…";

const fields = v.object({
  start: solvableSchema(16),
  groups: v.pipe(
    v.array(
      v.pipe(
        v.array(integerSchema(1, 15)),
        v.maxLength(LARGEST_GROUP, `a pattern here has at most ${LARGEST_GROUP} tiles`),
      ),
    ),
    v.length(GROUP_NAMES.length),
  ),
  /** The pattern that picked tiles join. */
  editing: integerSchema(0, GROUP_NAMES.length - 1),
  /** Whether a tile may stay in its old pattern when it joins another. */
  overlap: v.boolean(),
  solving: v.boolean(),
  shown: integerSchema(0, 1000),
});
type State = v.InferOutput<typeof fields>;

function namesTilesOnce({ start, groups }: State): boolean {
  return groups.every((group) =>
    group.every((tile, at) => tile < start.tiles.length && group.indexOf(tile) === at),
  );
}
const schema = v.pipe(
  fields,
  v.check(namesTilesOnce, "a pattern names a tile twice, or one that is not on the board"),
);

function namesOf(groups: number[][], tile: number): string[] {
  return GROUP_NAMES.filter((_, group) => groups[group]?.includes(tile));
}

function toggled({ groups, editing, overlap }: State, tile: number): number[][] {
  return groups.map((group, at) => {
    if (at === editing && !group.includes(tile)) return [...group, tile].sort((a, b) => a - b);
    return at === editing || !overlap ? group.filter((other) => other !== tile) : group;
  });
}

/** Leaves each tile in the first of its patterns. */
function disjoint(groups: number[][]): number[][] {
  return groups.map((group, at) =>
    group.filter((tile) => !groups.slice(0, at).flat().includes(tile)),
  );
}

function working(progress: SolveProgress | undefined): string {
  if (!progress || progress.built < 1)
    return `Building the solver's tables… ${Math.round(100 * (progress?.built ?? 0))}%`;
  return `No solution has fewer than ${progress.bound} moves. ${grouped(progress.nodes)} nodes so far…`;
}

interface ArgumentProps {
  state: State;
  reading: PatternReading | undefined;
  ledger: Ledger | undefined;
  shown: number;
}

function Argument({ state, reading, ledger, shown }: ArgumentProps): VNode {
  if (!reading) return <Sentence>Looking up each pattern's cost…</Sentence>;
  const total = `${reading.costs.join(" + ")} = ${reading.sum}`;
  if (!ledger) {
    return (
      <Sentence>
        The costs add up to {total}. Solve the board to see who pays for each move.
      </Sentence>
    );
  }
  const [tile, left] = [ledger.tiles[shown - 1], ledger.tiles.length - shown];
  const twice = ledger.chargedTwice.length;
  const last =
    tile &&
    `Tile ${tile} slid, which is charged to ${listed(namesOf(state.groups, tile)) || "no pattern"}. `;
  const over = reading.sum > left;
  const rest = `the ${plural(left, "move")} of a shortest solution`;
  return (
    <Sentence tone={over || twice > 0 ? "broken" : "done"}>
      {last}
      {twice === 0
        ? `No move is charged twice, so the costs, ${total}, cannot exceed ${rest}.`
        : `${plural(twice, "move is", "moves are")} charged more than once, so the costs, ${total}, ${over ? "exceed" : "are not sure to stay within"} ${rest}.`}
    </Sentence>
  );
}

function View({ state, set, bind }: ViewProps<State>): VNode {
  const { start, groups, editing, overlap, solving } = state;
  const { result, progress, error } = useWorkerResult<typeof solveOptimally, SolveProgress>(
    solveOptimally,
    solving ? [start, orderedLike(start)] : null,
  );
  const moves = result?.status === "solved" ? result.moves : undefined;
  const shown = Math.min(state.shown, moves?.length ?? 0);
  const board = play(start, moves?.slice(0, shown) ?? "");
  const tables = useWorkerResult(readPatterns, [start, moves ?? "", groups]);
  const reading = tables.result?.along[shown];
  const costs = reading?.costs ?? groups.map(() => PENDING);
  const charged = moves === undefined ? undefined : chargeMoves(start, moves, groups, shown);
  const { ledger, rows = [] } = charged ?? {};
  const charges = ledger?.times.slice(0, shown) ?? [];
  const fault = tables.result?.fault;
  const busy = solving && !result && !error;

  const [wasCancelled, setCancelled] = useState(false);
  useLayoutEffect(() => setCancelled(false), [start, groups]);
  function solveOrCancel(): void {
    setCancelled(solving);
    set({ solving: !solving, shown: 0 });
  }

  function status(): string {
    if (tables.error) return tables.error;
    if (busy) return working(progress);
    if (result?.status === "stopped") return `The solver gave up at ${result.atLeast} moves.`;
    if (result) return `Proved shortest after ${plural(result.nodes, "node")}.`;
    if (wasCancelled) return "The search was cancelled.";
    return error ?? `Pick a tile to put it in pattern ${GROUP_NAMES[editing]}, or to take it out.`;
  }
  const chargeCase = (name: string, fits: (times: number) => boolean) => ({
    name,
    met: charges.some(fits),
    now: charges.slice(-1).some(fits),
  });

  return (
    <>
      <Predict
        question="If a tile is left out of every pattern, can the sum overestimate?"
        right={OMISSION_OVERESTIMATES}
      >
        Its moves are charged to nobody, which can only lower the sum.
      </Predict>
      <div class="x-columns">
        <div class="x-exhibit">
          <BoardView
            board={board}
            cell={12.5 / Math.max(board.rows, board.cols)}
            onPick={(tile) => tile > 0 && set({ groups: toggled(state, tile) })}
            look={(tile) => (groups[editing]?.includes(tile) ? "mark" : undefined)}
            badge={(tile) => namesOf(groups, tile).join("")}
          />
          <div class="x-row patterns-totals">
            <Stat label="Manhattan">{reading?.manhattan ?? PENDING}</Stat>
            <Stat label="costs">{reading?.sum ?? PENDING}</Stat>
            <Stat label="distance">{moves === undefined ? "?" : moves.length - shown}</Stat>
          </div>
        </div>
        <div class="x-stack">
          <div class="x-row">
            <Button primary single disabled={result !== undefined} onClick={solveOrCancel}>
              {busy ? "Cancel" : "Solve"}
            </Button>
            <Button
              onClick={() =>
                set({ start: shuffled(start.rows, start.cols), solving: false, shown: 0 })
              }
            >
              Shuffle
            </Button>
            {fault && (
              <Button onClick={() => set({ start: fault, solving: true, shown: 0 })}>
                Show an overestimate
              </Button>
            )}
          </div>
          <PatternBoards board={board} groups={groups} costs={costs} />
          <span class="x-label patterns-status" aria-live={busy ? "off" : "polite"}>
            {status()}
          </span>
        </div>
      </div>
      {ledger && (
        <>
          <Accounts ledger={ledger} rows={rows} costs={costs} shown={shown} />
          <Stepper
            label="Move"
            step={shown}
            last={ledger.tiles.length}
            onStep={(shown) => set({ shown }, { merge: "scrub" })}
          />
        </>
      )}
      <Argument state={state} reading={reading} ledger={ledger} shown={shown} />
      <Cases
        label="A move charged to"
        cases={[
          chargeCase("one pattern", (times) => times === 1),
          chargeCase("none", (times) => times === 0),
          ...(overlap ? [chargeCase("several", (times) => times > 1)] : []),
        ]}
      />
      <More changed={overlap || editing !== 0}>
        <Choice
          label="Pattern"
          options={GROUP_NAMES.map((name, at) => [at, name] as const)}
          {...bind("editing")}
        />
        <Toggle
          label="Patterns may overlap"
          value={overlap}
          onChange={(overlap) => set({ overlap, groups: overlap ? groups : disjoint(groups) })}
        />
      </More>
    </>
  );
}

export default explorable<State>({
  version: 1,
  schema,
  initial: () => ({
    start: START,
    groups: usualGroups(START.rows, START.cols),
    editing: 0,
    overlap: false,
    solving: false,
    shown: 0,
  }),
  paste: {
    example: "15 14 13 12\n11 10 9 8\n7 6 5 4\n3 1 2 _",
    apply(text, { start: old, groups }) {
      const start = parseBoard(text);
      const sameSize = start.rows === old.rows && start.cols === old.cols;
      return {
        start,
        groups: sameSize ? groups : usualGroups(start.rows, start.cols),
        solving: true,
        shown: 0,
      };
    },
  },
  View,
});
