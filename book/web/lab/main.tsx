// Makes a lab's page that lab, live.
import { render, type VNode } from "preact";
import { useState } from "preact/hooks";
import { onChange } from "../exercises/changes";
import { hasPassed } from "../exercises/progress";
import { chooseCompiler } from "../live/compiler";
import { restore } from "../live/saved";
import { server } from "../live/server";
import { CellView } from "./CellView";
import { type Cell, relink, setCode, stateOf } from "./cells";
import { downloadLab } from "./download";
import { Lab } from "./Lab";

const top = document.querySelector("[data-lab]") as HTMLElement;
const roots = [...document.querySelectorAll<HTMLElement>("[data-cell]")];

function readCells(lab: string): Cell[] {
  const cells = roots.map(({ dataset: { cell, turn } }, at) => {
    const name = `lab-${lab}-${cell}`;
    return { number: at + 1, name, turn: turn === undefined ? undefined : cell } as Cell;
  });
  for (const [at, cell] of cells.entries())
    setCode(cell, roots[at]?.querySelector("pre > code")?.textContent.trimEnd() ?? "");
  relink(cells);
  for (const cell of cells) {
    cell.savedKey = cell.key;
    setCode(cell, restore(cell.name, cell.code).code);
  }
  return cells;
}

function Toolbar({ lab }: { lab: Lab }): VNode {
  const [notice, setNotice] = useState("");
  const { cells, waiting, current, trouble } = lab;
  const turns = cells.filter(({ turn }) => turn);
  const undone = cells.filter((cell) => stateOf(cell) !== "done");
  function status(): string {
    if (current) return current.isCompiling ? "Compiling…" : `Running cell ${current.cell.number}…`;
    if (trouble) return trouble.report.message;
    const failed = cells.find((cell) => stateOf(cell) === "failed");
    const score = `Turns passed: ${turns.filter(hasPassed).length} of ${turns.length}.`;
    if (failed) return `${score} Cell ${failed.number} has failed.`;
    return undone.length === 0 ? `${score} Every output is current.` : score;
  }
  const save = () =>
    downloadLab(lab.name, cells).then(
      () => setNotice(""),
      () => setNotice("The notebook could not be loaded. Are you offline?"),
    );
  return (
    <>
      {server && (
        <>
          <button type="button" class="live-run" onClick={() => lab.run(undone)}>
            Run all
          </button>
          <button type="button" aria-disabled={waiting.size === 0} onClick={() => lab.stop()}>
            Stop
          </button>
        </>
      )}
      <button type="button" onClick={save}>
        Download .ipynb
      </button>
      <span role="status">{notice || status()}</span>
    </>
  );
}

function added(
  className: string,
  place: (element: HTMLElement) => void,
  textContent = "",
): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className, textContent });
  place(element);
  return element;
}

chooseCompiler().then((compiler) => {
  if (typeof compiler === "string") return top.querySelector("p")?.prepend(`${compiler} `);
  const what = server
    ? "You can edit and run any cell."
    : "You can write and run each turn here. The other cells need the book to be served.";
  top.querySelector("p")?.append(` ${what} Run sends your code ${compiler.destination}.`);
  const name = `${top.dataset.lab}`;
  const cells = readCells(name);
  const bar = added("live-bar lab-bar", (element) => top.after(element));
  const views = roots.flatMap((root, at) => {
    const cell = cells[at] as Cell;
    const place = (element: HTMLElement) => root.querySelector(".lab-output")?.before(element);
    if (server || cell.turn) return [{ root, cell, host: added("live", place) }];
    // The saved summary would say that no turn has passed.
    const isSummary = root.toggleAttribute("data-replaced", cell.code.includes("summary!"));
    const note = isSummary
      ? "Here this cell cannot run. The bar at the top of the page counts the turns that you have passed."
      : "Below is the saved output, made with the library's functions. To run this cell, serve the book.";
    added("live-bar", place, note);
    return [];
  });
  const lab: Lab = new Lab(name, cells, compiler, () => {
    render(<Toolbar lab={lab} />, bar);
    for (const { root, cell, host } of views)
      render(<CellView lab={lab} cell={cell} root={root} />, host);
  });
  lab.update();
  // A verdict may arrive from another tab or a file.
  onChange(() => render(<Toolbar lab={lab} />, bar));
});
