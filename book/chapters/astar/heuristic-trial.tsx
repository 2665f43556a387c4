// Chapter 9: build a heuristic, and try it on every board and every move.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import * as v from "valibot";
import { type BoardData, parseBoard, play } from "#core";
import {
  BoardView,
  Button,
  Cases,
  Choice,
  casesOf,
  centre,
  explorable,
  grouped,
  idsOf,
  type Labels,
  listed,
  More,
  movesSchema,
  Predict,
  plural,
  Sentence,
  type SetState,
  setting,
  signed,
  Toggle,
  useWorkerResult,
  type ViewProps,
} from "#kit";
import {
  type ConflictCharge,
  type MoveCase,
  type Terms,
  type TrialVerdict,
  tryRecipe,
  type Weighing,
  weigh,
} from "#wasm/astar";
import { solvableSchema } from "./solvable";
import { TrialChart } from "./TrialChart";
import "./heuristic-trial.css";

const [START, IS_ADMISSIBLE_WITH_BLANK] = setting<[BoardData, boolean]>("heuristic-trial");
const CASES: Labels<MoveCase> = {
  nearer: "nearer home",
  further: "further from home",
  into: "into a conflict",
  out: "out of one",
};
const CHARGES: Labels<ConflictCharge> = {
  none: "ignore",
  tiles: "2 for each tile",
  pairs: "2 for each pair",
};

const TERM_NAMES: Record<keyof Terms, string> = {
  misplaced: "misplaced",
  manhattan: "Manhattan",
  blank: "blank",
  conflicts: "conflicts",
};

const schema = v.object({
  misplaced: v.boolean(),
  manhattan: v.boolean(),
  blank: v.boolean(),
  conflicts: v.picklist(idsOf(CHARGES)),
  /** The board before the last move, if there is one. */
  board: solvableSchema(9),
  move: movesSchema(1),
  met: v.array(v.picklist(idsOf(CASES))),
});
type State = v.InferOutput<typeof schema>;

function termsOf(describe: (term: keyof Terms) => string | false): string {
  const terms = idsOf(TERM_NAMES);
  return listed(
    terms.flatMap((term) => (describe(term) ? `${TERM_NAMES[term]} ${describe(term)}` : [])),
  );
}

function Argument({ before, now, jumped, slid }: Weighing & { slid: number | undefined }): VNode {
  const over = now.overestimated;
  const parts = termsOf((term) => now.terms[term] > 0 && String(now.terms[term]));
  const truth = `This board is ${plural(now.distance, "move")} from the goal, ${over ? "but" : "and"} the estimate is ${now.estimate}`;
  if (!before) {
    const verdict = over ? "That is an overestimate." : "Move the blank, and watch it change.";
    return (
      <Sentence tone={over ? "broken" : undefined}>
        {truth}
        {parts && ` (${parts})`}. {verdict}
      </Sentence>
    );
  }
  const changes = termsOf(
    (term) =>
      now.terms[term] !== before.terms[term] && signed(now.terms[term] - before.terms[term]),
  );
  return (
    <Sentence tone={jumped || over ? "broken" : undefined}>
      Sliding {slid} took the estimate from {before.estimate} to {now.estimate}
      {changes && ` (${changes})`}:{" "}
      {jumped ? "more than 1, so the lemma promises nothing." : "at most 1, as the lemma asks."} The
      distance is {now.distance}
      {over && ", so this is an overestimate"}.
    </Sentence>
  );
}

/** An arrow from the cell that the last tile left to the one that it slid to. */
function LastMove({ before, after }: { before: BoardData; after: BoardData }): VNode {
  const [x, y] = centre(after, after.tiles.indexOf(0));
  const [u, v] = centre(before, before.tiles.indexOf(0));
  const degrees = (Math.atan2(v - y, u - x) * 180) / Math.PI;
  return (
    <path
      class="trial-move"
      d="M0 0H.6M.4-.18.6 0 .4.18"
      transform={`translate(${x} ${y}) rotate(${degrees})`}
    />
  );
}

