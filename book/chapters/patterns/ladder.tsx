// Chapter 10: an iteration of IDA* that fails cuts off a shortest solution, so no bound passes it.
import type { VNode } from "preact";
import * as v from "valibot";
import { type BoardData, parseBoard } from "#core";
import {
  Button,
  Cases,
  Choice,
  Exhibit,
  explorable,
  grouped,
  idsOf,
  integerSchema,
  type Labels,
  More,
  Picture,
  Predict,
  plural,
  Sentence,
  Stat,
  Stepper,
  setting,
  shuffled,
  useWorkerResult,
  type ViewProps,
} from "#kit";
import {
  type Climb,
  climb as climbLadder,
  type Iteration,
  type LadderHeuristic,
} from "#wasm/patterns";
import { solvableSchema } from "../astar/solvable";

const [START, RISE] = setting<[BoardData, number | undefined]>("ladder");
const HEURISTICS: Labels<LadderHeuristic> = {
  misplaced: "misplaced",
  manhattan: "Manhattan",
  conflict: "linear conflict",
  doubled: "Manhattan × 2",
};

const schema = v.object({
  start: solvableSchema(16),
  heuristic: v.picklist(idsOf(HEURISTICS)),
  /** How many iterations have failed before the one shown. */
  round: integerSchema(0, 1000),
});
type State = v.InferOutput<typeof schema>;

interface IterationProps {
  climb: Climb;
  round: number;
  iteration: Iteration;
}

function Argument({ climb, round, iteration }: IterationProps): VNode {
  const { distance } = climb;
  const [next, cut] = [climb.iterations[round + 1], climb.shortest[iteration.cutAt ?? -1]];
  const opening = `This iteration has the bound ${iteration.bound}`;
  if (next && cut) {
    const held = !cut.aboveCeiling;
    return (
      <Sentence tone={held ? undefined : "broken"}>
        {opening}, and fails. It cuts off the shortest solution after {plural(cut.g, "move")}, at f
        = {cut.g} + {cut.h} = {cut.f}
        {held
          ? `, which is at most ${distance}. So the next bound, ${next.bound}, is at most ${distance} too.`
          : `. That is above ${distance}, because h overestimates, so nothing keeps the next bound, ${next.bound}, from passing the distance.`}
      </Sentence>
    );
  }
  if (climb.length === undefined) {
    return (
      <Sentence>
        {opening}, but the page gives up after {plural(iteration.nodes, "node")} of it. This board
        needs a better heuristic.
      </Sentence>
    );
  }
  const found = `finds a solution of ${plural(climb.length, "move")}`;
  if (iteration.bound <= distance) {
    return (
      <Sentence tone="done">
        {opening}, which is at most {distance}, and {found}. Whatever fits under such a bound is
        shortest.
      </Sentence>
    );
  }
  return (
    <Sentence tone="broken">
      {opening}, which is above {distance}, because h overestimates. It {found}
      {climb.length > distance
        ? `, where ${distance} would do.`
        : ", which is shortest only by luck."}
    </Sentence>
  );
}

function View({ state, set, bind }: ViewProps<State>): VNode {
  const { start, heuristic } = state;
  const worker = useWorkerResult(climbLadder, [start, heuristic]);
  const { climb, pictures } = worker.result ?? {};
  const last = (climb?.iterations.length ?? 1) - 1;
  const round = Math.min(state.round, last);
  const iteration = climb?.iterations[round];
  const shown = climb && iteration && { climb, round, iteration };
  const cut = climb?.shortest[iteration?.cutAt ?? -1];
  const solved = round === last && climb?.length !== undefined;
  const shuffle = (side: number): void => set({ start: shuffled(side, side), round: 0 });

  return (
    <>
      <Predict
        question="With Manhattan distance, by how much does the bound rise?"
        options={[
          [1, "By 1"],
          [2, "By 2"],
          [undefined, "It varies"],
        ]}
        right={RISE}
      >
        A move adds 1 to g and changes h by 1, so f rises by 0 or by 2.
      </Predict>
      <div class="x-columns">
        <div class="x-chart" style={{ aspectRatio: "350 / 276" }}>
          <Picture svg={pictures?.[round] ?? ""} glides={false} />
        </div>
        <div class="x-stack">
          <div class="x-exhibits">
            <Exhibit name="The start" board={start} />
            {cut && <Exhibit name="◯ Cut off here" board={cut.board} />}
          </div>
          {climb && (
            <div class="x-row">
              <span class="x-label">Most boards in memory</span>
              <Stat label="IDA*">{grouped(climb.stored)}</Stat>
              <Stat label={climb.astarFinished ? "A*" : "A*, when stopped"}>
                {grouped(climb.astarStored)}
              </Stat>
            </div>
          )}
          <div class="x-row">
            <Button onClick={() => shuffle(3)}>Random 3×3</Button>
            {worker.status === "running" && (
              <Button single onClick={worker.cancel}>
                Cancel
              </Button>
            )}
            {worker.status === "cancelled" && (
              <Button single onClick={() => worker.start(start, heuristic)}>
                Search again
              </Button>
            )}
          </div>
        </div>
      </div>
      <Stepper
        label="Iteration"
        step={round}
        last={last}
        pace={900}
        onStep={(round) => set({ round }, { merge: "scrub" })}
      />
      {shown ? (
        <Argument {...shown} />
      ) : (
        <Sentence>
          {worker.error ??
            (worker.status === "cancelled" ? "The search was cancelled." : "Searching…")}
        </Sentence>
      )}
      <Cases
        cases={[
          { name: "an iteration fails", met: last > 0, now: round < last },
          { name: "an iteration finds the goal", met: solved, now: solved },
        ]}
      />
      <More changed={heuristic !== "manhattan"}>
        <Choice label="Heuristic" options={HEURISTICS} {...bind("heuristic", { round: 0 })} />
        <Button onClick={() => shuffle(4)}>Random 4×4</Button>
      </More>
    </>
  );
}

export default explorable<State>({
  version: 1,
  schema,
  initial: () => ({ start: START, heuristic: "manhattan", round: 0 }),
  paste: {
    example: "8 6 7\n2 5 4\n3 _ 1",
    apply: (text) => ({ start: parseBoard(text), round: 0 }),
  },
  View,
});
