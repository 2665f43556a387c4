// Working a lab in its page, as a student does.
import { readdirSync, readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expect, press, saved } from "../support";
import { write } from "./running";

const SLOW = { timeout: 600_000 };

export const LABS = readdirSync("notebooks").flatMap(
  (name) => name.match(/^\d.*(?=\.ipynb)/) ?? [],
);
export const pageOf = (lab: string): string => `${lab.replace(/^\d+/, "lab")}.html`;
export const cellOf = (page: Page, id: string): Locator => page.locator(`[data-cell="${id}"]`);

export const cellsIn = (file: string) => JSON.parse(readFileSync(file, "utf8")).cells;
export const joined = (text: string | string[] = ""): string => [text].flat().join("");

/** By the name of the turn. None of them has the line that checks it. */
export function solutionsOf(lab: string): Map<string, string> {
  const sources: string[] = cellsIn(`notebooks/${lab}.ipynb`).map(({ source }) => joined(source));
  const blocks = sources.flatMap(
    (text) => text.match(/^<details>.*?```rust\n(.*?)```/s)?.[1] ?? [],
  );
  return new Map(blocks.map((code) => [`${code.match(/^fn (\w+)/)?.[1]}`, code]));
}

/** Runs a cell, with this code if there is any, and gives all that then stands below it. */
export async function runCell(cell: Locator, code?: string): Promise<string> {
  if (code) await write(cell, code);
  await press(cell, "Run");
  await expect(cell).not.toHaveAttribute("data-state", "running", SLOW);
  const parts = cell.locator('[role="status"], .live-output, .live .lab-output');
  return (await parts.allInnerTexts()).join("\n");
}

export async function runAllCells(page: Page): Promise<void> {
  await press(page.locator(".lab-bar"), "Run all");
  await expect(page.locator('[data-state="running"]')).toHaveCount(0, SLOW);
}

export async function downloadedCells(page: Page) {
  const notebook = await saved(page.locator(".lab-bar"), "Download .ipynb");
  return JSON.parse(notebook.toString()).cells;
}
