// Chapter 12: edit a graph, and see its puzzle's components counted and explained.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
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
  listed,
  More,
  Predict,
  range,
  Stat,
  Stepper,
  setting,
  Toggle,
  type ViewProps,
} from "#kit";
import { type GraphShape, graphScene } from "#wasm/beyond";
import { GraphView, type Pair } from "./GraphView";
import {
  EXTENT,
  isSameGraph,
  type Layout,
  MOST_VERTICES,
  PRESETS,
  parseLayout,
  withEdgeToggled,
  withNewVertex,
  withoutVertex,
} from "./layouts";
import { Verdict } from "./Verdict";
import "./graph-puzzles.css";

const COMPONENTS_WITHOUT_MIDDLE_EDGE = setting<number>("graph-puzzles");
const CASES: Labels<Exclude<GraphShape, "pieces">> = {
  bipartite: "bipartite",
  "odd-cycle": "odd cycle",
  cycle: "cycle",
  theta: "theta-0",
  "cut-vertex": "cut vertex",
};
/** A graph that is not connected is no case of the theorem. */
const SHAPES: GraphShape[] = [...idsOf(CASES), "pieces"];
const TOOLS = { slide: "Slide", swap: "Swap", edit: "Edit graph" };
const HINTS = {
  slide: "Press a pebble beside a blank.",
  swap: "Press two pebbles to lift and swap them.",
  edit: "Press two vertices to add or remove their edge. Drag one to move it.",
};
const MOST_MOVES = 1000;

const vertex = integerSchema(0, MOST_VERTICES - 1);
const pairs = (most: number): v.GenericSchema<Pair[]> =>
  v.pipe(v.array(v.tuple([vertex, vertex])), v.maxLength(most));
const schema = v.pipe(
  v.object({
    places: v.pipe(
      v.array(v.tuple([integerSchema(0, EXTENT[0]), integerSchema(0, EXTENT[1])])),
      v.maxLength(MOST_VERTICES),
    ),
    edges: pairs(120),
    start: v.array(vertex),
    moves: pairs(MOST_MOVES),
    step: integerSchema(0, MOST_MOVES),
    tool: v.picklist(idsOf(TOOLS)),
    picked: v.nullable(vertex),
    met: v.pipe(v.array(v.picklist(SHAPES)), v.maxLength(8)),
  }),
  v.check(({ places, start }) => places.length === start.length, "each vertex needs one place"),
);
type State = v.InferOutput<typeof schema>;

const letter = (vertex: number): string => String.fromCharCode(65 + vertex);

function from(start: number[]): Pick<State, "start" | "moves" | "step" | "picked"> {
  return { start, moves: [], step: 0, picked: null };
}

function inOrder(vertices: number, blanks: number): ReturnType<typeof from> {
  return from([...range(vertices - blanks, 1), ...range(blanks).fill(0)]);
}

/**
 * The same arrangement after a vertex has come or gone, or with another number of blanks. The
 * pebbles keep their order, a blank counts as the highest, and so pebbles in order stay in order.
 */
function renumbered(pebbles: number[], blanks: number): ReturnType<typeof from> {
  const rank = (at: number): number => pebbles[at] || MOST_VERTICES + at;
  const order = range(pebbles.length).sort((a, b) => rank(a) - rank(b));
  const numbers = pebbles.map((_, at) => order.indexOf(at) + 1);
  return from(numbers.map((number) => (number > pebbles.length - blanks ? 0 : number)));
}

