// Chapter 8: breadth-first search, layer by layer, and why a board's layer is its distance.
import type { VNode } from "preact";
import * as v from "valibot";
import { type BoardData, goalBoard, parseBoard, swapTiles, writeBoard } from "#core";
import {
  BoardView,
  Button,
  boardSchema,
  Cases,
  Choice,
  casesOf,
  explorable,
  grouped,
  idsOf,
  integerSchema,
  type Labels,
  More,
  Predict,
  plural,
  Sentence,
  Stepper,
  Toggle,
  type ViewProps,
} from "#kit";
import {
  blankHomes,
  type CensusCase,
  type CensusChart,
  type CensusStanding,
  censusBoards,
  censusChart,
  censusStanding,
  type HomeName,
} from "#wasm/census";
import "./census.css";
import { LayerChart, Shares, sizeOf } from "./LayerChart";
import { Neighbourhood, Thumb } from "./Neighbourhood";

const CASES: Labels<CensusCase> = {
  "one way back": "one way back",
  "several ways back": "several ways back",
  "no way on": "no way on",
  "never found": "never found",
};
const HOMES: Labels<HomeName> = { corner: "corner", edge: "edge", centre: "centre" };
const SIZES = ["2×2", "2×3", "2×4", "3×3"];
const PAGE = 6;

const schema = v.object({
  goal: boardSchema(9),
  pushes: v.boolean(),
  crossOut: v.boolean(),
  /** The last layer built, and the one whose boards are shown. Both are cut to fit the census. */
  layer: integerSchema(0, 99),
  bar: integerSchema(0, 99),
  page: integerSchema(0, 99_999),
  /** The reader's choice. Without one, the first board on show stands in. */
  board: v.nullable(boardSchema(9)),
  met: v.array(v.picklist(idsOf(CASES))),
});
type State = v.InferOutput<typeof schema>;

const NOTHING_CHOSEN = { page: 0, board: null };

/** Chooses a board, and runs the search far enough to find it. */
function choosing(state: State, board: BoardData): Partial<State> {
  const standing = censusStanding(state, board);
  const bar = standing.distance ?? censusChart(state).layers.length - 1;
  const met = [...new Set([...state.met, ...standing.cases])];
  const page = bar === state.bar ? state.page : 0;
  return { board, bar, page, layer: Math.max(state.layer, bar), met };
}

function Controls({ state, set, bind }: ViewProps<State>): VNode {
  const { rows, cols, tiles } = state.goal;
  const homes = blankHomes(rows, cols);

  function resize(name: string): void {
    const [rows = 3, cols = 3] = name.split("×").map(Number);
    set({ goal: goalBoard(rows, cols, "last"), ...NOTHING_CHOSEN });
  }
  function rehome(cell: number): void {
    const home = homes.find(({ goal }) => goal.tiles[cell] === 0);
    if (home) set({ goal: home.goal, ...NOTHING_CHOSEN });
  }
  return (
    <>
      <Choice label="Size" value={`${rows}×${cols}`} options={SIZES} onChange={resize} />
      <Choice
        label="Blank's home"
        value={tiles.indexOf(0)}
        options={homes.map(({ name, goal }) => [goal.tiles.indexOf(0), HOMES[name]])}
        onChange={rehome}
      />
      <Choice
        label="Count"
        value={state.pushes ? "pushes" : "moves"}
        options={["moves", "pushes"]}
        onChange={(unit) => set({ pushes: unit === "pushes", ...NOTHING_CHOSEN })}
      />
      <Toggle label="Cross out boards already seen" {...bind("crossOut", NOTHING_CHOSEN)} />
    </>
  );
}

interface ReasonProps {
  chart: CensusChart;
  bar: number;
  standing: CensusStanding | undefined;
  pushes: boolean;
}

function Reason({ chart, bar, standing, pushes }: ReasonProps): VNode {
  const steps = (count: number): string =>
    pushes ? plural(count, "push", "pushes") : plural(count, "move");
  if (!standing)
    return (
      <Sentence tone="done">
        Layer {bar} is empty, so the search stops. It has found all {grouped(chart.total)} boards
        that reach the goal. The hardest need {steps(bar - 1)}, and the mean is{" "}
        {chart.mean.toFixed(2)}.
      </Sentence>
    );
  const { distance } = standing;
  if (distance === undefined)
    return (
      <Sentence>
        The search never finds this board. It finds every board that reaches the goal, so this one
        does not.
      </Sentence>
    );
  if (distance < bar)
    return (
      <Sentence tone="broken">
        This board is in layer {bar}, but its distance is {distance}. It was found before and has
        not been crossed out. A layer now holds whatever exactly {steps(bar)} can give, and no layer
        will ever be empty.
      </Sentence>
    );
  if (distance === 0) return <Sentence>Layer 0 holds the goal, which needs {steps(0)}.</Sentence>;
  return (
    <Sentence>
      This board has a neighbour in layer {distance - 1}, so it can be solved in {steps(distance)}.
      If fewer would do, it would be in an earlier layer, and it is not. Its distance is exactly{" "}
      <b>{distance}</b>.
    </Sentence>
  );
}

