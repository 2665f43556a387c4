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
  toEnd,
} from "#tests";

test("a heuristic is tried on every board, and the chart opens the boards that convict it", async ({
  page,
}) => {
  const root = await open(page, "astar", "heuristic-trial");
  await expect(root).toContainText("Admissible on all 181,440 boards");
  await keys(root, "R");
  await expect(sentence(root)).toContainText("from 10 to 9 (Manhattan −1): at most 1");
  await expect(root.locator(".x-met")).toHaveText([/nearer home/]);

  await choose(root, "the blank's distance");
  await expect(root.locator(".trial-verdict")).toContainText("Not admissible on 4,650 of");
  await press(root, "Show an overestimate");
  await expect(sentence(root)).toContainText("1 move from the goal, but the estimate is 2");
  await press(root, "Show a jump");
  await expect(sentence(root)).toContainText(/Sliding \d took the estimate from 2 to 0/);
  await expect(root.locator(".trial-move")).toHaveCount(1);
  await expectLinkRestores(root);

  await press(root, "Reset");
  await choose(root, "2 for each pair");
  await expect(root.locator(".trial-verdict")).toContainText("Not admissible on 7 of");
  await root.locator(".trial-chart [data-part] > path").first().click({ force: true });
  await expect(sentence(root)).toContainText("26 moves from the goal, but the estimate is 28");
  await root.locator(".trial-chart").press("ArrowDown");
  await expect(sentence(root)).toContainText("26 moves from the goal, and the estimate is");

  await paste(root, "1 2 3/4 5 6/8 7 _");
  await expect(root.locator(".x-message")).toContainText("cannot be solved");
  await paste(root, "4 5 _/1 2 3");
  await expectTiles(root, "4 5 0 1 2 3");
  await expect(root.locator(".trial-verdict")).toContainText("360 boards");
});

test("the witness holds A* under the ceiling unless it is weighted, and refuses a deep 4×4", async ({
  page,
}) => {
  const root = await open(page, "astar", "astar-witness");
  await press(root, "Next choice");
  await expect(sentence(root)).toContainText("The witness is 1 move along");
  await press(root, "To the end");
  await expect(sentence(root)).toContainText("these 12 moves are a shortest solution");
  await expect(root.locator(".x-met")).toHaveCount(3);

  await choose(root, "×2");
  await expect(sentence(root)).toContainText("That is above 12");
  await toEnd(root);
  await expect(sentence(root)).toContainText("returns 14 moves where 12 would do");
  await expectLinkRestores(root);

  await press(root, "Reset");
  await paste(root, "1 2/3 _");
  await expect(sentence(root)).toContainText("0 moves");
  await paste(root, "1 2/_ 3");
  await press(root, "To the end");
  await expect(sentence(root)).toContainText("this one move is");
  await paste(root, "8 6 7/2 5 4/3 _ 1");
  await press(root, "To the end");
  await expect(sentence(root)).toContainText("these 31 moves");
  await paste(root, "15 14 13 12/11 10 9 8/7 6 5 4/3 1 2 _");
  await expect(root.locator(".x-message")).toContainText("too far from the goal");
  await expect(sentence(root)).toContainText("these 31 moves");
});

test("the reader picks before the search does, and two searches race", async ({ page }) => {
  const root = await open(page, "astar", "race");
  await choose(root, "I pick first");
  await expect(sentence(root)).toContainText("Ties go to the greater g");
  await press(root, "S: g 0, h 7");
  await expect(root.locator(".race-tree text")).toHaveText(["S", "7", "A", "B", "C"]);
  await expect(root.locator(".race-ties")).toContainText("Ties go to the greater g");
  await expect(sentence(root)).toContainText(
    "Right. A* chooses S, with g + h = 7, and generates A, B and C.",
  );
  await press(root, "C: g 6, h 4");
  await expect(sentence(root)).toContainText("Not so: C had g + h = 10. A* chooses B");
  await press(root, "A: g 1, h 8");
  await expect(sentence(root)).toContainText("A ties");
  await press(root, "Previous choice");
  await expect(sentence(root)).not.toContainText("ties");

  await choose(root, "Race");
  await paste(root, "4 _ 1/5 3 2");
  await toEnd(root);
  await expect(root.locator(".race-title")).toHaveText([
    "A*: 12 expansions, cost 21",
    "Dijkstra: 43 expansions, cost 21",
  ]);
  await paste(root, "2 1 3/4 5 _");
  await expect(root.locator(".x-message")).toContainText("cannot be solved");
  await expectLinkRestores(root);
});
