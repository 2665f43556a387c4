import * as v from "valibot";
import { type BoardData, check, goalBoard } from "#core";
import { boardSchema } from "#kit";

export function orderedLike({ rows, cols }: BoardData): BoardData {
  return goalBoard(rows, cols, "last");
}

function isSolvable(board: BoardData): boolean {
  return check(board, orderedLike(board)).reachable;
}

/** A board that reaches the ordered one, with sides from 2 to 4. */
export function solvableSchema(mostCells: number): v.GenericSchema<BoardData> {
  return v.pipe(
    boardSchema(4, 2),
    v.check(
      ({ rows, cols }) => rows * cols <= mostCells,
      `this explorable takes at most ${mostCells} cells`,
    ),
    v.rawCheck(({ dataset, addIssue }) => {
      if (dataset.issues || !dataset.typed || isSolvable(dataset.value)) return;
      addIssue({ message: "this board cannot be solved, so it has no distance to estimate" });
    }),
  );
}
