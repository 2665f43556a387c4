// Chapter 6: every board of four cells, paired off, in a square and in a line.
import type { VNode } from "preact";
import * as v from "valibot";
import { type BoardData, parseBoard } from "#core";
import {
  BoardView,
  Button,
  explorable,
  integerSchema,
  ParityTag,
  Picture,
  Predict,
  Sentence,
  Stepper,
  Toggle,
  type ViewProps,
} from "#kit";
import { componentMaps, twoComponents } from "#wasm/half";
import "./two-worlds.css";

const schema = v.object({
  line: v.boolean(),
  tiles: v.pipe(v.array(integerSchema(0, 3)), v.length(4)),
  /** The pairs of boards visited earlier. */
  met: v.pipe(v.array(integerSchema(0, 11)), v.maxLength(12)),
  /** Whether the first board of a cycle has been come to from its last. */
  closed: v.optional(v.boolean()),
});
type State = v.InferOutput<typeof schema>;

const ORDERED = [1, 2, 3, 0];

function View({ state, set }: ViewProps<State>): VNode {
  const { line, tiles } = state;
  const scene = twoComponents(line, Uint32Array.from(tiles));
  const { board, swapped, step, pairs, pair: here } = scene;
  const reached = scene.reached.length;
  const met = [...new Set([...state.met, here])];

  function visit(next: BoardData): void {
    set({ tiles: next.tiles, met, closed: false });
  }
  function stepTo(to: number): void {
    const next = scene.reached[to % reached];
    if (next) set({ tiles: next.tiles, met, closed: to === reached }, { merge: "scrub" });
  }
  function move(next: BoardData): void {
    const isFirst = next.tiles.join() === scene.reached[0]?.tiles.join();
    set({ tiles: next.tiles, met, closed: !line && isFirst && step === reached - 1 });
  }
  const closed = state.closed && !line && step === 0;

  return (
    <>
      <Predict
        question="With the four cells in a row, how many components are there?"
        options={[2, 4, 6]}
        right={scene.componentsInALine}
      >
        There is one for each order of the three tiles. Switch off “Both sides at least 2” to see.
      </Predict>
      <div class="two-worlds-maps">
        {componentMaps(line, here, scene.odd, Uint32Array.from(met)).map((map, odd) => (
          <Picture
            key={`${line} ${odd}`}
            svg={map}
            onPress={(name) => visit({ ...board, tiles: name.split(" ").map(Number) })}
          />
        ))}
      </div>
      <div class="x-columns">
        <BoardView
          board={board}
          cell={line ? 2.3 : 3.2}
          look={(tile) => (tile === 1 || tile === 2 ? "mark" : undefined)}
          onMove={(_, after) => move(after)}
        />
        <div class="x-stack">
          <Sentence tone={line ? "broken" : met.length === pairs ? "done" : undefined}>
            Pair {String.fromCharCode(65 + here)}: this board is <ParityTag odd={scene.odd} /> and
            with 1 and 2 swapped it is <ParityTag odd={scene.swappedOdd} />. You have met{" "}
            {met.length} of the {pairs} pairs. Moves reach{" "}
            <b>{reached === pairs ? `all ${reached}` : `only ${reached} of the ${pairs}`}</b> boards
            of this parity{line ? ", because no tile can pass another." : ": exactly half."}
            {closed && " The cycle has closed."}
          </Sentence>
        </div>
      </div>
      <div class="x-row">
        <Button onClick={() => visit(swapped)}>Swap 1 and 2</Button>
        {line && <Button onClick={() => visit(scene.nextComponent)}>Next component</Button>}
        <Toggle
          label="Both sides at least 2"
          value={!line}
          onChange={(square) => set({ line: !square, tiles: ORDERED, met: [], closed: false })}
        />
      </div>
      <Stepper
        label="Move"
        step={closed ? reached : step}
        last={line ? reached - 1 : reached}
        pace={600}
        onStep={stepTo}
      />
    </>
  );
}

function pasted(text: string): State {
  const { rows, cols, tiles } = parseBoard(text);
  if (rows * cols !== 4) throw new Error("this explorable takes boards of four cells");
  return { line: rows !== cols, tiles, met: [], closed: false };
}

export default explorable<State>({
  version: 1,
  schema,
  initial: () => ({ line: false, tiles: ORDERED, met: [] }),
  paste: { example: "3 _\n1 2", apply: pasted },
  View,
});
