// What every deck owes a lecturer, and the back of the hall.
import { readdirSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { extractText } from "unpdf";
import { DECKS } from "../site/book";
import { collisions, illegible } from "../site/legibility";
import { expect, expectTiles, isOutside, pageUrl, requestsOf, test } from "../support";

const FOR_A_HALL = { label: 18, prose: 28 };

async function openDeck(page: Page, deck: string, fragment = ""): Promise<void> {
  await page.goto(pageUrl(`slides/${deck}`) + fragment);
  await page.locator(".reveal.ready").waitFor();
  await expect(page.locator("[data-beats]:not([data-ready])")).toHaveCount(0, { timeout: 40_000 });
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
}

/** Opens the first slide with these words on it. */
async function openSlide(page: Page, deck: string, hasText: string): Promise<Locator> {
  await openDeck(page, deck);
  const texts = await page.locator(".slide-title").allTextContents();
  const number = texts.findIndex((text) => text.includes(hasText)) + 1;
  await page.evaluate((number) => location.assign(`#/${number}`), number);
  const slide = page.locator("section.slide.present");
  await expect(slide).toContainText(hasText);
  return slide;
}

async function faultsOf(slide: Locator): Promise<string[]> {
  return [...(await slide.evaluate(illegible, FOR_A_HALL)), ...(await slide.evaluate(collisions))];
}

test("the guide has a lecture for each deck", () => {
  const files = readdirSync("book/slides").filter((name) => name.endsWith(".md"));
  expect(DECKS.map((deck) => `${deck}.md`).sort()).toEqual(files.sort());
});

for (const deck of DECKS) {
  test(`${deck} is given by Page Down alone, from disk, and the hall can read it`, async ({
    page,
  }) => {
    test.slow();
    const requested = requestsOf(page);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openDeck(page, deck);

    const slide = page.locator("section.slide.present");
    const count = await page.locator("section.slide").count();
    const faults = new Set<string>();
    for (let number = 1; number <= count; number++) {
      const clicks = (await slide.locator(".fragment").count()) + 1;
      const live = slide.locator("[data-beats]");
      const isLive = (await live.count()) > 0;
      expect(await slide.locator(".statement").count()).toBeLessThan(2);
      await expect(slide.locator(".slide-answer.visible")).toHaveCount(0);
      const shown = slide.locator(":scope > :not(.slide-title, .slide-points, .fragment):visible");
      if ((await shown.count()) === 0) faults.add(`slide ${number}: it opens as a bare title`);
      let seen = "";
      for (let click = 0; click < clicks; click++) {
        if (isLive) {
          const view = slide.locator(".x-view");
          await expect
            .poll(() => view.innerHTML(), `a click on slide ${number} shows something`)
            .not.toBe(seen);
          await expect(view).not.toContainText(
            /…\s*$|Searching…|Trying every|Looking up|so far…|tables…/,
            { timeout: 40_000 },
          );
          await expect(slide.locator(".x-message")).toBeEmpty();
          seen = await view.innerHTML();
        }
        for (const fault of await faultsOf(slide)) faults.add(`slide ${number}: ${fault}`);
        expect(await page.locator("section.slide.past").count()).toBe(number - 1);
        if (click + 1 === clicks && isLive) {
          for (const name of (await live.getAttribute("data-controls"))?.match(/[A-Z][^,]*/g) ?? [])
            await expect(slide.getByRole("button", { name }).first()).toBeVisible();
        }
        await page.keyboard.press("PageDown");
      }
    }
    await expect(slide).toContainText(/Reading and exercises.*Read .*Do /s);
    expect([...faults]).toEqual([]);
    expect(requested.filter(isOutside)).toEqual([]);
    expect(await page.locator(".slide-answer").count()).toBeGreaterThan(1);
  });

  test(`${deck}: the room tries every line, and a click finishes its proof`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const slide = await openSlide(page, deck, "Build it");
    const said = slide.locator(".x-sentence");
    const faults = new Set<string>();
    const verdicts: string[] = [];
    for (const letter of await slide.locator(".room-line button").allTextContents()) {
      await slide.getByRole("button", { name: `Add ${letter}` }).click();
      verdicts.push(await said.innerText());
      for (const fault of await faultsOf(slide)) faults.add(`${letter}: ${fault}`);
      for (const back of await slide.getByRole("button", { name: "Back to" }).all())
        await back.click();
    }
    expect(verdicts.join()).toMatch(/False|flawed/);
    expect(verdicts.join()).toMatch(/Too early/);
    const theirs = await slide.locator("[data-placed]").allInnerTexts();
    await page.keyboard.press("PageDown");
    await expect(said).toHaveText("This is a proof.");
    expect((await slide.locator("[data-placed]").allInnerTexts()).slice(0, theirs.length)).toEqual(
      theirs,
    );
    expect([...faults]).toEqual([]);
  });

  test(`${deck}: only the assistant's sheet has the marking schemes`, async ({ page }) => {
    await page.goto(pageUrl(`slides/${deck}-tutorial`));
    const exercises = await page.locator(".exercise").allInnerTexts();
    await expect(page.locator("main")).not.toContainText(/Hint|Marking scheme/);
    await page.goto(pageUrl(`slides/${deck}-assistant`));
    expect(await page.locator(".exercise").allInnerTexts()).toEqual(exercises);
    await expect(page.getByText("Usual mistakes")).toHaveCount(exercises.length);
    await expect(page.getByText("Marking scheme").first()).toBeVisible();
  });
}

