// Stepping through a plan, for Proof as solver and the Three-cycle machine.
import type { VNode } from "preact";
import * as v from "valibot";
import type { BoardData } from "#core";
import { Choice, centre, idsOf, integerSchema, type SetState, Stepper } from "#kit";
import type { PlanRun, PlanStage } from "#wasm/half";
import "./PlanStepper.css";

const UNITS = { stage: "stage", move: "move" };

export interface Position {
  /** How many moves have been made. Any number past the end means the end. */
  at: number;
  by: keyof typeof UNITS;
}

export const positionEntries = {
  at: integerSchema(0, 100_000),
  by: v.picklist(idsOf(UNITS)),
};

interface Span {
  from: number;
  to: number;
}

/** The span to which the next move belongs. */
export function current<Item extends Span>(spans: readonly Item[], at: number): Item | undefined {
  return spans.find(({ from, to }) => from <= at && at < to);
}

/** The steps of the proof that the moves have come to. */
export function begun(stages: readonly PlanStage[], at: number): string[] {
  return stages.filter(({ from }) => from <= at).map(({ step }) => step);
}

interface PlanStepperProps extends Position {
  stages: readonly Span[];
  set: SetState<Position>;
}

export function PlanStepper({ stages, at, by, set }: PlanStepperProps): VNode {
  const go = (to: number): void => set({ at: to }, { merge: "scrub" });
  return (
    <div class="plan-stepper">
      {by === "move" ? (
        <Stepper label="Move" step={at} last={stages.at(-1)?.to ?? 0} pace={220} onStep={go} />
      ) : (
        <Stepper
          label="Stage"
          step={stages.filter(({ to }) => to <= at).length}
          last={stages.length}
          pace={1100}
          onStep={(done) => go(stages[done - 1]?.to ?? 0)}
        />
      )}
      <Choice label="Step by" value={by} options={UNITS} onChange={(unit) => set({ by: unit })} />
    </div>
  );
}

/** The block that a run turns, for a board's overlay. It glides from one block to the next. */
export function BlockOutline(props: { board: BoardData; run: PlanRun | undefined }): VNode | null {
  if (props.run?.block === undefined) return null;
  const [x, y] = centre(props.board, props.run.block);
  const translate = `${x - 0.5}px ${y - 0.5}px`;
  return <rect class="plan-block" width={2} height={2} rx={0.16} style={{ translate }} />;
}