function Verdict({ verdict, set }: { verdict: TrialVerdict; set: SetState<State> }): VNode {
  const { overestimate, jump } = verdict;
  return (
    <>
      <div class="x-row">
        <span>
          <b>{overestimate ? "Not admissible" : "Admissible"}</b> on{" "}
          {overestimate ? `${grouped(verdict.overestimated)} of` : "all"} {grouped(verdict.boards)}{" "}
          boards. Mean estimate {verdict.mean.toFixed(2)}.
        </span>
        {overestimate && (
          <Button onClick={() => set({ board: overestimate, move: "" })}>
            Show an overestimate
          </Button>
        )}
      </div>
      <div class="x-row">
        <span>
          <b>{jump ? "Not consistent" : "Consistent"}</b>
          {jump ? "." : " on every move."}
        </span>
        {jump && (
          <Button onClick={() => set({ board: jump.board, move: jump.letter })}>Show a jump</Button>
        )}
      </div>
    </>
  );
}

function View({ state, set, bind }: ViewProps<State>): VNode {
  const { misplaced, manhattan, blank, conflicts, move } = state;
  const recipe = { misplaced, manhattan, blank, conflicts };
  const weighing = weigh(state.board, move, recipe);
  const { now, cases } = weighing;
  const { board } = now;
  const { result: verdict, error } = useWorkerResult(tryRecipe, [board.rows, board.cols, recipe]);
  const latest = useRef(verdict);
  latest.current = verdict ?? latest.current;

  function slide(moves: string): void {
    const [before, move] = [play(board, moves.slice(0, -1)), moves.slice(-1)];
    const { cases } = weigh(before, move, recipe);
    set({ board: before, move, met: [...new Set([...state.met, ...cases])] });
  }
  const slid = move ? board.tiles[state.board.tiles.indexOf(0)] : undefined;
  const counted = (tile: number): boolean => (tile === 0 ? blank : manhattan);

  return (
    <>
      <Predict
        question="Is Manhattan distance still admissible with the blank's distance added?"
        right={IS_ADMISSIBLE_WITH_BLANK}
      >
        One move shifts a tile and the blank, so it can lower that sum by 2.
      </Predict>
      <div class="x-row">
        <span class="x-label">Add up</span>
        <Toggle label="misplaced tiles" {...bind("misplaced")} />
        <Toggle label="Manhattan distance" {...bind("manhattan")} />
        <Toggle label="the blank's distance" {...bind("blank")} />
      </div>
      <div class="x-columns">
        <div class="x-stack">
          <div class="x-exhibits">
            <BoardView
              board={board}
              cell={12 / Math.max(board.rows, board.cols)}
              onMove={slide}
              look={(tile) =>
                conflicts !== "none" && now.inConflict.includes(tile) ? "mark" : undefined
              }
              badge={(tile) => (counted(tile) && now.steps[tile]) || undefined}
            >
              {move && <LastMove before={state.board} after={board} />}
            </BoardView>
          </div>
          <div class="trial-verdict" aria-live="polite">
            {verdict ? <Verdict verdict={verdict} set={set} /> : (error ?? "Trying every board…")}
          </div>
        </div>
        <TrialChart
          squares={latest.current?.squares ?? []}
          stale={!verdict}
          here={now}
          onPick={({ example }) => set({ board: example, move: "" })}
        />
      </div>
      <Argument {...weighing} slid={slid} />
      <Cases label="Move a tile" cases={casesOf(CASES, state.met, cases)} />
      <More changed={conflicts !== "none"}>
        <Choice label="Conflicts" options={CHARGES} {...bind("conflicts")} />
      </More>
    </>
  );
}

export default explorable<State>({
  version: 1,
  schema,
  initial: () => ({
    misplaced: false,
    manhattan: true,
    blank: false,
    conflicts: "none",
    board: START,
    move: "",
    met: [],
  }),
  paste: {
    example: "8 7 _\n6 5 4\n3 2 1",
    apply: (text) => ({ board: parseBoard(text), move: "" }),
  },
  View,
});
