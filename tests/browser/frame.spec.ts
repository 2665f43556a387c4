import {
  choose,
  expect,
  expectTiles,
  follow,
  keys,
  open,
  paste,
  press,
  stateLink,
  test,
} from "./support";

const OPENING = "8 1 0 6 4 3 2 5 7";
const link = (json: string): string => stateLink("board", json);

async function expectMessageAndWorkingBoard(root, message) {
  await expect(root.getByRole("alert")).toContainText(message);
  await expect(root.locator("img, script")).toHaveCount(0);
  await expectTiles(root, OPENING);
  await keys(root, "D");
  await expectTiles(root, "8 1 3 6 4 0 2 5 7");
  await expect(root.getByRole("alert")).toBeEmpty();
}

for (const [name, fragment, message] of [
  ["cut short", link('{"moves":"LD","shown":2}').slice(0, -4), "could not be opened"],
  ["not base 64", "#x1.board.1.<img src=x>", "could not be opened"],
  ["from a later edition", stateLink("board", {}, 2), "later edition"],
  ["for another page", stateLink("nowhere", {}), "not on this page"],
  ["not an object", link("[1]"), "holds no state"],
  ["markup for a number", link('{"shown":"<img src=x onerror=alert(1)>"}'), "could not be opened"],
  ["a huge board", link('{"start":{"rows":4000,"cols":4000,"tiles":[]}}'), "sides from 1 to 10"],
  ["a repeated tile", link('{"start":{"rows":2,"cols":2,"tiles":[1,1,2,0]}}'), "1 appears twice"],
  ["an illegal move", link('{"moves":"U","shown":1}'), "cannot move up"],
]) {
  test(`a link that is ${name} gives a message and a working board`, async ({ page }) => {
    await expectMessageAndWorkingBoard(await open(page, "play", "board", fragment), message);
  });
}

test("a board that cannot be pasted gives a message, and its text is kept", async ({ page }) => {
  const root = await open(page, "play", "board");
  for (const [text, message] of [
    ["1 2 3/4 5 5/7 8 0", "5 appears twice and 6 is missing"],
    ["<img src=x onerror=alert(1)>", "Nothing was changed"],
    ["1 2 3 4 5 6 7 8 9 10 11 0/", "sides from 1 to 10"],
  ]) {
    await paste(root, text);
    await expect(root.locator("textarea")).toHaveValue(text);
    await expectMessageAndWorkingBoard(root, message);
    await press(root, "Reset");
  }
});

test("a flat list takes its size from a box, and the shape that was read is said", async ({
  page,
}) => {
  const root = await open(page, "play", "board");
  const list = "1,2,3,4,5,6,7,8,9,10,11,12,13,0,14";
  await paste(root, list);
  await expect(root.getByRole("alert")).toContainText("give the size");

  await root.getByLabel("Size, for a flat list").fill("3x5");
  await paste(root, list);
  await expectTiles(root, list.replaceAll(",", " "));
  await expect(root.locator(".x-shape")).toHaveText("Read as 3 rows of 5.");

  await root.getByLabel("Size, for a flat list").fill("");
  await paste(root, `3x5:${list}`);
  await expect(root.locator(".x-shape")).toContainText(/Read as 5 rows of 3.*width first/);
});

test("a link followed within the page opens, and reset can be undone", async ({ page }) => {
  const root = await open(page, "play", "board");
  await choose(root, "2×2");
  await follow(page, link('{"moves":"L","shown":1}'));
  await expectTiles(root, "8 0 1 6 4 3 2 5 7");
  await press(root, "Reset");
  await expectTiles(root, OPENING);
  await press(root, "Undo");
  await expectTiles(root, "8 0 1 6 4 3 2 5 7");
});

test("on a slide, Reload and a click keep the room's moves", async ({ page }) => {
  const root = await open(page, "play", "board");
  // What a deck gives an explorable, before the chapter's script starts it.
  await page.addInitScript(() =>
    new MutationObserver(() => {
      const { dataset = {} } = document.querySelector<HTMLElement>("[data-explorable]") ?? {};
      if (!dataset.beats) Object.assign(dataset, { beats: "[]", prepared: "{}" });
    }).observe(document, { childList: true, subtree: true }),
  );
  const prepare = (state: object) =>
    root.evaluate((root, json) => root.setAttribute("data-prepared", json), JSON.stringify(state));
  await page.reload();
  await keys(root, "D");
  await page.reload();
  await expectTiles(root, "8 1 3 6 4 0 2 5 7");
  await prepare({ checking: true });
  await expectTiles(root, "8 1 3 6 4 0 2 5 7");
  await prepare({ moves: "L", shown: 1 });
  await expect(root.getByRole("alert")).toContainText("Undo brings back");
  await press(root, "Undo");
  await expectTiles(root, "8 1 3 6 4 0 2 5 7");
});

test("tiles glide, unless the reader asks for less motion", { tag: "@chromium" }, async ({
  page,
}) => {
  const tile = (await open(page, "play", "board")).locator('[data-tile="1"]');
  await expect(tile).toHaveCSS("transition-property", "translate");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(tile).toHaveCSS("transition-property", "none");
});
