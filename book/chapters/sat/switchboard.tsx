// Chapter 14: choosing values for the variables is setting the switches.
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import {
  Button,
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
  Sentence,
  Stepper,
  setting,
  Toggle,
  type ViewProps,
} from "#kit";
import {
  type SwitchboardScene,
  type SwitchboardSetting,
  type SwitchOutcome,
  switchboardScene,
} from "#wasm/sat";
import "./switchboard.css";

const SETTING = setting<SwitchboardSetting>("switchboard");
const ALL_ROWS = 2 * SETTING.mostVariables;
const EXAMPLES = [
  [SETTING.satisfiable, "satisfiable"],
  [SETTING.unsatisfiable, "unsatisfiable"],
] as const;
const OUTCOMES: Labels<SwitchOutcome> = {
  joined: "all connected",
  "clause-cut-off": "a clause cut off",
  "relay-cut-off": "cut off at a notch",
  "joined-though-false": "connected, without notches",
};

const schema = v.object({
  formula: v.pipe(v.string(), v.maxLength(400, "that formula is too long")),
  values: v.pipe(v.array(v.boolean()), v.maxLength(SETTING.mostVariables)),
  rowsSet: integerSchema(0, ALL_ROWS),
  isForced: v.boolean(),
  hasNotches: v.boolean(),
  met: v.pipe(v.array(v.picklist(idsOf(OUTCOMES))), v.maxLength(idsOf(OUTCOMES).length)),
});
type State = v.InferOutput<typeof schema>;

function withFormula(text: string, state: State): Partial<State> {
  const { formula } = switchboardScene({ ...state, formula: text });
  return { formula, values: [], rowsSet: ALL_ROWS };
}

function FormulaBox(props: { formula: string; onUse(text: string): void }): VNode {
  const [text, setText] = useState(props.formula);
  useEffect(() => setText(props.formula), [props.formula]);
  return (
    <div class="x-row switchboard-formula">
      <input
        type="text"
        aria-label="Formula"
        value={text}
        spellcheck={false}
        autocapitalize="off"
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && props.onUse(text)}
      />
      <Button onClick={() => props.onUse(text)}>Lay it out</Button>
    </div>
  );
}

function Layout({ svg, isLarge }: { svg: string; isLarge: boolean }): VNode {
  const [isEnlarged, setEnlarged] = useState(false);
  return (
    <>
      <div
        class="switchboard-picture"
        data-enlarged={isEnlarged || undefined}
        tabIndex={isEnlarged ? 0 : undefined}
        dangerouslySetInnerHTML={{ __html: svg }}
      />
      <div class="x-row switchboard-legend" data-fits={(!isLarge && !isEnlarged) || undefined}>
        <div dangerouslySetInnerHTML={{ __html: SETTING.legend }} />
        <Toggle label="Zoom in" value={isEnlarged} onChange={setEnlarged} />
      </div>
    </>
  );
}

function progress(scene: SwitchboardScene, rowsSet: number): string {
  const apart = `${grouped(scene.terminalsCutOff)} of the ${grouped(scene.terminals)} terminals are cut off from the border, and drawn hollow.`;
  const row = scene.rows[rowsSet - 1];
  if (!row) return `${apart} We may add ${scene.switches} Steiner points, one for each switch.`;
  const way = row.holds ? "true, so its switches point right" : "false, so its switches point left";
  return `“${row.literal}” is ${way}. ${apart}`;
}

function verdict(scene: SwitchboardScene, outcome: SwitchOutcome): string {
  const failed = `No literal is true in ${scene.failedClauses.join(", nor in ")}.`;
  const hope = scene.isSatisfiable
    ? "Try another assignment."
    : "No assignment satisfies this formula.";
  const edges = `${grouped(scene.limit)} edges, which is the bound`;
  switch (outcome) {
    case "joined":
      return `Each clause has a true literal, whose column points down. The ${scene.switches} Steiner points connect all ${grouped(scene.terminals)} terminals, with ${edges}.`;
    case "clause-cut-off":
      return `${failed} Where no column of a clause points down, its gadget is cut off. ${hope}`;
    case "relay-cut-off":
      return `${failed} A forced column points down through its own row, which points left, so the relay with the notch is cut off. ${hope}`;
    case "joined-though-false":
      return `${failed} Yet the terminals are connected, with ${edges}. Without notches, nothing ties a column to its row.`;
  }
}

function View({ state, set, bind }: ViewProps<State>): VNode {
  const scene = useMemo(() => switchboardScene(state), [state]);
  const { outcome, variables } = scene;
  const met = [...new Set([...state.met, ...(outcome ? [outcome] : [])])];
  const rowsSet = Math.min(state.rowsSet, scene.rows.length);
  const values = variables.map((_, index) => state.values[index] ?? false);
  const tone =
    outcome === "joined" ? "done" : outcome === "joined-though-false" ? "broken" : undefined;
  const use = (text: string): void => set(() => ({ ...withFormula(text, state), met }));

  return (
    <>
      <Predict
        question="When a clause is false, can all be connected by pointing one of its columns down anyway?"
        right={SETTING.forcingJoinsAll}
      >
        That column's own row points left, so no switch serves the relay that has the notch. Try it
        under More.
      </Predict>
      <FormulaBox formula={scene.formula} onUse={use} />
      <div class="x-row">
        {variables.map((name, index) => (
          <Toggle
            key={name}
            label={`${name} is true`}
            value={values[index] ?? false}
            onChange={(value) =>
              set({ values: values.map((old, at) => (at === index ? value : old)), met })
            }
          />
        ))}
      </div>
      <Layout svg={scene.svg} isLarge={scene.formula.length > SETTING.satisfiable.length} />
      <Stepper
        label="Row"
        step={rowsSet}
        last={scene.rows.length}
        pace={900}
        onStep={(step) => set({ rowsSet: step, met }, { merge: "step" })}
      />
      <Sentence tone={tone}>
        {outcome ? verdict(scene, outcome) : progress(scene, rowsSet)}
      </Sentence>
      <Cases cases={casesOf(OUTCOMES, met, [outcome])} />
      <More changed={state.isForced || !state.hasNotches}>
        <Choice label="Example" value={scene.formula} options={EXAMPLES} onChange={use} />
        <Toggle label="Force a false clause's first column down" {...bind("isForced", { met })} />
        <Toggle label="Keep the notches" {...bind("hasNotches", { met })} />
      </More>
    </>
  );
}

export default explorable<State>({
  version: 1,
  schema,
  initial: () => ({
    formula: SETTING.satisfiable,
    values: [],
    rowsSet: ALL_ROWS,
    isForced: false,
    hasNotches: true,
    met: [],
  }),
  paste: { noun: "formula", example: "(x or not y) and (y or z)", apply: withFormula },
  View,
});
