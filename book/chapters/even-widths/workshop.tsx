// Chapter 4: add up terms mod 2, and see the sum broken by a move or proved invariant.
import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import * as v from "valibot";
import { goalBoard, parseBoard, play } from "#core";
import {
  BoardView,
  Button,
  Cases,
  Choice,
  casesOf,
  explorable,
  FrameContext,
  idsOf,
  JourneyStepper,
  journeyEntries,
  journeyFrom,
  journeyProof,
  type Labels,
  More,
  onward,
  ParityTag,
  Predict,
  range,
  Sentence,
  setting,
  shownMoves,
  signed,
  Toggle,
  type ViewProps,
} from "#kit";
import { type Find, type TermName, type TermTrial, tryTerms } from "#wasm/even-widths";
import "./workshop.css";

const TERMS: Labels<TermName> = {
  inversions: "inversions",
  "with-blank": "inversions, blank counted as highest",
  row: "blank's row from the top",
  "rows-below": "rows below the blank",
  column: "blank's column",
  one: "the constant 1",
};
const NAMES = idsOf(TERMS);
/** These join the table under More. */
const FURTHER: TermName[] = ["with-blank", "one"];
const FINDS: Labels<Find> = {
  "a sum that breaks": "a sum that breaks",
  "a useless invariant": "a useless invariant",
  "a useful one for even width": "a useful one for even width",
  "a useful one for odd width": "a useful one for odd width",
};
const WAYS: Record<string, string> = { U: "up", D: "down", L: "left", R: "right" };

const schema = v.object({
  ...journeyEntries(6, 2),
  terms: v.pipe(v.array(v.picklist(NAMES)), v.maxLength(NAMES.length)),
  found: v.pipe(v.array(v.picklist(idsOf(FINDS))), v.maxLength(idsOf(FINDS).length)),
});
type State = v.InferOutput<typeof schema>;

function Remark({ trial, width }: { trial: TermTrial; width: number }): VNode {
  if (trial.brokenBy)
    return (
      <Sentence tone="broken">
        Not an invariant at width {width}. Moving the blank {WAYS[trial.brokenBy]} changes the sum
        by an odd amount.
      </Sentence>
    );
  return (
    <Sentence tone={trial.separating ? "done" : undefined}>
      Both kinds of move change the sum by an even amount, so its parity is an invariant at width{" "}
      {width}.{" "}
      {trial.separating
        ? "A swap changes it, so it proves some boards unsolvable."
        : "But it is useless: it is the same on every board."}
    </Sentence>
  );
}

function View({ state, set }: ViewProps<State>): VNode {
  const board = play(state.start, shownMoves(state));
  const chosen = NAMES.filter((name) => state.terms.includes(name));
  const trial = tryTerms(chosen, board);
  const { brokenBy, find } = trial;
  const found = idsOf(FINDS).filter((id) => id === find || state.found.includes(id));

  function toggle(name: TermName, on: boolean): void {
    set({ terms: on ? [...chosen, name] : chosen.filter((other) => other !== name), found });
  }
  const showsAll = useContext(FrameContext).drawer !== undefined;
  const offered = NAMES.filter(
    (name) => showsAll || chosen.includes(name) || !FURTHER.includes(name),
  );
  const columns = [trial.horizontal, trial.vertical, trial.swap];

  return (
    <>
      <Predict
        question="At width 4, what repairs the inversion count?"
        options={[
          ["row", "The blank's row"],
          ["column", "The blank's column"],
        ]}
        right={setting<TermName>("workshop")}
      >
        Every vertical move changes both the count's parity and the row, and no other move does.
      </Predict>
      <div class="x-columns">
        <BoardView
          board={board}
          cell={Math.min(2.7, 11.5 / board.cols)}
          onMove={(more) => set(onward(state, more))}
        />
        <table class="workshop-table">
          <thead>
            <tr>
              <th>Add up</th>
              <th>Now</th>
              {trial.moves.map((letter) => (
                <th key={letter}>Blank {WAYS[letter]}</th>
              ))}
              <th>Swap 1 and 2</th>
            </tr>
          </thead>
          <tbody>
            {offered.map((name) => {
              const at = chosen.indexOf(name);
              return (
                <tr key={name}>
                  <th scope="row">
                    <Toggle
                      label={TERMS[name]}
                      value={at >= 0}
                      onChange={(on) => toggle(name, on)}
                    />
                  </th>
                  <td>{trial.values.entries[at]}</td>
                  {columns.map((gains, column) => (
                    <td key={column}>{at >= 0 && signed(gains.entries[at] ?? 0)}</td>
                  ))}
                </tr>
              );
            })}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Sum</th>
              <td>
                {trial.values.total.value} <ParityTag odd={trial.values.total.odd} />
              </td>
              {columns.map((gains, column) => (
                <td key={column}>
                  {signed(gains.total.value)} <ParityTag odd={gains.total.odd} />
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      <Remark trial={trial} width={board.cols} />
      <div class="x-row">
        <Button disabled={!brokenBy} onClick={() => set(onward(state, brokenBy ?? ""))}>
          Make the move that breaks it
        </Button>
      </div>
      <Cases label="Found" cases={casesOf(FINDS, found, [find])} />
      <JourneyStepper state={state} set={set} />
      <More changed={board.cols !== 4}>
        <Choice
          label="Width"
          value={board.cols}
          options={range(3, 3)}
          onChange={(width) => set({ ...journeyFrom(goalBoard(4, width, "last")), found })}
        />
      </More>
    </>
  );
}

export default explorable<State>({
  version: 1,
  schema,
  initial: () => ({ ...journeyFrom(goalBoard(4, 4, "last")), terms: ["inversions"], found: [] }),
  paste: {
    example: "1 2 3 4\n5 6 7 8\n9 10 _ 11\n13 14 15 12",
    apply: (text) => journeyFrom(parseBoard(text)),
  },
  proof: journeyProof,
  View,
});
