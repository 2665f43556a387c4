// Chapter 11: choosing triples is choosing a route for the blank.
import type { VNode } from "preact";
import * as v from "valibot";
import {
  Button,
  Cases,
  Choice,
  casesOf,
  explorable,
  idsOf,
  integerSchema,
  type Labels,
  listed,
  More,
  Picture,
  Predict,
  plural,
  range,
  Sentence,
  Stepper,
  setting,
  type ViewProps,
} from "#kit";
import { type CoverOutcome, type CoverSetting, coverScene } from "#wasm/hardness";
import "./exact-cover.css";

type Triple = [number, number, number];

const SETTING = setting<CoverSetting>("exact-cover");
const ELEMENTS = SETTING.elements;
const MOST_TRIPLES = 7;
const QUESTIONS = [
  [written(SETTING.withACover), "has an exact cover"],
  [written(SETTING.withNone), "has none"],
] as const;
const OUTCOMES: Labels<CoverOutcome> = {
  "an element missed": "an element missed",
  "a triple too many": "a triple too many",
  "an exact cover": "an exact cover",
};

const element = integerSchema(1, ELEMENTS);
const schema = v.object({
  triples: v.pipe(
    v.array(v.tuple([element, element, element])),
    v.maxLength(MOST_TRIPLES, `this explorable takes at most ${MOST_TRIPLES} triples`),
  ),
  chosen: v.pipe(v.array(integerSchema(0, MOST_TRIPLES - 1)), v.maxLength(MOST_TRIPLES)),
  step: integerSchema(0, 100),
  met: v.pipe(v.array(v.picklist(idsOf(OUTCOMES))), v.maxLength(idsOf(OUTCOMES).length)),
});
type State = v.InferOutput<typeof schema>;

function written(triples: Triple[]): string {
  return triples.map((triple) => triple.join("")).join(" ");
}

function question(text: string): Omit<State, "met"> {
  // Either every element stands alone, or they are run together in threes.
  const words = text.split(/[\s,;()[\]{}]+/).filter(Boolean);
  const digits = words.join("");
  const isGrouped = words.every(({ length }) => length % 3 === 0) || digits.length === words.length;
  if (!isGrouped || !/^([1-6]{3})+$/.test(digits))
    throw new Error("write triples of the elements 1 to 6, such as 123 456");
  const triples = range(digits.length / 3).map(
    (index) => [...digits.slice(3 * index, 3 * index + 3)].map(Number) as Triple,
  );
  return { triples, chosen: [], step: 0 };
}

function View({ state, set }: ViewProps<State>): VNode {
  const { triples } = state;
  const chosen = [...new Set(state.chosen)].filter((index) => index < triples.length);
  const scene = coverScene({ triples, chosen, step: state.step });
  const { moves, bound, missed, outcome } = scene;
  const met = [...new Set([...state.met, ...(outcome ? [outcome] : [])])];

  function toggle(index: number): void {
    const others = chosen.filter((other) => other !== index);
    set({ chosen: others.length < chosen.length ? others : [...chosen, index], step: 0, met });
  }
  function remark(): string {
    if (chosen.length === 0)
      return "Choose triples for the blank to visit. It must swap the pebbles of all six pairs.";
    const cost = `Swapping ${plural(scene.exchanged, "pair")} costs 3 moves each, and visiting ${plural(chosen.length, "triple")} costs 2 each: ${moves} moves.`;
    if (outcome === "an element missed")
      return `${cost} But no chosen triple holds ${listed(missed)}, so this is not a solution.`;
    return outcome === "a triple too many"
      ? `${cost} That is a solution, but the bound is ${bound}, which leaves room for only two triples.`
      : `${cost} That meets the bound of ${bound}, and the triples are an exact cover.`;
  }

  return (
    <>
      <Predict
        question="Could a clever route swap a pair in 2 moves?"
        right={SETTING.twoMovesExchangeAPair}
      >
        Each pebble would go straight to the other's vertex, and the first to go would find it
        occupied.
      </Predict>
      <div class="x-row">
        <span class="x-label">Visit</span>
        {triples.map((triple, index) => (
          <Button key={index} pressed={chosen.includes(index)} onClick={() => toggle(index)}>
            {triple.join("")}
          </Button>
        ))}
      </div>
      <div class="exact-cover-picture">
        <Picture svg={scene.picture} />
      </div>
      <Stepper
        label="Move"
        step={Math.min(state.step, moves)}
        last={moves}
        onStep={(step) => set({ step }, { merge: "step" })}
      />
      <Sentence tone={outcome === "an exact cover" ? "done" : undefined}>{remark()}</Sentence>
      <Cases cases={casesOf(OUTCOMES, met, [outcome])} />
      <More>
        <Choice
          label="Instance"
          value={QUESTIONS.find(([text]) => text === written(triples))?.[0]}
          options={QUESTIONS}
          onChange={(text) => set({ ...question(text), met })}
        />
      </More>
    </>
  );
}

export default explorable<State>({
  version: 1,
  schema,
  initial: () => ({ ...question(QUESTIONS[0][0]), met: [] }),
  paste: { noun: "list of triples", example: "123 145 246 356", apply: question },
  View,
});
