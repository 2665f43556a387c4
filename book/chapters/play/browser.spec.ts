import {
  choose,
  expect,
  expectLinkRestores,
  expectTiles,
  keys,
  open,
  paste,
  press,
  sentence,
  test,
} from "#tests";

async function swap(root, a, b) {
  await press(root, "Swap two tiles");
  for (const tile of [a, b]) await root.locator(`[data-tile="${tile}"]`).click();
}

/** A new board keeps its verdict to itself until it is asked. */
async function expectVerdict(root, verdict) {
  await expect(sentence(root)).not.toContainText("be solved");
  await press(root, "Check");
  await expect(sentence(root)).toContainText(verdict);
}

test("a click slides a whole run, the arrows play, and Undo and the stepper go back", async ({
  page,
}) => {
  const root = await open(page, "play", "board");
  await choose(root, "4×4");
  await root.locator('[data-tile="13"]').click();
  await root.locator('[data-tile="6"]').click();
  await keys(root, "U");
  await expectTiles(root, "1 2 3 4 5 6 7 8 0 10 11 12 9 13 14 15");
  await expect(root.locator("[data-stat]")).toHaveText(["4 moves", "2 pushes"]);
  await expectLinkRestores(root);

  await paste(root, "1 2 3/4 5 6/_ 7 8");
  await keys(root, "LRR");
  await expect(sentence(root)).toHaveText("Solved in 2 moves.");
  await press(root, "Undo");
  await expectTiles(root, "1 2 3 4 5 6 7 0 8");
  await press(root, "Redo");
  await page.keyboard.press("PageUp");
  await page.keyboard.press("PageUp");
  await expectTiles(root, "1 2 3 4 5 6 0 7 8");
});

test("the verdict is recomputed after two swaps and after a shuffle", async ({ page }) => {
  const root = await open(page, "play", "board");
  await choose(root, "4×4");
  await swap(root, 14, 15);
  await expectVerdict(root, "cannot be solved");
  await press(root, "Check");
  await expect(sentence(root)).toContainText("cannot be solved");
  await press(root, "Swap two tiles");
  await keys(root, "UUULLL.R.");
  await expectTiles(root, "2 1 3 4 5 6 7 8 9 10 11 12 13 15 14 0");
  await expectVerdict(root, "can be solved");
  await swap(root, 3, 9);
  await expectVerdict(root, "cannot be solved");
  await press(root, "Shuffle");
  await expectVerdict(root, "can be solved");
});
