// A listing that the reader can edit and run, or an exercise's starter, which they can check too.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { hasPassed, saveAttempt } from "../exercises/progress";
import { useSavedText } from "../exercises/useSavedText";
import type { Compiler, Report } from "./report";
import { run } from "./run";
import { useClickToEdit, useEditor } from "./useEditor";

interface Props {
  name: string;
  /** For an exercise, the source of its check. */
  exercise?: string;
  /** The code as the book has it. */
  printed: HTMLElement;
  /** What that printed when the book was built. */
  recorded: string;
  optimised: boolean;
  compiler: Compiler;
  opensAtOnce: boolean;
}

const RUN_KEY = navigator.platform.startsWith("Mac") ? "⌘ Enter" : "Ctrl+Enter";

export function Listing(props: Props): VNode {
  const { name, exercise, printed, recorded, compiler } = props;
  const [original] = useState(printed.textContent);
  const saved = useSavedText(name, original);
  const code = saved.text;
  const [trouble, setNotice] = useState<string>();
  const [last, setLast] = useState<{ code: string; report: Report }>();
  const [running, setRunning] = useState<"Running" | "Checking">();
  const [optimised, setOptimised] = useState(props.optimised);
  const current = useRef<AbortController>(null);

  function onChange(code: string): void {
    saved.change(code);
    setNotice(undefined);
  }
  const label = exercise ? "Your program" : `The code of ${name}.rs`;
  const { host, isOpen, open, edit } = useEditor({ code, label, onChange, onRun: start }, () =>
    setNotice("The editor could not be loaded. Are you offline?"),
  );

  useEffect(() => {
    if (props.opensAtOnce || code !== original) open();
  }, [code]);
  useClickToEdit(printed, edit);

  async function start(check?: string): Promise<void> {
    if (current.current) return;
    const mine = new AbortController();
    current.current = mine;
    setRunning(check ? "Checking" : "Running");
    const editor = await open();
    const code = editor?.code() ?? saved.text;
    const report = await run({ code, optimised, check }, compiler, mine.signal);
    if (current.current !== mine) return;
    current.current = null;
    setRunning(undefined);
    setNotice(undefined);
    setLast({ code, report });
    const { outcome } = report;
    if (outcome === "right" || outcome === "wrong")
      saveAttempt(`code/${name}`, { given: code, right: outcome === "right" });
    if (report.outcome === "unanswered") setOptimised(true);
    if (editor?.code() === code) editor.underline(report.compiler);
  }

  function reset(): void {
    current.current?.abort();
    current.current = null;
    setRunning(undefined);
    setLast(undefined);
    setOptimised(props.optimised);
    edit(0, original);
  }

  /** The second click of a double click would stop what the first has started. */
  function runOrStop({ detail: clicks }: MouseEvent): void {
    if (clicks > 1) return;
    if (running) current.current?.abort();
    else start();
  }

  const report = last?.report;
  const hasRun = report && report.outcome !== "not-run" && report.outcome !== "unanswered";
  const isEdited = code !== (last?.code ?? original);
  const notice = trouble ?? (report ? undefined : saved.notice);
  function status(): string {
    if (running) return `${running}…`;
    if (notice) return notice;
    if (!report && hasPassed({ name, code })) return "This code has passed its check.";
    if (isEdited && !hasRun && !recorded) return `Edited. ${RUN_KEY} runs it.`;
    if (isEdited) return `Edited since the output below. ${RUN_KEY} runs it.`;
    if (report && !hasRun && recorded) return `${report.message} Below is the recorded output.`;
    if (report) return report.message;
    if (exercise) return "Finish the program, and check it.";
    return "The output is recorded. Edit the code and run it.";
  }

  const isStale = code !== (hasRun ? last?.code : original);
  const outcome = running ? "running" : isEdited ? "edited" : (report?.outcome ?? "recorded");
  return (
    <div data-outcome={outcome} data-stale={isStale || undefined}>
      <div ref={host} />
      <div class="live-bar">
        <button type="button" class="live-run" onClick={runOrStop}>
          {running ? "Stop" : "Run"}
        </button>
        {exercise && (
          <button type="button" aria-disabled={!!running} onClick={() => start(exercise)}>
            Check code
          </button>
        )}
        {!isOpen && (
          <button type="button" onClick={() => edit(0)}>
            Edit
          </button>
        )}
        {isOpen && (
          <button type="button" disabled={code === original && !last && !notice} onClick={reset}>
            Reset
          </button>
        )}
        <span role="status">{status()}</span>
        <p class="live-destination">
          {exercise ? "Running or checking sends" : "Run sends"} this code {compiler.destination}.{" "}
          <a href="running.html#where-your-code-goes">About running code</a>
        </p>
      </div>
      <Output kind="counterexample" text={report?.counterexample} />
      <Output kind="compiler" text={report?.compiler} />
      <Output kind="stdout" text={hasRun ? report.stdout : recorded} />
      <Output kind="stderr" text={report?.stderr} />
    </div>
  );
}

export function Output({ kind, text = "" }: { kind: string; text?: string }): VNode | null {
  if (!text.trim()) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <pre class={`live-output live-${kind}`} tabIndex={0}>
      {text.replace(/^\n+/, "").trimEnd()}
    </pre>
  );
}
