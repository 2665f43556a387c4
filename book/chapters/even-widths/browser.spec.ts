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

test("workshop: sums are broken, useless or useful", async ({ page }) => {
  const root = await open(page, "even-widths", "workshop");
  await expect(sentence(root)).toContainText("Moving the blank up changes the sum by an odd");
  await press(root, "Make the move that breaks it");
  await expect(root.locator("tfoot td").first()).toHaveText("3 odd");
  await choose(root, "rows below the blank");
  await expect(sentence(root)).toContainText("proves some boards unsolvable");
  await choose(root, "3");
  await expect(sentence(root)).toContainText("Not an invariant at width 3");
  await choose(root, "inversions");
  await choose(root, "blank's row from the top");
  await expect(sentence(root)).toContainText("useless");
  await expect(root.locator(".x-met")).toHaveCount(3);
  await expectLinkRestores(root);
});

test("chessboard: the two counts agree until the diagonal is taken", async ({ page }) => {
  const root = await open(page, "even-widths", "chessboard");
  await keys(root, "U");
  await expect(sentence(root)).toContainText(
    "goal: 1 · odd. The blank's taxicab distance: 1 · odd",
  );
  await choose(root, "blank first");
  await expect(sentence(root)).toContainText("They disagree");
  await choose(root, "blank last");
  await keys(root, "L");
  await choose(root, "Add a diagonal");
  await press(root, "Slide along it");
  await expectTiles(root, "1 2 3 4 5 6 7 8 9 10 12 11 13 14 15 0");
  await expect(sentence(root)).toContainText("the invariant fails");
  await expectLinkRestores(root);
});

test("workshop: on a phone each tag fits its cell, and each column names its move", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const root = await open(page, "even-widths", "workshop");
  const fits = await root.locator("tfoot .x-parity").evaluateAll((tags) =>
    tags.map((tag) => {
      const { width, height } = tag.getBoundingClientRect();
      return height < width && width <= (tag.parentElement?.clientWidth ?? 0);
    }),
  );
  expect(fits).toEqual([true, true, true, true]);

  await paste(root, "5 1 7 3/9 2 11 4/13 6 _ 8/15 10 14 12");
  const headings = root.locator(".x-view thead");
  await expect(headings).toContainText("Blank leftBlank up");
  await keys(root, "UU");
  await expect(headings).toContainText("Blank down");
});
