// Chapter 3: a board beside its word, where a vertical slide is a jump over w - 1 tiles.
import type { VNode } from "preact";
import * as v from "valibot";
import { parseBoard } from "#core";
import {
  BoardView,
  Cases,
  Choice,
  CountTag,
  casesOf,
  explorable,
  JourneyStepper,
  journeyEntries,
  journeyFrom,
  journeyProof,
  onward,
  Picture,
  Predict,
  plural,
  range,
  Sentence,
  shownMoves,
  signed,
  type TileLook,
  type ViewProps,
} from "#kit";
import { openingOfWidth, type Unrolled, unroll } from "#wasm/odd-widths";
import "./unrolled.css";

const schema = v.object(journeyEntries(6, 2));
type State = v.InferOutput<typeof schema>;

const CASES = { L: "left", R: "right", U: "up", D: "down" };

function ofWidth(width: number): State {
  return journeyFrom(openingOfWidth(width));
}

function Remark({ now: { inversions, last, board } }: { now: Unrolled }): VNode {
  const count = <CountTag count={inversions} />;
  if (!last)
    return <Sentence>Inversions in the word: {count}. Make a move, and watch the strip.</Sentence>;
  if (last.jumped.length === 0)
    return (
      <Sentence>
        Tile {last.tile} slid along its row and passed no other. The word is the same, and the count
        stays at {count}.
      </Sentence>
    );
  const broken = last.change.odd;
  return (
    <Sentence tone={broken ? "broken" : undefined}>
      Tile {last.tile} jumped {board.cols} − 1 = {plural(last.jumped.length, "tile")}:{" "}
      {last.jumped.map(([, change]) => signed(change)).join(" ")} = {signed(last.change.value)}. The
      count goes from <CountTag count={last.before} /> to {count}.
      {broken && " The width is even, and the parity has changed."}
    </Sentence>
  );
}

function View({ state, set }: ViewProps<State>): VNode {
  const moves = shownMoves(state);
  const now = unroll(state.start, moves);
  const { board, last } = now;
  const jumped = new Set(last?.jumped.map(([tile]) => tile));
  const look = (tile: number): TileLook =>
    tile === last?.tile ? "mark" : jumped.has(tile) ? "alt" : undefined;
  return (
    <>
      <Predict
        question={`At width ${board.cols}, how many tiles does a vertical slide jump?`}
        options={range(6, 1)}
        right={now.verticalJump}
      >
        The two cells are {board.cols} apart in reading order, with {now.verticalJump} between them.
      </Predict>
      <div class="x-columns">
        <BoardView
          board={board}
          cell={board.cols > 4 ? 3 : 3.6}
          look={look}
          onMove={(more) => set(onward(state, more))}
        />
        <div class="x-stack">
          <Choice
            label="Width"
            value={board.cols}
            options={range(5, 2)}
            onChange={(width) => set(ofWidth(width))}
          />
          <Remark now={now} />
        </div>
      </div>
      <div class="unrolled-strip" style={{ maxWidth: `${(board.tiles.length - 1) * 2.7}em` }}>
        <Picture svg={now.strip} />
      </div>
      <Cases label="The blank has gone" cases={casesOf(CASES, [...moves], [moves.at(-1)])} />
      <JourneyStepper state={state} set={set} />
    </>
  );
}

export default explorable<State>({
  version: 1,
  schema,
  initial: () => ofWidth(3),
  paste: { example: "8 1 3\n4 _ 2\n7 6 5", apply: (text) => journeyFrom(parseBoard(text)) },
  proof: journeyProof,
  View,
});
