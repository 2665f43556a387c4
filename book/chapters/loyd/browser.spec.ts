import {
  choose,
  doubleClick,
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

/** Until this button is pressed, the statement must not give the prediction away. */
async function reveal(root, button) {
  await expect(root.locator(".explorable-lemma")).toBeHidden();
  await press(root, button);
  await expect(root.locator(".explorable-lemma")).toBeVisible();
}

test("wager: the parity is flat until you cheat", async ({ page }) => {
  const root = await open(page, "loyd", "wager");
  const levels = async () => {
    const points = await root.locator(".wager-parity").getAttribute("points");
    return new Set(points?.split(" ").map((point) => point.split(",")[1])).size;
  };
  await keys(root, "ULRD");
  await expect(sentence(root)).toContainText("After 4 moves: 1 + 3 × 0 = 1 · odd");
  expect(await levels()).toBe(1);
  await choose(root, "Cheat: swap 14 and 15");
  await expect(sentence(root)).toContainText("Done, but not by sliding alone");
  expect(await levels()).toBe(2);
  await expectLinkRestores(root);
});

test("wager: the magic square is solved, even if asked for as the goal changes", async ({
  page,
}) => {
  const root = await open(page, "loyd", "wager");
  await press(root, "More");
  await root.evaluate(async (element) => {
    for (const name of ["magic square", "Show a shortest solution"]) {
      const controls = [...element.querySelectorAll<HTMLElement>("label, button")];
      controls.find((control) => control.textContent === name)?.click();
      await Promise.resolve();
    }
  });
  await expect(root.locator(".x-slider-value")).toHaveText("0 of 36", { timeout: 40_000 });
  await toEnd(root);
  await expect(sentence(root)).toContainText("Done!");
});

test("rate: PAL is reached by exchanging twins, and not once they differ", async ({ page }) => {
  const root = await open(page, "loyd", "rate");
  await paste(root, "RATE YOUR MIND PLA");
  await expect(root.locator(".x-message")).toBeEmpty();
  await reveal(root, "Show how");
  await press(root, "Show the way: The Rs");
  await expect(root.locator(".x-slider-value")).not.toHaveText("0 of 0", { timeout: 40_000 });
  await toEnd(root);
  await expectTiles(root, "8 2 3 4 5 6 7 1 9 10 11 12 13 14 15 0");
  await expect(sentence(root)).toContainText("It spells the message. Exchanged: the Rs.");
  await choose(root, "The twins differ");
  await expect(sentence(root)).toContainText("Loyd's wager again");
  await expectLinkRestores(root);
});

test("wager: the verdict waits to be asked for, and the goal is in view", async ({ page }) => {
  const root = await open(page, "loyd", "wager");
  await expect(root.locator(".x-view")).not.toContainText(/other parity|goal: /);
  await reveal(root, "Compare the parities");
  await expect(sentence(root)).toContainText("no move changes that");
  await choose(root, "quarter turn");
  await expect(sentence(root)).not.toContainText("parity");
  await expect(root.getByRole("img", { name: /^Goal: 4 8 12 blank/ })).toBeVisible();
});

test("wager: any magic square will do, and a double click starts one search", async ({ page }) => {
  const root = await open(page, "loyd", "wager");
  await choose(root, "magic square");
  await paste(root, "15 1 2 12/4 10 9 7/8 6 5 11/3 13 _ 14");
  await doubleClick(root.getByRole("button", { name: "Show a shortest solution" }));
  await expect(root.locator(".x-outcome")).toHaveText("Found: 1 move. Press Play.");
});