function View({ state, set, bind }: ViewProps<State>): VNode {
  const { places, edges, start, moves, tool, picked } = state;
  const step = Math.min(state.step, moves.length);
  const scene = useMemo(
    () => graphScene({ edges, start, moves: moves.slice(0, step) }),
    [edges, start, moves, step],
  );
  const { pebbles, dark, cut } = scene;
  const blanks = range(pebbles.length).filter((at) => pebbles[at] === 0);
  const met = [...new Set([...state.met, scene.shape])];
  const neighbours = (at: number): number[] =>
    edges.filter((edge) => edge.includes(at)).map(([a, b]) => a + b - at);

  const load = (layout: Layout): void =>
    set({ ...layout, ...inOrder(layout.places.length, blanks.length), met });
  const reshape = (layout: Layout, kept: number[]): void =>
    set({ ...layout, ...renumbered(kept, blanks.length), met });
  function onward(more: Pair[]): void {
    set({ moves: [...moves.slice(0, step), ...more], step: step + more.length, picked: null });
  }
  function slide(at: number): void {
    const free = blanks.filter((blank) => neighbours(at).includes(blank));
    const blank = free.find((blank) => blank === picked) ?? free[0];
    // With a blank on either side of a pebble, the reader says which to use by pressing it first.
    if (pebbles[at] === 0) set({ picked: at === picked ? null : at });
    else if (blank !== undefined) onward([[blank, at]]);
  }
  function press(at: number): void {
    if (tool === "slide") slide(at);
    else if (tool === "swap" && pebbles[at] === 0) return;
    else if (picked === null || picked === at) set({ picked: picked === null ? at : null });
    else if (tool === "edit")
      set({ ...from(pebbles), edges: withEdgeToggled(edges, picked, at), met });
    else set(from(pebbles.with(at, pebbles[picked] ?? 0).with(picked, pebbles[at] ?? 0)));
  }
  function name(at: number): string {
    const joined =
      listed(
        neighbours(at)
          .sort((a, b) => a - b)
          .map(letter),
      ) || "nothing";
    return `Vertex ${letter(at)}, ${pebbles[at] ? `pebble ${pebbles[at]}` : "blank"}, joined to ${joined}`;
  }
  const loaded = Object.entries(PRESETS).find(([, layout]) => isSameGraph(layout, state));
  const showsCycle = scene.shape === "odd-cycle" || scene.shape === "theta";
  const cycle = showsCycle ? scene.oddCycle : [];

  return (
    <>
      <Predict
        question="Take the middle edge out of the 2×3 grid. How many components has the puzzle?"
        options={[1, 2, [3, "more"]]}
        right={Math.min(COMPONENTS_WITHOUT_MIDDLE_EDGE, 3)}
      >
        What is left is a cycle. It is still bipartite, but now no pebble can overtake another.
      </Predict>
      <div class="x-columns">
        <div class="graph-puzzles-picture">
          <GraphView
            drawing={{ extent: EXTENT, places, edges, pebbles, dark, cycle, cut }}
            name={name}
            picked={picked}
            onPress={press}
            onDrag={
              tool === "edit"
                ? (at, place) => set({ places: places.with(at, place) }, { merge: `drag ${at}` })
                : undefined
            }
          />
          <div class="x-label">{HINTS[tool]}</div>
        </div>
        <div class="x-stack">
          <Choice label="Tool" options={TOOLS} {...bind("tool", { picked: null })} />
          <div class="x-row">
            {tool === "edit" ? (
              <>
                <Button
                  disabled={places.length >= MOST_VERTICES}
                  onClick={() => reshape(withNewVertex(state), [...pebbles, 0])}
                >
                  Add a vertex
                </Button>
                <Button
                  disabled={picked === null || places.length <= 3}
                  onClick={() =>
                    reshape(withoutVertex(state, picked ?? 0), pebbles.toSpliced(picked ?? 0, 1))
                  }
                >
                  Remove vertex
                </Button>
              </>
            ) : (
              <Button
                disabled={scene.lap.length === 0}
                onClick={() =>
                  onward(scene.lap.slice(1).map((to, index) => [scene.lap[index] ?? to, to]))
                }
              >
                Lap the odd cycle
              </Button>
            )}
          </div>
          {scene.classes && (
            <div class="x-row">
              <Stat label={scene.classes.count === "1" ? "component" : "components"}>
                {grouped(BigInt(scene.classes.count))}
              </Stat>
              <Stat
                label={scene.classes.count === "1" ? "arrangements in it" : "arrangements in each"}
              >
                {grouped(BigInt(scene.classes.size))}
              </Stat>
            </div>
          )}
        </div>
      </div>
      <Verdict scene={scene} />
      <Stepper
        label="Move"
        step={step}
        last={moves.length}
        onStep={(step) => set({ step, picked: null }, { merge: "step" })}
      />
      <Cases cases={casesOf<string>(CASES, met, [scene.shape])} />
      <More changed={blanks.length > 1}>
        <Choice
          label="Graph"
          value={loaded?.[0]}
          options={Object.keys(PRESETS)}
          onChange={(name) => load(PRESETS[name as keyof typeof PRESETS])}
        />
        <Toggle
          label="A second blank"
          value={blanks.length > 1}
          onChange={(two) => set(renumbered(pebbles, two ? 2 : 1))}
        />
      </More>
    </>
  );
}

export default explorable<State>({
  version: 1,
  schema,
  initial: () => ({ ...PRESETS["2×3"], ...inOrder(6, 1), tool: "slide", met: [] }),
  paste: {
    noun: "graph",
    example: "A-B B-C C-D D-A A-C",
    apply(text) {
      const layout = parseLayout(text);
      return { ...layout, ...inOrder(layout.places.length, 1) };
    },
  },
  View,
});
