// The picture beside a proof, which shows what the present sentence says on the reader's board.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Question, Variable } from "#core";
import { Button, freshSeed, More, PlayButton, StepButton, type ViewProps } from "#kit";
import { Scene } from "./Scene";
import { light, type Sentences, spoken, typeset } from "./sentences";
import { picksOf, type State, type Subject } from "./subject";
import { type Playback, useFilm } from "./useFilm";
import { useScrolling } from "./useScrolling";

interface Props extends Omit<ViewProps<State>, "bind"> {
  root: HTMLElement;
  subject: Subject;
  sentences: Sentences;
  /** The explorable that has the same state. */
  explorable: HTMLElement | null | undefined;
}

function Letter({ tex, value, tone }: Variable): VNode {
  const html = useMemo(() => typeset(tex), [tex]);
  return (
    <span class="guide-letter">
      {html ? (
        <span class="katex" data-tone={tone} dangerouslySetInnerHTML={{ __html: html }} />
      ) : (
        <i data-tone={tone}>{tex}</i>
      )}{" "}
      = {value}
    </span>
  );
}

function Pick({
  label,
  options,
  picked,
  onPick,
}: Question & { onPick(pick: number): void }): VNode {
  return (
    <label>
      <span class="x-label">{label}</span>{" "}
      <select value={picked} onChange={(event) => onPick(Number(event.currentTarget.value))}>
        {options.map((option, at) => (
          <option key={option} value={at}>
            {option}
          </option>
        ))}
      </select>
    </label>
  );
}

function Player({ moves, made, isPlaying, show }: Playback & { moves: number }): VNode {
  return (
    <>
      <PlayButton isPlaying={isPlaying} onClick={() => show(made % moves, !isPlaying)} />
      <input
        type="range"
        aria-label="Moves made"
        max={moves}
        value={made}
        onInput={(event) => show(event.currentTarget.valueAsNumber)}
      />
    </>
  );
}

export function GuidedProof({
  state,
  set,
  root,
  subject,
  sentences,
  explorable,
}: Props): VNode | null {
  const { guide, refusal } = subject.told(state);
  const { steps, input, noun } = guide;
  const named = (name: string | undefined): number[] =>
    steps.flatMap((step, at) => (step.name === name ? [at] : []));
  const rounds = named(state.proof?.step);
  const at = rounds[state.proof?.round ?? 0] ?? rounds.at(-1) ?? 0;
  const step = steps[at];
  const playback = useFilm(guide, at);
  const { made } = playback;
  const shown = useMemo(() => (step?.film ? subject.frame(guide, at, made) : step), [step, made]);

  const isScrolling = useRef(false);
  function goTo(index: number, byScrolling = false): void {
    const name = steps[index]?.name;
    isScrolling.current = byScrolling;
    const proof = { ...state.proof, step: name, round: named(name).indexOf(index) };
    set({ proof }, { isQuiet: true });
  }
  const words = steps.map(({ name }) => sentences.get(name) ?? []);
  const bringIntoView = useScrolling(root, words, at, (index) => goTo(index, true));

  const [announced, announce] = useState("");
  useLayoutEffect(() => {
    if (!step) return;
    light(root, sentences, step.name, step.symbols);
    for (const [name, spans] of sentences) {
      const onClick = ({ target }: Event): unknown =>
        (target as Element).closest("a") || goTo(named(name)[0] ?? 0);
      for (const span of spans) span.onclick = onClick;
    }
    if (!isScrolling.current && root.contains(document.activeElement)) {
      bringIntoView(at);
      announce(`Step ${at + 1}. ${spoken(words[at] ?? [])} ${step.says}`);
    }
    isScrolling.current = false;
  }, [step, state.proof]);

  if (!step || !shown) return null;
  const deal = (meeting?: string): void =>
    set(() =>
      subject.retold(
        state,
        subject.proofs.randomExample(subject.id, freshSeed(), meeting).input,
        [],
      ),
    );
  return (
    <>
      <Scene
        step={shown}
        pace={playback.pace}
        onPlay={({ input, picks = state.proof?.picks ?? [], step }) =>
          set(() => subject.retold(state, input, picks, step))
        }
      />
      <div class="x-stepper">
        {!!step.film?.moves && <Player moves={step.film.moves} {...playback} />}
        <span class="guide-count">
          Step {at + 1} of {steps.length}
        </span>
        <StepButton way="back" noun="step" step={at} last={steps.length - 1} onStep={goTo} />
        <StepButton way="next" noun="step" step={at} last={steps.length - 1} onStep={goTo} />
      </div>
      <div class="guide-words">
        <div class="guide-says" data-met={step.met}>
          {step.says}{" "}
          {!step.met && <Button onClick={() => deal(step.name)}>Show one with this case</Button>}
        </div>
        <div class="guide-letters">
          {step.symbols.map((symbol) => (
            <Letter key={symbol.tex} {...symbol} />
          ))}
        </div>
        <div class="guide-help x-label">
          {shown.controls.help && `${shown.controls.help}. `}
          {refusal
            ? `This is the book's ${noun}, not yours: ${refusal}.`
            : explorable && (
                <>
                  Same game as <a href={`#${explorable.id}`}>{explorable.ariaLabel}</a>.
                </>
              )}
        </div>
      </div>
      <More>
        {guide.questions.map((question, index) => (
          <Pick
            key={question.label}
            {...question}
            // Later questions may depend on this one, so they go back to their usual answers.
            onPick={(pick) =>
              set(() => subject.retold(state, input, [...picksOf(guide).slice(0, index), pick]))
            }
          />
        ))}
        <Button onClick={() => deal()}>A random {noun}</Button>
      </More>
      <div class="x-spoken" role="status">
        {announced}
      </div>
    </>
  );
}
