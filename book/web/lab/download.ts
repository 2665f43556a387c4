// The lab as a notebook for JupyterLab, with the student's code and what it has shown.
import { hasPassed } from "../exercises/progress";
import { load } from "../live/load";
import { download } from "../reading/download";
import { type Cell, stateOf, withCheck } from "./cells";

function outputsOf(cell: Cell): object[] {
  const stream = (name: string, text: string) =>
    text.trim() ? [{ output_type: "stream", name, text }] : [];
  if (cell.result?.key !== cell.key)
    return hasPassed(cell) ? stream("stdout", "This code has passed its check.") : [];
  const { html, message, counterexample = "", stdout, stderr, compiler } = cell.result.output;
  const shown = { output_type: "execute_result", execution_count: cell.number, metadata: {} };
  return [
    ...stream("stdout", [stdout, message, counterexample].filter(Boolean).join("\n")),
    ...stream("stderr", compiler + stderr),
    ...(html ? [{ ...shown, data: { "text/html": html } }] : []),
  ];
}

export async function downloadLab(name: string, cells: Cell[]): Promise<void> {
  const notebook = structuredClone(await load("fifteenNotebook", `../notebooks/${name}.js`));
  notebook.cells
    .filter((stored) => stored.cell_type === "code")
    .forEach((stored, at) => {
      const cell = cells[at] as Cell;
      if (stateOf(cell) !== "saved")
        Object.assign(stored, { source: withCheck(cell), outputs: outputsOf(cell) });
    });
  download(`${name}.ipynb`, JSON.stringify(notebook, null, 1));
}
