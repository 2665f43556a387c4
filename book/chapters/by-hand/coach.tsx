// Chapter 7: solve a board by rows or by rings, with the next job named and finished tiles locked.
import type { VNode } from "preact";
import * as v from "valibot";
import { type BoardData, parseBoard } from "#core";
import {
  BoardView,
  Button,
  Cases,
  Choice,
  casesOf,
  explorable,
  idsOf,
  type Journey,
  journeyEntries,
  journeyFrom,
  listed,
  More,
  onward,
  Predict,
  plural,
  Sentence,
  Stepper,
  setting,
  shownMoves,
  shuffled,
  type TileLook,
  Toggle,
  type ViewProps,
} from "#kit";
import { type Advice, type CoachJob, type CoachSetting, coach, disturbedTile } from "#wasm/by-hand";
import "./coach.css";
import { Marks } from "./Marks";
import { Scores } from "./Scores";

const METHODS = { rows: "rows", rings: "rings" };

const schema = v.object({
  ...journeyEntries(8, 2),
  method: v.picklist(idsOf(METHODS)),
  /** The row method's hypothesis. The ring method always keeps it. */
  together: v.boolean(),
  locking: v.boolean(),
  hint: v.boolean(),
  /** For each move, "c" if it was the coach's. Those past its end were the reader's. */
  helped: v.pipe(v.string(), v.regex(/^[c-]*$/), v.maxLength(5000)),
});
type State = v.InferOutput<typeof schema>;

const SETTING = setting<CoachSetting>("coach");
const STEPS = ["place", "park", "escape", "fetch", "tuck", "turn"] as const;
const SIDES = [3, 4, 5, 6];
const TRAPS = [
  ["row", "rows", SETTING.rowTrap],
  ["column", "rows", SETTING.columnTrap],
  ["ring", "rings", SETTING.ringTrap],
] as const;

function from(start: BoardData): Journey & Pick<State, "helped"> {
  return { ...journeyFrom(start), helped: "" };
}

function reasonFor({ stage }: CoachJob, target: BoardData): string {
  const [first, second] = stage.tiles;
  switch (stage.step) {
    case "place":
      return `Steer the blank round ${first} and slide it towards the dashed cell.`;
    case "park":
      return `Locking ${first} on its own cell would leave a dead end beside it. So take it one cell too far, to the place of ${target.tiles[stage.targets[0] ?? 0]}.`;
    case "escape":
      return `While ${stage.parked} is parked, the cell beside it is a dead end. Make three turns: take ${first} out of it, take ${first} one cell further, and park ${stage.parked} again.`;
    case "fetch":
      return `Leave ${stage.parked} where it is, and keep the blank out of the dead end beside it.`;
    case "tuck":
      return `${second} follows ${first} round one block, so a turn takes both in.`;
    case "turn":
      return "Take the blank round the block until they are in place.";
    default:
      return "The blank goes back down its staircase, and each tile that it passes slides home.";
  }
}

interface RemarkProps {
  advice: Advice;
  made: number;
  coached: number;
}

function Remark({ advice, made, coached }: RemarkProps): VNode {
  const { target, job, deadEnd, exchanged } = advice;
  if (job)
    return (
      <Sentence>
        <b>{job.stage.title}.</b> {reasonFor(job, target)}
      </Sentence>
    );
  if (deadEnd)
    return (
      <Sentence tone="broken">
        <b>Stuck.</b> The last cell of the row has one free neighbour. It can only ever hold{" "}
        {deadEnd.holds} or the blank, so {deadEnd.wanted} can never get in.
      </Sentence>
    );
  if (exchanged.length > 0)
    return (
      <Sentence tone="broken">
        Everything is home but {listed(exchanged)}, which are swapped. This board was never
        solvable.
      </Sentence>
    );
  return (
    <Sentence tone="done">
      {made > 0 ? `Solved in ${plural(made, "move")}.` : "This board is in order."}
      {coached > 0 && ` The coach made ${coached} of them.`}
    </Sentence>
  );
}

