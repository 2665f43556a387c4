// The arrow keys and a clicker work whatever the reader is at, and Back loses nothing.
import {
  choose,
  expect,
  expectTiles,
  follow,
  keys,
  open,
  pageUrl,
  press,
  reach,
  stateLink,
  test,
} from "./support";

const TWO_MOVES = stateLink("board", { moves: "LD", shown: 0 });

test("the arrows move the blank before the board is touched, and after any control", async ({
  page,
}) => {
  const root = await open(page, "play", "board");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowDown");
  await expectTiles(root, "8 4 1 6 0 3 2 5 7");

  await (await reach(root, root.getByRole("radio", { name: "2×2" }))).click();
  await expect(root.getByRole("application")).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await expectTiles(root, "1 2 0 3");

  await root.getByRole("button", { name: "Shuffle" }).click();
  for (const key of ["ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  await expect(root.locator('[data-stat="moves"] b')).not.toHaveText("0");
  expect(page.url()).toBe(pageUrl("play"));
});

test("away from any explorable, an arrow still turns the chapter", async ({ page }) => {
  await open(page, "play", "board");
  await page.locator("#summary").evaluate((heading) => heading.scrollIntoView());
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(pageUrl("inversions"));
});

test("after a link, and on full screen, either kind of clicker steps", async ({ page }) => {
  const root = await open(page, "play", "board", TWO_MOVES);
  const position = root.locator(".x-slider-value");
  await expect(root).toBeInViewport({ ratio: 0.9 });
  for (const [key, shown] of [
    ["PageDown", 1],
    ["ArrowRight", 2],
    ["ArrowLeft", 1],
    ["PageUp", 0],
  ]) {
    await page.keyboard.press(`${key}`);
    await expect(position).toHaveText(`${shown} of 2`);
  }
  await press(root, "Full screen");
  await expect(root).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(position).toHaveText("1 of 2");
});

test("Back finds the game, and the same link opens afresh", { tag: "@chromium" }, async ({
  page,
}) => {
  const root = await open(page, "play", "board", TWO_MOVES);
  await keys(root, "DL");
  await page.goto(pageUrl("glossary"));
  await page.goBack();
  await expectTiles(root, "8 1 3 6 0 4 2 5 7");
  await follow(page, TWO_MOVES);
  await expect(root.locator(".x-slider-value")).toHaveText("0 of 2");
});

test("Reload keeps the history, and no link loses the game", { tag: "@chromium" }, async ({
  page,
}) => {
  const root = await open(page, "play", "board");
  await keys(root, "LDD");
  await press(root, "Undo");
  await page.reload();
  await press(root, "Undo");
  await expectTiles(root, "8 0 1 6 4 3 2 5 7");
  await press(root, "Redo");
  await press(root, "Redo");
  for (const url of [pageUrl("glossary"), pageUrl("play")]) await page.goto(url);
  await expectTiles(root, "8 4 1 6 5 3 2 0 7");
  for (const url of [pageUrl("glossary"), pageUrl("play") + TWO_MOVES]) await page.goto(url);
  await expect(root.locator(".x-slider-value")).toHaveText("0 of 2");
  await page.reload();
  await press(root, "Undo");
  await expectTiles(root, "8 4 1 6 5 3 2 0 7");
});

test("an arrow plays a board that is in view, though most of its panel is not", {
  tag: "@chromium",
}, async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 625 });
  const root = await open(page, "by-hand", "coach");
  await root
    .getByRole("application")
    .first()
    .evaluate((board) => {
      const { height } = board.getBoundingClientRect();
      document.body.style.paddingTop = "100vh";
      scrollBy(0, board.getBoundingClientRect().top + height / 2 - innerHeight);
    });
  for (const key of ["ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  await expect(root.getByRole("button", { name: "Undo" })).toBeEnabled();
  expect(page.url()).toBe(pageUrl("by-hand"));
});

test("Back from a solution lands at its exercise", { tag: "@chromium" }, async ({ page }) => {
  await open(page, "half", "proof-solver");
  const link = page.locator("#half_ex_trap").getByRole("link", { name: "Solution" });
  await link.evaluate((link) => link.scrollIntoView({ block: "center" }));
  const before = (await link.boundingBox())?.y ?? 0;
  await link.click();
  await page.waitForURL(/solutions/);
  await page.goBack();
  await expect(page.locator("[data-guided][data-ready]")).toHaveCount(4);
  await expect(page.locator("[data-explorable][data-ready]")).toHaveCount(2);
  await expect
    .poll(async () => Math.abs(((await link.boundingBox())?.y ?? 0) - before))
    .toBeLessThan(30);
});

test("Undo, Reset and Shuffle each stop Play", async ({ page }) => {
  const root = await open(page, "by-hand", "coach");
  for (const name of ["Undo", "Reset", "Shuffle"]) {
    await press(root, "Play");
    await expect(root.locator(".x-slider-value")).not.toHaveText(/^0 of/);
    await press(root, name);
    await expect(root.getByRole("button", { name: "Play", exact: true })).toBeVisible();
    await expect(root.locator(".x-slider-value")).toHaveText(/^0 of/);
  }
});

test("More opens by itself for a link that has changed what it hides", async ({ page }) => {
  const root = await open(page, "even-widths", "chessboard");
  await expect(root.getByLabel("Add a diagonal")).toHaveCount(0);
  await follow(page, stateLink("chessboard", { diagonal: true }));
  await expect(root.getByLabel("Add a diagonal")).toBeChecked();
  await choose(root, "Add a diagonal");
  await expect(root.getByLabel("Add a diagonal")).not.toBeChecked();
});
