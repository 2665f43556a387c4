// Chapter 9: a board of a shortest solution is always on A*'s open list.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import * as v from "valibot";
import { type BoardData, parseBoard } from "#core";
import {
  Button,
  Cases,
  Choice,
  Exhibit,
  explorable,
  integerSchema,
  More,
  Picture,
  Predict,
  plural,
  Sentence,
  Stepper,
  setting,
  shuffled,
  type ViewProps,
} from "#kit";
import { type Placed, type WitnessMoment, witnessAt } from "#wasm/astar";
import { solvableSchema } from "./solvable";

const [START, IS_WITNESS_LOST] = setting<[BoardData, boolean]>("astar-witness");
const WEIGHTS = [1, 1.5, 2, 3, 5] as const;

const schema = v.object({
  start: solvableSchema(16),
  /** The heuristic is this many times Manhattan distance, rounded down. */
  weight: v.picklist(WEIGHTS),
  step: integerSchema(0, 1_000_000),
});
type State = v.InferOutput<typeof schema>;

function sum(placed: Placed): string {
  return `${placed.g} + ${placed.h} = ${placed.f}`;
}

function Argument({ moment, finished }: { moment: WitnessMoment; finished: boolean }): VNode {
  const { witness, chosen, distance } = moment;
  const where = `The witness is ${plural(witness.g, "move")} along the shortest solution, with f = ${sum(witness)}`;
  if (finished && chosen.aboveCeiling) {
    return (
      <Sentence tone="broken">
        {where}, and is left waiting. A* chooses the goal at f = {chosen.g}, and returns{" "}
        {plural(chosen.g, "move")} where {distance} would do.
      </Sentence>
    );
  }
  if (witness.aboveCeiling) {
    return (
      <Sentence tone={finished ? undefined : "broken"}>
        {where}. That is above {distance}, because h overestimates, so nothing holds A* under the
        ceiling. It chooses{" "}
        {finished
          ? "the goal, by a route that happens to be shortest"
          : `a board with f = ${chosen.f}`}
        .
      </Sentence>
    );
  }
  return (
    <Sentence tone={finished ? "done" : undefined}>
      {where}, which is at most {distance}. So A*'s choice has f = {chosen.f} ≤ {distance} too.
      {finished &&
        ` It is the goal, so ${chosen.g === 1 ? "this one move is" : `these ${chosen.g} moves are`} a shortest solution.`}
    </Sentence>
  );
}

function View({ state, set, bind }: ViewProps<State>): VNode {
  const { start, weight } = state;
  const { moment, picture } = useMemo(
    () => witnessAt(start, weight, state.step),
    [start, weight, state.step],
  );
  const { chosen, witness, choseWitness, lastStep } = moment;
  const step = Math.min(state.step, lastStep);
  const finished = step === lastStep;

  return (
    <>
      <Predict
        question="With the weight at 2, can the open list lose its witness?"
        right={IS_WITNESS_LOST}
      >
        The lemma holds for any heuristic. The witness stays, but it may wait above the ceiling.
      </Predict>
      <div class="x-columns">
        <div class="x-chart">
          <Picture svg={picture} glides={false} />
          <span class="x-label">
            Line: a shortest solution. Dots: the open list, {plural(moment.waiting, "board")}.
          </span>
        </div>
        <div class="x-stack">
          <div class="x-exhibits">
            <Exhibit name="◯ The witness" board={witness.board}>
              {sum(witness)}
            </Exhibit>
            <Exhibit name="▲ A*'s choice" board={chosen.board}>
              {sum(chosen)}
            </Exhibit>
          </div>
          <div class="x-row">
            <Button onClick={() => set({ start: shuffled(3, 3), step: 0 })}>Random board</Button>
            <Button disabled={finished} onClick={() => set({ step: lastStep })}>
              To the end
            </Button>
          </div>
        </div>
      </div>
      <Stepper
        label="Choice"
        step={step}
        last={lastStep}
        stride={Math.ceil((lastStep + 1) / 80)}
        onStep={(step) => set({ step }, { merge: "scrub" })}
      />
      <Argument moment={moment} finished={finished} />
      <Cases
        label="A* has chosen"
        cases={[
          {
            name: "the witness, which passes the role on",
            met: moment.tookWitness,
            now: !finished && choseWitness,
          },
          { name: "another board", met: moment.tookOther, now: !finished && !choseWitness },
          { name: "the goal", met: finished, now: finished },
        ]}
      />
      <More changed={weight !== 1}>
        <Choice
          label="Weight on Manhattan"
          options={WEIGHTS.map((weight) => [weight, `×${weight}`] as const)}
          {...bind("weight", { step: 0 })}
        />
      </More>
    </>
  );
}

export default explorable<State>({
  version: 1,
  schema,
  initial: () => ({ start: START, weight: 1, step: 0 }),
  paste: {
    example: "7 2 4\n5 _ 6\n8 3 1",
    apply: (text) => ({ start: parseBoard(text), step: 0 }),
  },
  View,
});
