// Finding things in the book, and taking its pictures away.
import type { Page } from "@playwright/test";
import { load } from "./site/book";
import { expect, keys, saved, test } from "./support";

test("the search finds symbols and numbers, and puts a definition first", async ({ page }) => {
  await load(page, "index");
  await page.keyboard.press("s");
  for (const [query, first] of [
    ["A*", /astar.html.*#astar_search/],
    ["16!", /half.html/],
    ["Theorem 4.2", /even-widths.html.*#parity_invariant/],
    ["admissible", /astar.html.*#admissible/],
    ["Steiner", /hardness.html.*#steiner_problem/],
    ["inversions", /inversions.html.*#inversion$/],
  ] as const) {
    await page.locator("#mdbook-searchbar").fill("");
    await page.locator("#mdbook-searchbar").pressSequentially(query);
    await expect(page.locator("#mdbook-searchresults a").first()).toHaveAttribute("href", first);
  }
});

/** The words of a picture that stands alone, row by row. */
function wordsIn(page: Page, svg: Buffer): Promise<string> {
  expect(svg.toString()).not.toMatch(/foreignObject|var\(|color\(|NaN|Infinity/);
  return page.evaluate((svg) => {
    const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
    const at = (text: Element): number =>
      1e4 * Number(text.getAttribute("y")) + Number(text.getAttribute("x"));
    return [...parsed.querySelectorAll("text")]
      .sort((a, b) => at(a) - at(b))
      .map((text) => text.textContent)
      .join(" ");
  }, svg.toString());
}

test("a figure, and an explorable as it stands, are saved as pictures", {
  tag: "@chromium",
}, async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await load(page, "play");
  const figure = page.locator("#four_moves");
  expect((await saved(figure, /as SVG/)).toString().match(/role="img"/g)).toHaveLength(5);
  const png = await saved(figure, /as PNG/);
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16) > 1000]).toEqual(["PNG", true]);

  const root = page.locator("#explore-board");
  await keys(root, "D");
  const words = await wordsIn(page, await saved(root, /Save SVG/));
  expect(words).toMatch(/8 1 3.* 6 4 .*2 5 7/);
  expect(words).not.toMatch(/Shuffle|Undo/);
});
