// One case of a line, for the student to play: its example, or its smallest counterexample.
import type { ComponentProps, VNode } from "preact";
import { useState } from "preact/hooks";
import { countInversions, type Finding, type Gauge, play, readGauge } from "#core";
import { BoardView, Button, Exhibit, onward, Picture, StepButton, shownMoves } from "../kit";

type StepsProps = Omit<ComponentProps<typeof StepButton>, "way">;
type Playable<Kind> = Extract<Finding["playable"], { kind: Kind }> & { marked: number[] };

function Steps(props: StepsProps): VNode | null {
  if (props.last === 0) return null;
  return (
    <div class="x-stepper">
      <StepButton way="back" {...props} />
      <StepButton way="next" {...props} />
      <span class="x-label">{`${props.noun} ${props.step} of ${props.last}`}</span>
    </div>
  );
}

function PlayedBoard(props: Playable<"board"> & { gauges: Gauge[] }): VNode {
  const { start, moves, marked, gauges } = props;
  const [journey, setJourney] = useState({ moves, shown: 0 });
  const board = play(start, shownMoves(journey));
  return (
    <div class="x-stack">
      <BoardView
        board={board}
        cell={Math.min(2.8, 12 / Math.max(board.rows, board.cols))}
        look={(tile) => (marked.includes(tile) ? "mark" : undefined)}
        onMove={(more) => setJourney(onward(journey, more))}
      />
      <div class="x-label" aria-live="polite">
        {gauges.map((gauge) => readGauge(gauge, board)).join(" · ")}
      </div>
      <Steps
        noun="move"
        step={journey.shown}
        last={journey.moves.length}
        onStep={(shown) => setJourney({ ...journey, shown })}
      />
    </div>
  );
}

function PlayedList({ entries, swaps: given, marked }: Playable<"list">): VNode {
  const [{ swaps, shown }, setSwaps] = useState({ swaps: given, shown: 0 });
  const [picked, setPicked] = useState<number>();
  const list = Uint32Array.from(entries);
  for (const [a, b] of swaps.slice(0, shown)) [list[a], list[b]] = [list[b] ?? 0, list[a] ?? 0];

  function pick(place: number): void {
    setPicked(picked === undefined ? place : undefined);
    if (picked === undefined || picked === place) return;
    setSwaps({ swaps: [...swaps.slice(0, shown), [picked, place]], shown: shown + 1 });
  }
  return (
    <div class="x-stack">
      <fieldset class="build-list" aria-label="The list. Press two entries to swap them">
        {[...list].map((entry, place) => (
          <Button key={place} pressed={place === picked} onClick={() => pick(place)}>
            {marked.includes(entry) ? <mark>{entry}</mark> : entry}
          </Button>
        ))}
      </fieldset>
      <div class="x-label" aria-live="polite">
        inv = {countInversions(list)}. Press two entries to swap them.
      </div>
      <Steps
        noun="swap"
        step={shown}
        last={swaps.length}
        onStep={(shown) => setSwaps({ swaps, shown })}
      />
    </div>
  );
}

function PlayedPictures({ pictures }: { pictures: string[] }): VNode {
  const [step, setStep] = useState(0);
  return (
    <div class="x-stack">
      <Picture svg={pictures[step] ?? ""} />
      <Steps noun="step" step={step} last={pictures.length - 1} onStep={setStep} />
    </div>
  );
}

interface Props {
  heading: string;
  finding: Finding;
  gauges: Gauge[];
}

export function FindingView({ heading, finding, gauges }: Props): VNode {
  const { playable, marked, beside, says, case: subject } = finding;
  const [restarts, setRestarts] = useState(0);
  return (
    <div class="build-finding x-columns">
      <div key={restarts}>
        {playable.kind === "board" && <PlayedBoard {...playable} marked={marked} gauges={gauges} />}
        {playable.kind === "list" && <PlayedList {...playable} marked={marked} />}
        {playable.kind === "pictures" && <PlayedPictures {...playable} />}
      </div>
      {beside && <Exhibit name={beside[0]} board={beside[1]} />}
      <div class="x-stack">
        <div>
          <b>{heading}</b>
          {subject ? (
            <>
              : <code>{subject}</code>.
            </>
          ) : (
            "."
          )}{" "}
          {says}
        </div>
        {subject && (
          <div>
            <Button onClick={() => setRestarts(restarts + 1)}>Put it back</Button>
          </div>
        )}
      </div>
    </div>
  );
}