function View({ state, set, bind }: ViewProps<State>): VNode {
  const { start, locking, hint } = state;
  const method = state.method === "rows" && !state.together ? "singly" : state.method;
  const moves = shownMoves(state);
  const advice = coach(start, moves, method);
  const { board, target, job, locked } = advice;
  // The stepper runs through the reader's moves, and then on into the coach's.
  const timeline = state.moves + coach(start, state.moves, method).ahead;
  const step = job?.stage.step;
  const square = start.rows === start.cols;

  const helped = state.helped.slice(0, moves.length);
  const coached = helped.replaceAll("-", "").length;

  function move(more: string): void {
    set(() => {
      const disturbed = disturbedTile(board, Uint32Array.from(locked), more);
      if (locking && disturbed !== undefined) throw new Error(`tile ${disturbed} is locked`);
      return { ...onward(state, more), helped };
    });
  }
  function scrub(shown: number): void {
    const moves = shown > state.moves.length ? timeline.slice(0, shown) : state.moves;
    const known = state.helped.slice(0, state.moves.length).padEnd(state.moves.length, "-");
    set({ moves, shown, helped: known.padEnd(moves.length, "c") }, { merge: "scrub" });
  }
  function doJob(): void {
    const more = job?.moves ?? "";
    set({
      ...onward(state, more),
      helped: helped.padEnd(moves.length, "-") + "c".repeat(more.length),
    });
  }
  const lookOn =
    ({ tiles }: BoardData) =>
    (tile: number): TileLook => {
      if (locked.includes(tiles.indexOf(tile))) return "dim";
      if (tile === job?.stage.parked) return "alt";
      if (job) return job.stage.tiles.includes(tile) ? "mark" : undefined;
      return [...advice.exchanged, advice.deadEnd?.wanted].includes(tile) ? "mark" : undefined;
    };

  return (
    <>
      <Predict
        question="A row is locked but for its last cell, which holds a wrong tile. Can the right one get in?"
        options={{ always: "Always", sometimes: "Sometimes", never: "Never" }}
        right={SETTING.entersDeadEnd}
      >
        That cell is a dead end. Switch off “Last two go in together”, and try.
      </Predict>
      <div class="x-columns">
        <BoardView board={board} look={lookOn(board)} onMove={move}>
          <Marks advice={advice} hint={hint} />
        </BoardView>
        <div class="x-stack">
          <Remark advice={advice} made={moves.length} coached={coached} />
          <div class="x-row">
            <Button pressed={hint} onClick={() => set({ hint: !hint })}>
              Hint
            </Button>
            <Button disabled={!job} onClick={doJob}>
              Do this job
            </Button>
            <Button onClick={() => set(from(shuffled(start.rows, start.cols)))}>Shuffle</Button>
            <span class="x-coach-hint" aria-live="polite">
              {hint && job && `Slide ${job.nextTile}.`}
            </span>
          </div>
          <div class="x-coach-aim">
            <figure>
              <BoardView
                board={target}
                label="Aim"
                look={lookOn(target)}
                cell={7.2 / Math.max(4, start.rows, start.cols)}
              />
              <figcaption class="x-label">Aiming for</figcaption>
            </figure>
            <Scores start={start} yours={moves.length - coached} method={advice.methodLength} />
          </div>
        </div>
      </div>
      <Stepper label="Move" step={moves.length} last={timeline.length} onStep={scrub} />
      <Cases label="Jobs met" cases={casesOf(STEPS, [...advice.met, step], [step])} />
      <More changed={method !== "rows" || !locking}>
        <Choice
          label="Method"
          value={state.method}
          options={square ? METHODS : [["rows", METHODS.rows]]}
          onChange={(method) => set({ method, together: true, moves })}
        />
        <Choice
          label="Size"
          value={square ? start.rows : undefined}
          options={SIDES.map((side) => [side, `${side}×${side}`] as const)}
          onChange={(side) => set(from(shuffled(side, side)))}
        />
        <Toggle
          label="Last two go in together"
          value={method !== "singly"}
          onChange={(together) => set({ together, method: "rows", moves })}
        />
        <Toggle label="Lock finished tiles" {...bind("locking")} />
        <span class="x-row">
          <span class="x-label">Trap in a</span>
          {TRAPS.map(([name, method, trap]) => (
            <Button
              key={name}
              label={`Trap in a ${name}`}
              onClick={() => set({ ...from(trap), method, together: true })}
            >
              {name}
            </Button>
          ))}
        </span>
      </More>
    </>
  );
}

export default explorable<State>({
  version: 1,
  schema,
  initial: () => ({
    ...from(SETTING.start),
    method: "rows",
    together: true,
    locking: true,
    hint: false,
  }),
  paste: {
    example: "1 2 4 3\n5 6 _ 8\n9 10 7 12\n13 14 15 11",
    apply(text, { method }) {
      const start = parseBoard(text);
      return { ...from(start), method: start.rows === start.cols ? method : "rows" };
    },
  },
  View,
});