function View({ state, set, bind }: ViewProps<State>): VNode {
  const chart = censusChart(state);
  const last = chart.layers.length - 1;
  const built = Math.min(state.layer, last);
  const bar = Math.min(state.bar, built);
  const layer = chart.layers[bar] ?? { fresh: 0, impostors: 0, old: 0, repeated: 0 };
  const pages = Math.ceil(sizeOf(layer) / PAGE);
  const page = state.page < pages ? state.page : 0;
  const boards = censusBoards(state, bar, page * PAGE, PAGE);
  const board = state.board ?? boards[0]?.board;
  const standing = board && censusStanding(state, board);
  const now = standing?.cases ?? [];

  // A board that only stood in for the reader's choice has been met all the same.
  const met = [...new Set([...state.met, ...now])];
  const leaving = { ...NOTHING_CHOSEN, met };

  const pick = (board: BoardData): void => set(() => choosing({ ...state, met }, board));
  // An impostor stays in the bar where the reader found it.
  const pickHere = (board: BoardData): void =>
    set(() => ({ ...choosing({ ...state, met }, board), bar, page, layer: built }));
  const turn = (by: number): void => set({ ...leaving, page: (page + by + pages) % pages });

  return (
    <>
      <Predict
        question={`The furthest board is at distance ${last - 1}. About how far is the average one?`}
        options={chart.guesses}
        right={chart.roundedMean}
      >
        The mean is {chart.mean.toFixed(2)}. Run the search to its end, and see where the boards
        lie.
      </Predict>
      <div class="x-census-halves">
        <div class="x-stack">
          <LayerChart
            layers={chart.layers}
            built={built}
            bar={bar}
            onBar={(bar) => set({ bar, layer: Math.max(bar, built), ...leaving })}
          />
          <Stepper
            label="Layer"
            step={built}
            last={last}
            onStep={(layer) => set({ layer, bar: layer, ...leaving }, { merge: "scrub" })}
          />
          <Shares
            parts={
              state.crossOut
                ? [
                    ["fresh", layer.fresh, `new in layer ${bar}`],
                    ["repeated", layer.repeated, "found twice"],
                    ["old", layer.old, "seen before, crossed out"],
                  ]
                : [
                    ["fresh", layer.fresh, `new in layer ${bar}`],
                    ["old", layer.impostors, "seen before, but kept"],
                  ]
            }
          />
        </div>
        <div class="x-columns x-census-boards">
          <div class="x-stack">
            <div class="x-row">
              <Button label="Earlier boards" disabled={pages < 2} onClick={() => turn(-1)}>
                ‹
              </Button>
              <Button label="More boards" disabled={pages < 2} onClick={() => turn(1)}>
                ›
              </Button>
              <span class="x-label">
                {pages > 0
                  ? `${grouped(page * PAGE + 1)}–${grouped(page * PAGE + boards.length)} of ${grouped(sizeOf(layer))}`
                  : "No boards"}
              </span>
            </div>
            <div class="x-census-gallery">
              {boards.map((shown, at) => (
                <Thumb
                  key={at}
                  board={shown.board}
                  label={`Board ${page * PAGE + at + 1} of layer ${bar}`}
                  pressed={shown.board.tiles.join() === board?.tiles.join()}
                  onClick={() => pickHere(shown.board)}
                />
              ))}
            </div>
          </div>
          {board &&
            (standing?.distance === undefined ? (
              <BoardView board={board} cell={2.4} label="Never found" />
            ) : (
              <Neighbourhood
                board={board}
                distance={standing.distance}
                neighbours={standing.neighbours}
                onPick={pick}
              />
            ))}
        </div>
      </div>
      <div class="x-census-reason">
        <div class="x-census-goal">
          <BoardView
            board={state.goal}
            label="Goal"
            cell={Math.min(1.55, 5.4 / Math.max(state.goal.rows, state.goal.cols))}
          />
          <span class="x-label">the goal</span>
        </div>
        <Reason chart={chart} bar={bar} standing={standing} pushes={state.pushes} />
      </div>
      <div class="x-row">
        <Cases label="Boards met" cases={casesOf(CASES, met, now)} />
      </div>
      <More changed={state.pushes || !state.crossOut}>
        <Controls state={state} set={set} bind={bind} />
        <Button
          disabled={!board || board.tiles.length < 3}
          onClick={() => board && pick(swapTiles(board, 1, 2))}
        >
          Swap 1 and 2
        </Button>
      </More>
    </>
  );
}

/** The reader's own board, which keeps the goal if it is of the same size. */
function given(board: BoardData, state: State): Partial<State> {
  const fits = board.rows === state.goal.rows && board.cols === state.goal.cols;
  const goal = fits ? state.goal : goalBoard(board.rows, board.cols, "last");
  return { goal, ...choosing({ ...state, goal }, board) };
}

export default explorable<State>({
  version: 1,
  schema,
  initial: () => ({
    goal: goalBoard(3, 3, "last"),
    pushes: false,
    crossOut: true,
    layer: 4,
    bar: 4,
    ...NOTHING_CHOSEN,
    met: [],
  }),
  paste: {
    example: "8 6 7\n2 5 4\n3 _ 1",
    apply: (text, state) => given(parseBoard(text), state),
  },
  proof: {
    tell({ board, goal, pushes }) {
      if (pushes || goal.tiles.at(-1) !== 0) throw new Error("you have another goal or count");
      return board ? { input: writeBoard(board) } : undefined;
    },
    take({ input }, state) {
      const board = parseBoard(input);
      const plain = { goal: goalBoard(board.rows, board.cols, "last"), pushes: false };
      return { ...plain, ...given(board, { ...state, ...plain }) };
    },
  },
  View,
});