test("the checks see each kind of fault", async ({ page }) => {
  await openDeck(page, "prize");
  const slide = page.locator("section.slide.present");
  await slide.evaluate((slide) => {
    slide.innerHTML = `<p style="font-size: 26px; height: 900px">Small, and tall</p><p>Lost</p>
      <div style="position: absolute; top: 300px"><button>Under</button></div>
      <canvas style="position: absolute; top: 290px"></canvas>
      <b style="position: absolute; top: 0">One</b><b style="position: absolute; top: 0">Two</b>`;
  });
  const faults = (await faultsOf(slide)).join();
  for (const fault of [
    "26.0 px",
    "cut off",
    "printed over",
    "picture covers",
    "covers the control",
  ])
    expect(faults).toContain(fault);
});

test("the room plays the board, and the clicker still goes on and back", async ({ page }) => {
  await openDeck(page, "prize", "#/3");
  const slide = page.locator("section.slide.present");
  await slide.locator('[data-tile="7"]').click();
  await page.keyboard.press("ArrowLeft");
  await expectTiles(slide, "1 2 3 4 5 6 0 8 7");
  await page.keyboard.press("PageDown");
  await expect(slide.locator(".x-sentence")).toContainText("cannot be solved");
  await page.keyboard.press("ArrowLeft");
  await expect(slide.locator(".x-sentence")).not.toContainText("cannot be solved");
});

test("the notes' window drives the projector, live boards included", async ({ page }) => {
  test.slow();
  await openDeck(page, "prize", "#/3");
  const slide = page.locator("section.slide.present");
  await slide.locator('[data-tile="7"]').click();
  const opening = page.waitForEvent("popup");
  await page.keyboard.press("s");
  const notes = await opening;
  const script = notes.locator(".script");
  await expect(script).toContainText("Minute 2 to 5.", { timeout: 30_000 });
  const copy = notes.locator("section.slide.present");
  await expectTiles(copy, "1 2 3 4 5 6 8 0 7");

  await copy.locator('[data-tile="5"]').click();
  await expectTiles(slide, "1 2 3 4 0 6 8 5 7");
  await page.reload();
  await expectTiles(slide, "1 2 3 4 0 6 8 5 7");
  await copy.locator('[data-tile="2"]').click();
  await expectTiles(slide, "1 0 3 4 2 6 8 5 7");
  await slide.locator('[data-tile="1"]').click();
  await expectTiles(copy, "0 1 3 4 2 6 8 5 7");

  await notes.keyboard.press("PageDown");
  await expect(slide.locator(".x-sentence")).toContainText("cannot be solved");
  await notes.keyboard.press("PageDown");
  await expect(slide).toContainText("fall into components");
  await expect(script).toContainText("This is the state graph");
  await notes.keyboard.press("PageUp");
  await expectTiles(slide, "0 1 3 4 2 6 8 5 7");
});

test("a proof keeps its earlier lines in view", async ({ page }) => {
  const slide = await openSlide(page, "prize", "Every transposition changes");
  for (let lines = 1; lines < 4; lines++) {
    await expect(slide.locator(".slide-line:visible")).toHaveCount(lines);
    await expect(slide.locator("svg.picture:visible")).toHaveCount(1);
    await page.keyboard.press("PageDown");
  }
});

test("a handout has each slide's own picture, answer and number, and no script", async ({
  page,
}) => {
  await openDeck(page, "prize", "#/5");
  const count = await page.locator("section.slide").count();
  const { text } = await extractText(new Uint8Array(await page.pdf({ preferCSSPageSize: true })));
  expect(text.length).toBe(Math.ceil(count / 4));
  const all = text.join("").replace(/\s/g, "");
  for (const part of [
    "Amethodthatsolves",
    "Sothewholechangeisodd",
    "12345678",
    "Readingandexercises",
  ])
    expect(all).toContain(part);
  expect(text.at(-1)).toMatch(new RegExp(`\\b${count}\\b`));
  expect(all).not.toContain("ashowofhands");
});
