// Chapter 1: a board to play, shuffle, tamper with and check.
import type { VNode } from "preact";
import * as v from "valibot";
import { type BoardData, check, goalBoard, moveCounts, parseBoard, play, swapTiles } from "#core";
import {
  BoardView,
  Button,
  Choice,
  explorable,
  integerSchema,
  JourneyStepper,
  journeyEntries,
  journeyFrom,
  More,
  onward,
  plural,
  Sentence,
  Stat,
  setting,
  shownMoves,
  shuffled,
  type ViewProps,
} from "#kit";

const schema = v.object({
  ...journeyEntries(10),
  /** The tile in the reader's hand; 0 while choosing it, and null when not swapping. */
  lifted: v.nullable(integerSchema(0, 99)),
  checking: v.boolean(),
});
type State = v.InferOutput<typeof schema>;

const SIZES = ["2×2", "2×3", "3×3", "4×4", "5×5"];

function from(start: State["start"]): State {
  return { ...journeyFrom(start), lifted: null, checking: false };
}

function View({ state, set }: ViewProps<State>): VNode {
  const { start, lifted, checking } = state;
  const moves = shownMoves(state);
  const board = play(start, moves);
  const verdict = check(board, goalBoard(board.rows, board.cols, "last"));
  const counts = moveCounts(moves);

  function pick(tile: number): void {
    if (tile === 0 || tile === lifted) set({ lifted: 0 });
    else if (!lifted) set({ lifted: tile });
    else set(from(swapTiles(board, lifted, tile)));
  }
  function resize(name: string): void {
    const [rows = 4, cols = 4] = name.split("×").map(Number);
    set(from(goalBoard(rows, cols, "last")));
  }
  function remark(): string {
    if (lifted === 0) return "Pick a tile to lift out.";
    if (lifted) return `Now pick the tile that changes places with ${lifted}.`;
    if (verdict.solved)
      return moves ? `Solved in ${plural(counts.single, "move")}.` : "This board is in order.";
    if (!checking)
      return "Click a tile in line with the blank, or move the blank with the arrow keys.";
    return verdict.reachable
      ? "This board can be solved."
      : "This board cannot be solved, however long you slide.";
  }
  const refuted = checking && lifted === null && !verdict.reachable;

  return (
    <>
      <div class="x-columns">
        <BoardView
          board={board}
          cell={Math.min(5.4, 18 / Math.max(board.rows, board.cols))}
          look={(tile) => (lifted && tile === lifted ? "mark" : undefined)}
          onPick={lifted === null ? undefined : pick}
          onMove={(more) => set(onward(state, more))}
        />
        <div class="x-stack">
          <div class="x-row">
            <Button primary onClick={() => set(from(shuffled(board.rows, board.cols)))}>
              Shuffle
            </Button>
            <Button
              pressed={lifted !== null}
              onClick={() => set({ lifted: lifted === null ? 0 : null })}
            >
              Swap two tiles
            </Button>
            <Button onClick={() => set({ checking: true, lifted: null })}>Check</Button>
          </div>
          <div class="x-row">
            <Stat label="moves">{counts.single}</Stat>
            <Stat label="pushes">{counts.multi}</Stat>
          </div>
          <Sentence tone={refuted ? "broken" : verdict.solved && moves ? "done" : undefined}>
            {remark()}
          </Sentence>
        </div>
      </div>
      <JourneyStepper state={state} set={set} />
      <More>
        <Choice
          label="Size"
          value={`${board.rows}×${board.cols}`}
          options={SIZES}
          onChange={resize}
        />
      </More>
    </>
  );
}

export default explorable<State>({
  version: 1,
  schema,
  initial: () => from(setting<BoardData>("board")),
  paste: { example: "8 6 7\n2 5 4\n3 _ 1", apply: (text) => from(parseBoard(text)) },
  View,
});
