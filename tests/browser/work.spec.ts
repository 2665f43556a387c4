// Saving a reader's work to a file, for the day that their browser forgets it.
import type { Locator, Page } from "@playwright/test";
import { write } from "./site/running";
import { expect, pageUrl, press, saved, test } from "./support";

const VERSION_1 = `{"format": "fifteen-course-work", "version": 1,
  "answers": {"play/laps": {"given": "30", "right": true}},
  "edits": {"round_the_square": {"original": "older", "code": "// <b>from the file</b>"}}}`;

const panel = (page: Page): Locator => page.getByRole("region", { name: "Your work" });
const listing = (page: Page): Locator => page.locator('[data-listing="round_the_square"]');
const answer = (page: Page): Locator => page.locator('[data-key="play/laps"]').getByRole("textbox");

async function loadFile(page: Page, text: string): Promise<Locator> {
  const file = { name: "work.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await panel(page).locator("input").setInputFiles(file);
  return panel(page).getByRole("status");
}

test.describe("a file of work", { tag: "@chromium" }, () => {
  test.beforeEach(({ page }) => page.goto(pageUrl("play")));

  test("brings back what the browser has forgotten", async ({ page }) => {
    await write(page.locator("[data-starter]"), "// mine");
    await answer(page).fill("31");
    await answer(page).press("Enter");
    const file = await saved(panel(page), "Save my work");
    await page.evaluate(() => localStorage.clear());
    await page.reload();

    const status = await loadFile(page, file.toString());
    await expect(status).toHaveText("Added 1 answer and 1 text.");
    await expect(page.locator("[data-starter]").getByRole("textbox")).toHaveText("// mine");
    await expect(answer(page)).toHaveValue("31");
  });

  test("is asked for while work is in none, and the browser is asked to keep it", async ({
    page,
  }) => {
    const reminder = page.getByRole("button", { name: "Unsaved work" });
    await expect(panel(page)).toBeVisible();
    await page.evaluate(() => {
      navigator.storage.persist = async () => document.body.toggleAttribute("data-asked");
    });
    await expect(reminder).toHaveCount(0);
    await answer(page).fill("31");
    await answer(page).press("Enter");
    await write(listing(page), "// mine");
    await expect(page.locator("body[data-asked]")).toHaveCount(1);
    await expect(panel(page)).toContainText("1 answer and 1 text in no saved file");

    await page.reload();
    await reminder.click();
    await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
    await expect(reminder).toHaveCount(0);
    await loadFile(page, VERSION_1.replace("round_the_square", "first_run"));
    await expect(panel(page).getByRole("status")).toContainText("Added");
    await expect(reminder).toHaveCount(0);
    await write(listing(page), "// newer");
    await expect(reminder).toHaveCount(1);
  });

  test("opens whole in version 1, even as Notepad saves it", async ({ page }) => {
    await loadFile(page, `\ufeff${VERSION_1.replaceAll("\n", "\r\n")}`);
    await expect(listing(page).getByRole("textbox")).toHaveText("// <b>from the file</b>");
    await expect(answer(page)).toHaveValue("30");
  });

  test("never replaces an edit, and is refused if it cannot be read", async ({ page }) => {
    await write(listing(page), "// newer");
    await expect(await loadFile(page, VERSION_1)).toContainText("work on “round the square”");
    const stored = () => page.evaluate(() => ({ ...localStorage }));
    const before = await stored();
    expect(before["fifteen.listing.round_the_square"]).toContain("// newer");
    for (const [text, cause] of [
      [VERSION_1.slice(0, 90), "damaged"],
      [VERSION_1.replace('"version": 1', '"version": 2'), "later edition"],
      ["{}", "not one that this book saved"],
    ]) {
      await expect(await loadFile(page, text)).toContainText(cause);
    }
    expect(await stored()).toEqual(before);

    await press(listing(page), "Reset");
    await loadFile(page, VERSION_1);
    await expect(listing(page).getByRole("textbox")).toHaveText("// <b>from the file</b>");
  });
});

test("a second tab's edit arrives, and survives typing in the first @chromium", async ({
  page,
}) => {
  await page.goto(pageUrl("play"));
  await write(listing(page), "// first");
  const second = await page.context().newPage();
  await second.goto(pageUrl("play"));
  await write(listing(second), "// second");
  await second.close();
  await expect(listing(page).getByRole("textbox")).toHaveText("// second");
  await listing(page).getByRole("textbox").press("End");
  await page.keyboard.type("!");
  await page.reload();
  await expect(listing(page).getByRole("textbox")).toHaveText("// second!");
});
