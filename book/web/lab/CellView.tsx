// One cell of a lab: its editor, its buttons and its output.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { hasPassed } from "../exercises/progress";
import { useSavedText } from "../exercises/useSavedText";
import { Output } from "../live/Listing";
import { LISTING } from "../live/lines";
import { server } from "../live/server";
import { useClickToEdit, useEditor } from "../live/useEditor";
import { type Cell, setCode, stateOf } from "./cells";
import type { Lab } from "./Lab";
import { withPicturesInline } from "./output";
import { fileOf } from "./program";

interface Props {
  lab: Lab;
  cell: Cell;
  root: HTMLElement;
}

const LONG_SECONDS = 8;

function statusOf(lab: Lab, cell: Cell): string {
  const { current, trouble, waiting } = lab;
  if (current?.cell === cell) {
    if (current.isCompiling) return server ? "Compiling…" : "Checking…";
    const isLong = !current.stdout && Date.now() - current.since > LONG_SECONDS * 1000;
    return isLong ? "Still running. If there is a loop that never ends, press Stop." : "Running…";
  }
  if (waiting.has(cell)) return "Waiting…";
  if (trouble?.cell === cell) return trouble.report.message;
  if (cell.obstacle) return `It needs cell ${cell.obstacle.number}, which has failed.`;
  const state = stateOf(cell);
  if (!cell.result && hasPassed(cell)) return "This code has passed its check.";
  if (state === "saved")
    return cell.turn ? "Write the function, and run the cell." : "Below is the saved output.";
  if (state === "stale") return "The output is out of date. Shift+Enter runs the cell.";
  const skipped =
    server && cell.turn && state === "failed" ? " Later cells use the library's function." : "";
  return (cell.result?.output.message || "Done.") + skipped;
}

export function CellView({ lab, cell, root }: Props): VNode {
  const printed = root.querySelector("pre > code") as HTMLElement;
  const [original] = useState(() => printed.textContent.trimEnd());
  const saved = useSavedText(cell.name, original);
  const [notice, setNotice] = useState<string>();
  const run = (): void => void lab.run([cell]);
  function onChange(code: string): void {
    saved.change(code);
    if (code === cell.code) return;
    setCode(cell, code);
    lab.trouble = undefined;
    lab.update();
  }
  const { host, isOpen, open, edit } = useEditor(
    { code: saved.text, label: `The code of cell ${cell.number}`, onChange, onRun: run },
    () => setNotice("The editor could not be loaded. Are you offline?"),
  );
  useEffect(() => {
    if (server || saved.text !== original) open();
    // The text may have come from another tab or a file, before the editor was open.
    if (saved.text !== cell.code && !isOpen) onChange(saved.text);
  }, [saved.text]);
  useClickToEdit(printed, edit);

  const isRunning = lab.current?.cell === cell;
  const state = isRunning || lab.waiting.has(cell) ? "running" : stateOf(cell);
  const output =
    lab.trouble?.cell === cell && lab.trouble.report.compiler
      ? { ...lab.trouble.report, html: undefined }
      : cell.result?.output;
  useLayoutEffect(() => {
    root.dataset.state = state;
    root.toggleAttribute("data-replaced", !!output || (!!cell.turn && cell.code !== original));
    if (state === "failed" || lab.trouble?.cell === cell)
      root.closest("details")?.setAttribute("open", "");
  });
  useEffect(() => {
    const own = output?.compiler.replaceAll(`${fileOf(cell.number)}:`, `${LISTING}:`);
    if (isOpen && state !== "stale") open().then((editor) => editor?.underline(own ?? ""));
  }, [output, isOpen]);

  /** As in Jupyter. */
  function runOnShiftEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    run();
  }
  const isProgress = "slow" in root.dataset && state !== "failed" && cell.code === original;
  const outcome = state === "done" || state === "failed" ? output?.outcome : "recorded";
  return (
    <div data-outcome={lab.trouble?.cell === cell ? "not-run" : outcome}>
      <div ref={host} onKeyDownCapture={runOnShiftEnter} />
      <div class="live-bar">
        <button
          type="button"
          class="live-run"
          // The second click of a double click would stop what the first has started.
          onClick={({ detail }) => detail < 2 && (isRunning ? lab.stop() : run())}
        >
          {isRunning ? "Stop" : "Run"}
        </button>
        <button
          type="button"
          disabled={isOpen && cell.code === original}
          onClick={() => (isOpen ? edit(0, original) : edit(0))}
        >
          {isOpen ? "Reset" : "Edit"}
        </button>
        <span role="status">
          {notice ?? (cell.result ? undefined : saved.notice) ?? statusOf(lab, cell)}
        </span>
      </div>
      <Output kind="counterexample" text={output?.counterexample} />
      <Output kind="compiler" text={output?.compiler} />
      {isRunning ? (
        <Output kind="progress" text={lab.current?.stdout.split("\n").slice(-4).join("\n")} />
      ) : (
        <Output kind="stdout" text={isProgress ? "" : output?.stdout} />
      )}
      <Output kind="stderr" text={output?.stderr} />
      {server && output?.html && (
        // This comes from the reader's own program, on their own computer
        <div
          class="lab-output"
          dangerouslySetInnerHTML={{ __html: withPicturesInline(output.html) }}
        />
      )}
    </div>
  );
}
