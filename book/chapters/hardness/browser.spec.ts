import type { Locator } from "@playwright/test";
import {
  choose,
  expect,
  expectLinkRestores,
  keys,
  open,
  paste,
  press,
  sentence,
  test,
} from "#tests";

const slider = (root: Locator, name: string): Locator =>
  root.getByRole("slider", { name, exact: true });
const caption = (root: Locator): Locator => root.locator(".reduction-caption");

test("the blank tours the shortest tree and puts back what it disturbs", async ({ page }) => {
  const root = await open(page, "hardness", "reduction");
  await expect(sentence(root)).toContainText("= 1,032 moves, within the bound of 1,080");
  await press(root, "Next move");
  await expect(caption(root)).toHaveText("360 × 360 cells, 2 differ from the start");
  await slider(root, "Move").press("End");
  await expect(caption(root)).toContainText("9 differ");

  const board = root.locator(".reduction-board");
  const picture = () =>
    board.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const fromAfar = await picture();
  await press(root, "Next errand");
  await expect(board).toHaveAttribute("data-view", / 6$/);
  await expect.poll(picture).not.toBe(fromAfar);
  const view = await board.getAttribute("data-view");
  await board.press("ArrowRight");
  await expect(board).not.toHaveAttribute("data-view", view ?? "");
  await press(root, "More");
  await expect(root.getByLabel("Follow the blank")).not.toBeChecked();
  await expectLinkRestores(root);
});

test("the reader places terminals and draws a tree of their own", async ({ page }) => {
  const root = await open(page, "hardness", "reduction");
  const grid = root.locator(".reduction-grid");
  const terminals = await grid.getAttribute("aria-label");
  // A finger that comes down on the grid to scroll adds no terminal.
  for (const type of ["pointerdown", "pointercancel"]) await grid.dispatchEvent(type);
  await expect(grid).toHaveAttribute("aria-label", terminals ?? "");

  await paste(root, "1,1 2,1");
  await keys(root, "D.");
  await expect(sentence(root)).toContainText("2 edges out and back and runs 2 errands");
  await press(root, "Clear");
  await expect(sentence(root)).toContainText("do not connect the terminals");
  await keys(root, ".RUL");
  await expect(sentence(root)).toContainText("3 edges");
  await expect(sentence(root)).toContainText("A shorter tree exists");
  await expectLinkRestores(root);

  const unit = ((await grid.boundingBox())?.width ?? 0) / 5;
  await grid.click({ position: { x: 0.5 * unit, y: unit } });
  await expect(sentence(root)).toContainText("2 edges");

  await paste(root, "1,1 2,2 1,1");
  await expect(root.locator(".x-message")).toContainText("1,1 is given twice");
  for (const pins of ["1,1 9,2", "1,1 2000,2"]) {
    await paste(root, pins);
    await expect(root.locator(".x-message")).toContainText("run from 1 to 8");
  }
});

test("a wandering solution gives a short tree, until the scale shrinks", async ({ page }) => {
  const root = await open(page, "hardness", "reduction");
  await choose(root, "Moves to tree");
  await press(root, "More");
  await slider(root, "Detours").press("End");
  await expect(sentence(root)).toContainText("at most L.");

  await slider(root, "Detours").press("Home");
  await slider(root, "Scale").fill("25");
  await choose(root, "Tree to moves");
  await expect(sentence(root)).toContainText("no longer rules out L = 6");
  await slider(root, "Scale").press("ArrowLeft");
  await expect(sentence(root)).toContainText("A wrong answer");
  await expect(sentence(root)).toContainText(
    "360 moves, replayed, reach the goal within the bound of 360",
  );
  await expect(caption(root)).toHaveText("120 × 120 cells, 9 differ from the start");
  await choose(root, "Moves to tree");
  await expect(sentence(root)).toContainText("length 7, which is more than L");
  await expectLinkRestores(root);
});

test("only an exact cover meets the bound", async ({ page }) => {
  const root = await open(page, "hardness", "exact-cover");
  await press(root, "124");
  await expect(sentence(root)).toContainText("no chosen triple holds 3, 5 and 6");
  await press(root, "356");
  await expect(sentence(root)).toContainText("meets the bound of 22");
  await slider(root, "Move").press("End");
  await expect(root.locator('[data-part] > [style*="alt-tint"]')).toHaveCount(12);

  await choose(root, "has none");
  for (const triple of ["123", "256", "345"]) await press(root, triple);
  await expect(sentence(root)).toContainText("24 moves. That is a solution, but the bound is 22");
  await expect(root.locator(".x-met")).toHaveCount(3);
  await expectLinkRestores(root);

  await paste(root, "12 34 56");
  await expect(root.locator(".x-message")).toContainText("write triples");
  await paste(root, "123 455");
  await expect(root.locator(".x-message")).toContainText("does not hold three different elements");
});
