// Old links: to an earlier version of an explorable's state, and to what is now on another page.
// Each chapter's own are in its links.json.
import { readFileSync } from "node:fs";
import { source, TOPICS } from "./site/book";
import { expect, follow, linkOf, open, pageUrl, stateLink, stateOf, test } from "./support";

/** In the page: an explorable whose version 1 kept `moves` as a count, and whose version 2 had no `unit`. */
function addCounter(): void {
  const root = document.body.appendChild(document.createElement("div"));
  Object.assign(root.dataset, { explorable: "counter", chapter: "test" });
  const counter = {
    version: 3,
    schema: { "~run": (dataset) => ({ ...dataset, typed: true }) },
    initial: () => ({ count: 0, unit: "moves" }),
    migrate: (version, state) => (version === 1 ? { count: state.moves } : state),
    View: ({ state }) => `${state.count} ${state.unit}`,
  };
  const kinds = { counter: async () => ({ default: counter }) };
  Reflect.get(window, "fifteenShared")["#chapter"].startChapter("test", { kinds }, "");
}

test("at version 3, a link of each version opens and is written anew", async ({ page }) => {
  await open(page, "play", "board");
  await page.evaluate(addCounter);
  const root = page.locator('[data-explorable="counter"]');
  await expect(root.locator(".x-view")).toHaveText("0 moves");
  for (const [version, state, shows] of [
    [1, { moves: 7 }, "7 moves"],
    [2, { count: 8 }, "8 moves"],
    [3, { count: 9, unit: "pushes" }, "9 pushes"],
  ] as const) {
    await follow(page, stateLink("counter", state, version));
    await expect(root.locator(".x-view")).toHaveText(shows);
    const link = await linkOf(root);
    expect(link).toContain("#x1.counter.3.");
    expect(Object.values(stateOf(link)).join(" ")).toBe(shows);
  }
});

for (const topic of TOPICS.filter((topic) => /\{\{#(moved|solutions 1\})/.test(source(topic)))) {
  // Firefox's driver takes a page that is left before it has loaded for an error.
  test(`${topic} forwards its old anchors and links @chromium`, async ({ page }) => {
    const html = readFileSync(new URL(pageUrl(topic)), "utf8");
    const moved = [...html.matchAll(/name="([^"]+)" data-moved="([\w-]+)\.html(#[^"]+)"/g)];
    // The build checks that every target exists, so one will do here.
    const [, old, to = "", anchor] = moved[0] ?? [];
    await page.goto(`${pageUrl(topic)}#${old}`, { waitUntil: "commit" });
    await expect(page).toHaveURL(pageUrl(to) + anchor);

    for (const [, old = "", to] of moved.filter(([, old]) => old?.startsWith("explore-"))) {
      const kind = old.replace("explore-", "");
      const links = JSON.parse(readFileSync(`book/chapters/${to}/links.json`, "utf8"));
      const link = Object.keys(links).findLast((link) => link.startsWith(`x1.${kind}.`)) ?? "";
      await page.goto(`${pageUrl(topic)}#${link}`, { waitUntil: "commit" });
      await expect(page.locator(`[data-explorable="${kind}"] .x-view`)).toContainText(links[link]);
    }
  });
}
