// Chapter 4: every move flips both the parity of the transpositions and the blank's colour.
import type { VNode } from "preact";
import * as v from "valibot";
import { goalBoard, parseBoard, writeBoard } from "#core";
import {
  BoardView,
  Button,
  Cases,
  Choice,
  CountTag,
  centre,
  explorable,
  GOAL_LABELS,
  idsOf,
  JourneyStepper,
  journeyEntries,
  journeyFrom,
  journeyProof,
  More,
  onward,
  Predict,
  Sentence,
  shownMoves,
  Toggle,
  type ViewProps,
} from "#kit";
import { blankCanReturn, type ChessboardScene, chessboard } from "#wasm/even-widths";
import "./chessboard.css";

const schema = v.object({
  ...journeyEntries(6, 2),
  goal: v.picklist(idsOf(GOAL_LABELS)),
  /** Breaks the hypothesis: two cells of one colour become neighbours. */
  diagonal: v.boolean(),
  /** Whether the start was arrived at along the diagonal. */
  crossed: v.boolean(),
});
type State = v.InferOutput<typeof schema>;

/** The four combinations. A move changes both coordinates, so it keeps to one line of the cross. */
function Quadrants({ view, crossed }: { view: ChessboardScene; crossed: boolean }): VNode {
  const x = (odd: number): number => 105 + 100 * odd;
  const y = (dark: number): number => 52 + 76 * dark;
  const [here, row] = [x(Number(view.swaps.odd)), y(Number(view.blankDistance.odd))];
  return (
    <svg
      class="chessboard-quadrants"
      viewBox="0 -14 270 170"
      role="img"
      aria-label="Moves join even and light to odd and dark, and join odd and light to even and dark"
    >
      <rect class="chessboard-light" x={62} y={24} width={186} height={56} rx={8} />
      <rect class="chessboard-dark" x={62} y={100} width={186} height={56} rx={8} />
      <text x={x(0.5)} y={0}>
        transpositions
      </text>
      <text x={x(0)} y={17}>
        even
      </text>
      <text x={x(1)} y={17}>
        odd
      </text>
      <text x={28} y={y(0) + 5}>
        light
      </text>
      <text x={28} y={y(1) + 5}>
        dark
      </text>
      <path class="chessboard-agree" d={`M${x(0)} ${y(0)}L${x(1)} ${y(1)}`} />
      <path class="chessboard-disagree" d={`M${x(1)} ${y(0)}L${x(0)} ${y(1)}`} />
      {crossed && <path class="chessboard-leap" d={`M${x(0)} ${row}H${x(1)}`} />}
      <text x={x(0) - 8} y={y(0) - 15} class="chessboard-goal">
        goal
      </text>
      <circle r={11} style={{ translate: `${here}px ${row}px` }} />
    </svg>
  );
}

function Remark({ view, crossed }: { view: ChessboardScene; crossed: boolean }): VNode {
  const { swaps, blankDistance, agrees } = view;
  return (
    <Sentence tone={crossed ? "broken" : undefined}>
      {crossed &&
        "The diagonal made a transposition and kept the blank's colour, so the invariant fails. "}
      Transpositions to the goal: <CountTag count={swaps} />. The blank's taxicab distance:{" "}
      <CountTag count={blankDistance} />.{" "}
      {agrees
        ? "They agree, as they do in the goal."
        : "They disagree, and no ordinary move will mend that."}
    </Sentence>
  );
}

function View({ state, set, bind }: ViewProps<State>): VNode {
  const moves = shownMoves(state);
  const { rows, cols } = state.start;
  const view = chessboard(state.start, moves, goalBoard(rows, cols, state.goal));
  const { board, diagonal, across } = view;
  const crossed = state.crossed && moves === "";

  function cross(): void {
    if (across) set({ ...journeyFrom(across), crossed: true });
  }
  const squares = view.dark.map((dark, cell) => {
    const [x, y] = centre(board, cell);
    return (
      <rect
        key={cell}
        class={dark ? "chessboard-dark" : "chessboard-light"}
        x={x - 0.5}
        y={y - 0.5}
        width={1}
        height={1}
      />
    );
  });
  const [[x1, y1], [x2, y2]] = [centre(board, diagonal[0]), centre(board, diagonal[1])];
  const cycles = view.cycles.map((cycle) => `(${cycle.map((tile) => tile || "_").join(" ")})`);

  return (
    <>
      <Predict
        question="Can the blank come back to its cell after 7 ordinary moves?"
        right={blankCanReturn(7)}
      >
        Seven changes of colour leave it on the other colour.
      </Predict>
      <div class="x-columns">
        <BoardView
          board={board}
          cell={Math.min(3.7, 16 / board.cols)}
          under={squares}
          look={(tile) => (tile === 0 ? "mark" : undefined)}
          onMove={(more) => set(onward(state, more))}
        >
          {state.diagonal && (
            <path
              class="chessboard-edge"
              d={`M${x1 + 0.22} ${y1 + 0.22}L${x2 - 0.22} ${y2 - 0.22}`}
            />
          )}
        </BoardView>
        <div class="x-stack">
          <Quadrants view={view} crossed={crossed} />
          <div>
            <span class="x-label">Cycles against the goal</span> {cycles.join(" ") || "none"}
          </div>
        </div>
      </div>
      <Remark view={view} crossed={crossed} />
      <div class="x-row">
        <Cases
          cases={[
            { name: "light to dark", met: view.leftLight },
            { name: "dark to light", met: view.leftDark },
          ]}
        />
      </div>
      <JourneyStepper state={state} set={set} />
      <More changed={state.diagonal || state.goal !== "last"}>
        <Choice label="Goal" options={GOAL_LABELS} {...bind("goal")} />
        <Toggle label="Add a diagonal" {...bind("diagonal")} />
        <Button disabled={!state.diagonal || !across} onClick={cross}>
          Slide along it
        </Button>
      </More>
    </>
  );
}

export default explorable<State>({
  version: 1,
  schema,
  initial: () => ({
    ...journeyFrom(goalBoard(4, 4, "last")),
    goal: "last",
    diagonal: false,
    crossed: false,
  }),
  paste: {
    example: "1 2 3\n8 _ 4\n7 6 5",
    apply: (text) => ({ ...journeyFrom(parseBoard(text)), crossed: false }),
  },
  proof: {
    tell(state) {
      const { start, moves, goal } = state;
      const isUnplayed = !moves && writeBoard(start) === writeBoard(goalBoard(4, 4, goal));
      if (isUnplayed) return undefined;
      return { ...journeyProof.tell(state), picks: [idsOf(GOAL_LABELS).indexOf(goal)] };
    },
    take: (told, state) => ({
      ...journeyProof.take(told, state),
      goal: idsOf(GOAL_LABELS)[told.picks[0] ?? 0] ?? "last",
      crossed: false,
    }),
  },
  View,
});
