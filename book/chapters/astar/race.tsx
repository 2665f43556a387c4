// Chapter 9: one algorithm with four priorities, step by step and side by side.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { parseBoard } from "#core";
import {
  BoardView,
  boardSchema,
  Cases,
  Choice,
  explorable,
  idsOf,
  integerSchema,
  type Labels,
  listed,
  More,
  Predict,
  Sentence,
  Stepper,
  setting,
  Toggle,
  type ViewProps,
} from "#kit";
import {
  type RaceScene,
  type RaceSetting,
  type Runner as RunnerScene,
  raceScene,
  type Strategy,
} from "#wasm/astar";
import { Runner } from "./Runner";
import "./race.css";

const SETTING = setting<RaceSetting>("race");
const STRATEGIES: Labels<Strategy> = {
  "uniform-cost": "Dijkstra",
  greedy: "greedy",
  astar: "A*",
  weighted: "weighted",
};
const WEIGHTS = [2, 3, 5];
const TIES = "Ties go to the greater g, and then to the longer wait.";

const strategy = v.picklist(idsOf(STRATEGIES));
const schema = v.object({
  board: v.nullable(boardSchema(6)),
  strategy,
  rival: v.nullable(strategy),
  weight: integerSchema(1, 9),
  choices: integerSchema(0, 9999),
  isPicking: v.boolean(),
});
type State = v.InferOutput<typeof schema>;

function priorityOf(strategy: Strategy, weight: number): string {
  return { "uniform-cost": "g", greedy: "h", astar: "g + h", weighted: `g + ${weight}h` }[strategy];
}

function remark(runner: RunnerScene, scene: RaceScene, priority: string): string {
  const { taken, met, improved, cost } = runner;
  const name = STRATEGIES[runner.strategy].replace(/^./, (first) => first.toUpperCase());
  if (!taken) return `${name} always chooses a vertex with the least ${priority}. ${TIES}`;
  if (cost === undefined) {
    const found = [
      met.length > 0 && `generates ${listed(met)}`,
      improved.length > 0 && `finds a cheaper path to ${listed(improved)}`,
    ].filter(Boolean);
    return `${name} chooses ${taken.name}, with ${priority} = ${taken.priority}, and ${found.join(", and ") || "finds nothing new"}.`;
  }
  const end = `${name} chooses the goal at cost ${cost}`;
  if (cost === scene.cheapest) return `${end}, which is the least.`;
  const promise =
    runner.strategy === "weighted"
      ? `It promised at most ${scene.guarantee}.`
      : "It promised nothing.";
  return `${end}, where ${scene.cheapest} would do. ${promise}`;
}

function View({ state, set, bind }: ViewProps<State>): VNode {
  const { board, strategy, rival, weight, isPicking } = state;
  const scene = useMemo(() => {
    const strategies = rival ? [strategy, rival] : [strategy];
    return raceScene({
      board: board ?? undefined,
      strategies,
      weight,
      choices: state.choices,
      isPicking,
    });
  }, [board, strategy, rival, weight, state.choices, isPicking]);
  const choices = Math.min(state.choices, scene.lastChoice);
  const [first] = scene.runners;

  // A verdict on a pick belongs to the one moment that the pick led to.
  const moment = (choices: number): string => JSON.stringify({ ...state, choices });
  const [verdict, setVerdict] = useState({ moment: "", text: "" });
  function pick(place: number): void {
    const [yours, its] = [first?.waiting[place], first?.waiting[first.queue[0] ?? 0]];
    if (!yours || !its) return;
    const why =
      yours.priority === its.priority
        ? `${yours.name} ties, and ties go to the greater g, and then to the longer wait.`
        : `Not so: ${yours.name} had ${priorityOf(strategy, weight)} = ${yours.priority}.`;
    setVerdict({ moment: moment(choices + 1), text: yours === its ? "Right." : why });
    set({ choices: choices + 1 });
  }

  const costs = scene.runners.flatMap(({ cost }) => cost ?? []);
  const isDear = costs.some((cost) => cost > scene.cheapest);
  const tone = isDear ? "broken" : choices === scene.lastChoice ? "done" : undefined;
  return (
    <>
      <Predict
        question="On the map, does greedy search find the cheapest path?"
        right={SETTING.greedyIsCheapest}
      >
        It goes to the town that looks nearest the goal, whatever the road there costs.
      </Predict>
      <div class="x-row">
        <Choice label="Search" options={STRATEGIES} {...bind("strategy", { choices: 0 })} />
        <Toggle label="I pick first" {...bind("isPicking")} />
        <Toggle
          label="Heavy tiles"
          value={!!board}
          onChange={(isOn) => set({ board: isOn ? SETTING.heavyBoard : null, choices: 0 })}
        />
        <Toggle
          label="Race"
          value={!!rival}
          onChange={(isOn) =>
            set({ rival: !isOn ? null : strategy === "astar" ? "uniform-cost" : "astar" })
          }
        />
        {rival && (
          <Choice
            label="Against"
            value={rival}
            options={STRATEGIES}
            onChange={(rival) => set({ rival })}
          />
        )}
      </div>
      <div class="race-field">
        <div class="race-problem">
          {board ? (
            <BoardView board={board} label="The start" cell={3} />
          ) : (
            <div dangerouslySetInnerHTML={{ __html: SETTING.towns }} />
          )}
          <div class="x-label">
            {board && "A move costs its tile's number. "}In a tree, dark nodes have been chosen,
            pale ones are open, and dashed ones gave way to a cheaper path.
          </div>
        </div>
        {scene.runners.map((runner, place) => (
          <Runner
            key={place}
            runner={runner}
            title={STRATEGIES[runner.strategy]}
            priority={priorityOf(runner.strategy, weight)}
            onPick={isPicking && place === 0 ? pick : undefined}
          />
        ))}
      </div>
      {choices > 0 && (
        <div class="x-label race-ties">
          {TIES}
          {isPicking && " The buttons are in order of waiting, longest first."}
        </div>
      )}
      <Stepper
        label="Choice"
        step={choices}
        last={scene.lastChoice}
        pace={board ? 250 : 900}
        onStep={(choices) => set({ choices }, { merge: "step" })}
      />
      <Sentence tone={tone}>
        {verdict.moment === moment(choices) && <b>{verdict.text} </b>}
        {scene.runners
          .map((runner) => remark(runner, scene, priorityOf(runner.strategy, weight)))
          .join(" ")}
      </Sentence>
      <Cases
        cases={[
          {
            name: "a cheaper path replaces one",
            met: scene.runners.some((runner) => runner.hasImproved),
          },
          { name: "the least cost", met: costs.includes(scene.cheapest) },
          { name: "more than the least", met: isDear },
        ]}
      />
      <More>
        <Choice label="Weight" options={WEIGHTS} {...bind("weight", { choices: 0 })} />
      </More>
    </>
  );
}

export default explorable<State>({
  version: 1,
  schema,
  initial: () => ({
    board: null,
    strategy: "astar",
    rival: null,
    weight: 2,
    choices: 0,
    isPicking: false,
  }),
  paste: { example: "4 _ 1\n5 3 2", apply: (text) => ({ board: parseBoard(text), choices: 0 }) },
  View,
});
