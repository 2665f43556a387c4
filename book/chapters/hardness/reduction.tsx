// Chapter 11: terminals become a board, a tree becomes moves, and moves become a tree again.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import {
  Button,
  Cases,
  Choice,
  explorable,
  grouped,
  More,
  Predict,
  plural,
  Sentence,
  Slider,
  Stepper,
  setting,
  Toggle,
  type ViewProps,
} from "#kit";
import {
  fenceCrossings,
  parsePins,
  reductionChanges,
  reductionPath,
  reductionScene,
  type WrongAnswer,
} from "#wasm/hardness";
import { Back, Forth, Gauge, Shifts } from "./Argument";
import { BigBoard } from "./BigBoard";
import { PinGrid } from "./PinGrid";
import {
  DIRECTIONS,
  LEAST_SCALE,
  type Pair,
  type State,
  schema,
  THE_END,
  TOOLS,
  WIDEST_GRID,
} from "./state";
import "./reduction.css";

const [OPENING_PINS, SMALL_SCALE_GIVES] = setting<[Pair[], WrongAnswer]>("reduction");
const SEED = 5;

/** What no longer makes sense when the terminals change. */
const AFRESH = { scale: null, shift: null, step: 0, centre: null } as const;

function View({ state, set, bind }: ViewProps<State>): VNode {
  const { pins, links, scale, zoom, centre } = state;
  const back = state.direction === "back";
  const detours = back ? state.detours : 0;
  const { boards, scene, path } = useMemo(() => {
    const boards = { pins, scale: scale ?? undefined };
    const scene = reductionScene(boards, { links: links ?? undefined, detours, seed: SEED });
    return { boards, scene, path: reductionPath(boards, scene.tour?.moves ?? "") };
  }, [pins, scale, links, detours]);

  const { tour } = scene;
  const last = tour?.moves.length ?? 0;
  const step = Math.min(state.step, last);
  const shift = Math.min(state.shift ?? tour?.bestShift ?? 0, scene.scale - 1);
  const fences = useMemo(
    () => (back && tour ? { shift, ...fenceCrossings(boards, tour.moves, shift) } : undefined),
    [back, boards, tour, shift],
  );
  const changes = reductionChanges(boards, tour?.moves.slice(0, step) ?? "");
  const blank = [...path.subarray(2 * step, 2 * step + 2)] as Pair;
  const errands = tour?.errands ?? [];
  const nextErrand = errands.find((at) => at > step) ?? errands[0];

  function rescale(value: number): void {
    const change = { scale: value === scene.proofScale ? null : value, shift: null, centre: null };
    set({ ...change, step: THE_END }, { merge: "scale" });
  }

  return (
    <>
      <Predict
        question="As the scale shrinks, which wrong answer can the puzzle give?"
        options={{ "yes-for-no": "Yes for no", "no-for-yes": "No for yes" }}
        right={SMALL_SCALE_GIVES}
      >
        A tour always fits its own bound. But edges get cheap, until the spare 18p moves pay for an
        extra one.
      </Predict>
      <div class="x-columns">
        <div class="x-stack reduction-small">
          <PinGrid
            pins={pins}
            links={scene.links}
            found={fences?.links ?? []}
            tool={state.tool}
            onPins={(pins) => set({ ...AFRESH, pins })}
            onLinks={(links) => set({ links, step: 0, shift: null })}
          />
        </div>
        <div class="x-stack reduction-large">
          <BigBoard
            picture={{ boards, scene, path, changes, fences }}
            blank={blank}
            zoom={zoom}
            centre={centre}
            onLook={(change) => set(change, { merge: "look" })}
          />
          <div class="x-label reduction-caption">
            {grouped(scene.side)} × {grouped(scene.side)} cells,{" "}
            {plural(changes.length / 3, "differs", "differ")} from the start
          </div>
        </div>
        <div class="x-stack reduction-controls">
          <Choice label="Proof" options={DIRECTIONS} {...bind("direction", { step: 0 })} />
          {back && (
            <Slider
              label="Offset"
              min={0}
              max={scene.scale - 1}
              value={shift}
              onChange={(shift) => set({ shift }, { merge: "shift" })}
            />
          )}
          <div class="x-row">
            <Button
              disabled={nextErrand === undefined}
              onClick={() => set({ step: nextErrand ?? 0, zoom: 100, centre: null })}
            >
              Next errand
            </Button>
          </div>
          {tour &&
            (back ? (
              <Shifts scene={scene} tour={tour} shift={shift} />
            ) : (
              <Gauge scene={scene} tour={tour} step={step} />
            ))}
        </div>
      </div>
      <Stepper
        label="Move"
        step={step}
        last={last}
        pace={zoom > 70 ? 240 : 30}
        stride={zoom > 30 ? 1 : Math.ceil(last / 400)}
        onStep={(step) => set({ step }, { merge: "step" })}
      />
      {!tour ? (
        <Sentence>
          The edges do not connect the terminals yet. Draw more, or ask for the shortest tree.
        </Sentence>
      ) : back ? (
        <Back scene={scene} tour={tour} shift={shift} />
      ) : (
        <Forth scene={scene} tour={tour} />
      )}
      <div class="x-row">
        <Cases
          cases={[
            { name: "a walk out", met: step > 0 },
            {
              name: "an errand",
              met: errands.some((at) => step >= at + (tour?.errandLength ?? 0)),
            },
            { name: "the goal", met: tour !== undefined && step === last },
          ]}
        />
      </div>
      <More changed={scale !== null || state.tool !== "pins"}>
        <Choice label="Edit" options={TOOLS} {...bind("tool")} />
        <Button pressed={links === null} onClick={() => set({ links: null, step: 0 })}>
          Shortest tree
        </Button>
        <Button onClick={() => set({ links: [], tool: "wires", step: 0 })}>Clear</Button>
        <Slider
          label="Scale"
          min={LEAST_SCALE}
          max={scene.proofScale}
          value={scene.scale}
          onChange={rescale}
        />
        <Slider
          label="Zoom"
          min={0}
          max={100}
          value={zoom}
          onChange={(zoom) => set({ zoom }, { merge: "look" })}
        />
        {back && (
          <Slider
            label="Detours"
            min={0}
            max={12}
            value={detours}
            onChange={(detours) => set({ detours, shift: null }, { merge: "detours" })}
          />
        )}
        <Toggle
          label="Follow the blank"
          value={centre === null}
          onChange={(follow) => set({ centre: follow ? null : blank })}
        />
      </More>
    </>
  );
}

export default explorable<State>({
  version: 1,
  schema,
  initial: () => ({
    ...AFRESH,
    pins: OPENING_PINS,
    links: null,
    tool: "pins",
    direction: "forth",
    detours: 4,
    zoom: 0,
  }),
  paste: {
    noun: "list of terminals",
    example: "1,1 3,2 2,4",
    apply: (text) => ({ ...AFRESH, ...parsePins(text, WIDEST_GRID), links: null }),
  },
  View,
});
