import { doubleClick, expect, pageUrl, press, showOnly, test } from "./support";

const KEY = "fifteen-course.progress";
const box = (page, key) => page.locator(`[data-key="${key}"]`);

test.beforeEach(({ page }) => showOnly(page, ".exercise, [data-progress]"));

async function answer(page, key, text) {
  await box(page, key).getByLabel("Your answer").fill(text);
  await box(page, key).getByLabel("Your answer").press("Enter");
  return box(page, key).getByRole("status");
}

async function reloadWithSaved(page, saved) {
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, saved]);
  await page.reload();
}

test("answers are marked, and a wrong one is explained", async ({ page }) => {
  await page.goto(pageUrl("play"));
  await expect(await answer(page, "play/pushes", "11")).toContainText(
    "That is the number of moves",
  );
  await expect(await answer(page, "play/pushes", "a few")).toContainText("in digits");
  await expect(await answer(page, "play/pushes", "6, I mean 7")).toContainText("say that again");
  await expect(await answer(page, "play/pushes", "11 - 5 = 6")).toHaveText("Right.");
  await expect(await answer(page, "play/pushes", " +06.0")).toHaveText("Right.");
  await expect(await answer(page, "play/short", "D")).toContainText("cannot be played");
  await expect(await answer(page, "play/short", "R")).toContainText("out of place");
  await expect(await answer(page, "play/short", "RLRUULDDR")).toContainText("9 moves, but 7");
  await expect(await answer(page, "play/short", "5 8 6 3 2 5 8")).toHaveText("Right.");
  await press(box(page, "play/square"), "Yes");
  await expect(box(page, "play/square")).toContainText("Not yet. Read the tiles clockwise");

  // Typing clears the mark, and a later try does not replace a right answer.
  const mark = await answer(page, "play/pushes", "6 pushes");
  await expect(mark).toHaveText("Right.");
  await box(page, "play/pushes").getByLabel("Your answer").fill("7");
  await expect(mark).not.toContainText("Right");
  await expect(await answer(page, "play/pushes", "a few")).toContainText("in digits");
  await expect(await answer(page, "play/pushes", "7")).toContainText("Not yet");
  await page.reload();
  await expect(mark).toHaveText("Right.");
});

test("progress survives a reload, and can be forgotten", async ({ page }) => {
  await page.goto(pageUrl("play"));
  await answer(page, "play/pushes", "6");
  await answer(page, "play/laps", "<img src=x>");
  await page.reload();
  await expect(box(page, "play/pushes").getByRole("status")).toHaveText("Right.");
  await expect(box(page, "play/laps").locator("img")).toHaveCount(0);

  // Firefox keeps storage apart for each file on disk, so carry it over by hand.
  const saved = await page.evaluate((key) => localStorage.getItem(key), KEY);
  await page.goto(pageUrl("solutions"));
  await reloadWithSaved(page, saved ?? "");
  const panel = page.locator("[data-progress]");
  await expect(panel).toContainText("tried 2 questions and have 1 right");
  await doubleClick(panel.getByRole("button", { name: "Forget my answers" }));
  await expect(panel).toContainText("tried 2 questions");
  await press(panel, "Yes, forget them all");
  await expect(panel).toContainText("tried 0 questions");
});

test("progress of version 1 opens whole, and what is unreadable is put aside", async ({ page }) => {
  await page.goto(pageUrl("play"));
  await reloadWithSaved(page, '{"version":1,"answers":{"play/pushes":{"given":"6","right":true}}}');
  await expect(box(page, "play/pushes").getByLabel("Your answer")).toHaveValue("6");

  for (const saved of ['{"version":1,"answ', '{"version":2,"answers":{}}', "<b>7</b>"]) {
    await reloadWithSaved(page, saved);
    await expect(box(page, "play/pushes")).toContainText("could not be read");
    await expect(await answer(page, "play/pushes", "6")).toHaveText("Right.");
    const aside = await page.evaluate((key) => localStorage.getItem(`${key}.unreadable`), KEY);
    expect(aside).toBe(saved);
  }
});
