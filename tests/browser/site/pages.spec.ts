// What every page owes its readers.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, isOutside, pageUrl, press, requestsOf, test } from "../support";
import { CHANGED, kindsIn, load, source, TOPICS } from "./book";
import { serveSite } from "./static";

test.describe.configure({ mode: "parallel" });

async function seriousFindings(axe: AxeBuilder): Promise<string[]> {
  const options = { resultTypes: ["violations" as const], iframes: false, preload: false };
  const { violations } = await axe.options(options).setLegacyMode().analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

/** The outermost things that stick out of the window with nothing to scroll them. */
function overflowing(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const search = (element: Element): string[] => {
      const { left, right, width } = element.getBoundingClientRect();
      if (width > 1 && (left < -1 || right > innerWidth + 1))
        return [element.outerHTML.slice(0, 160)];
      const holdsItsContent = getComputedStyle(element).overflowX !== "visible";
      return holdsItsContent ? [] : [...element.children].flatMap(search);
    };
    const content = document.querySelector("#mdbook-content");
    const found = [...document.querySelectorAll("main > *")].flatMap(search);
    const scrolls = !content || content.scrollWidth > content.clientWidth + 1;
    return found.length === 0 && scrolls ? ["the page scrolls sideways"] : found;
  });
}

/** The MathML elements that have too few children or too many. */
function malformedMathematics(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const without = (count: number, selector: string): Element[] =>
      [...document.querySelectorAll(selector)].filter((found) => found.children.length !== count);
    return [
      ...without(2, "msub, msup, munder, mover, mfrac, mroot"),
      ...without(3, "msubsup, munderover"),
    ].map((element) => element.outerHTML.slice(0, 160));
  });
}

for (const topic of TOPICS) {
  test(`${topic}: light, accessible and self-contained @audit`, async ({ page }) => {
    test.slow();
    const requested = requestsOf(page);
    await load(page, topic);

    expect(requested.filter(isOutside)).toEqual([]);
    const fetched = [...new Set(requested)].filter((url) => url.startsWith("file:"));
    const sizes = fetched.map((url) => gzipSync(readFileSync(fileURLToPath(url))).length);
    expect
      .soft(
        sizes.reduce((sum, size) => sum + size),
        "bytes, compressed",
      )
      .toBeLessThan(topic === "play" ? 600_000 : 900_000);
    const chapters = fetched.flatMap((url) => url.match(/assets\/chapters\/(.*)\.js/)?.[1] ?? []);
    expect
      .soft(
        chapters.filter((other) => other !== topic),
        "other chapters' scripts",
      )
      .toEqual([]);
    expect.soft(await malformedMathematics(page), "MathML").toEqual([]);

    await page.evaluate(() => {
      for (const details of document.querySelectorAll("details")) details.open = true;
    });
    // KaTeX draws each formula twice; readers of the screen are given the MathML.
    const axe = () => new AxeBuilder({ page }).exclude(".katex-html");
    expect.soft(await seriousFindings(axe()), "axe").toEqual([]);

    await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
    await expect(page.locator("html")).toHaveClass(/navy/);
    await page.setViewportSize({ width: 360, height: 740 });
    await page.reload();
    await load(page, topic);
    expect.soft(await overflowing(page), "at 360 px").toEqual([]);
    expect.soft(await seriousFindings(axe()), "axe, dark and at 360 px").toEqual([]);
  });
}

test("each lab has a page, and its chapter links to it", () => {
  for (const lab of readdirSync("notebooks").filter((name) => name.endsWith(".ipynb"))) {
    const topic = lab.replace(/^\d+/, "lab").replace(".ipynb", "");
    expect(source(topic)).toContain(`{{#notebook ${lab.replace(".ipynb", "")}}}`);
    const [, chapter] = source(topic).match(/\{\{#chapter (.*?)\}\}/) ?? [];
    expect(source(chapter), chapter).toContain(`${topic}.md`);
  }
});

test("these checks see a bad page", async ({ page }) => {
  await load(page, "running");
  await page.setViewportSize({ width: 360, height: 740 });
  await page.locator("main").evaluate((main) => {
    main.innerHTML = '<p style="width: 900px; color: #eee">Faint and wide</p>';
    main.innerHTML += "<math><msub><mi>h</mi></msub></math>";
  });
  expect(await malformedMathematics(page)).toHaveLength(1);
  expect(await overflowing(page)).toHaveLength(1);
  expect(await seriousFindings(new AxeBuilder({ page }))).toContainEqual(
    expect.stringContaining("color-contrast"),
  );
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("each page reads, with a picture for each explorable", async ({ page }) => {
    test.slow();
    for (const topic of CHANGED) {
      await page.goto(pageUrl(topic));
      await expect(page.locator("main h1"), topic).toBeVisible();
      expect((await page.locator("main").innerText()).length, topic).toBeGreaterThan(500);
      for (const kind of kindsIn(topic)) {
        await expect(page.locator(`[data-explorable="${kind}"] svg`).first()).toBeVisible();
      }
    }
  });

  test("the contents lead to every page", async ({ page }) => {
    await page.goto(pageUrl("index"));
    await expect(page.frameLocator("nav iframe").getByRole("link")).toHaveCount(TOPICS.length);
  });
});

test("the site works under a sub-path of a plain web server", async ({ page }) => {
  const { address, missed, close } = await serveSite();
  try {
    await load(page, "play", `${address}play.html`);
    await page.keyboard.press("s");
    await page.keyboard.type("inversions");
    await expect(page.locator("#mdbook-searchresults a").first()).toBeVisible();
    const excerpts = await page.locator("#mdbook-searchresults").innerText();
    expect(excerpts).toContain("inv");
    expect(excerpts).not.toMatch(/\\[a-z]{2}|operatorname|(\d+ ){8}/);
    expect(missed).toEqual([]);
  } finally {
    close();
  }
});

// One careless selector is enough, and then every move in a long chapter lags.
test("a change in an explorable does not restyle the page", async ({ page, browser }) => {
  await load(page, "half");
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await press(page.locator('[data-explorable="proof-solver"]'), "More");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const events: { name: string; args: { elementCount: number } }[] = JSON.parse(
    (await browser.stopTracing()).toString(),
  ).traceEvents;
  const restyles = events.filter(({ name }) => name === "UpdateLayoutTree");
  expect(restyles).not.toEqual([]);
  const most = Math.max(...restyles.map(({ args }) => args.elementCount));
  expect(most).toBeLessThan((await page.locator("main *").count()) / 4);
});
