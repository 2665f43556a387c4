// What every explorable owes its readers, whatever it is about.
import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { expect, follow, linkOf, pageUrl, press, stateOf, test } from "../support";
import { CHANGED, kindsIn, load } from "./book";
import { illegible } from "./legibility";

test.describe.configure({ mode: "parallel" });

/** Beside the picture and the stepper. The options of one choice count once. */
function controlsInView(root: HTMLElement): number {
  const PICTURES = ".x-stepper, .graph-view, .crossings-entries, .x-census-thumb";
  const controls = [
    ...root.querySelectorAll(".explorable-live :is(button, input, select, summary)"),
  ]
    .filter((control) => control.checkVisibility() && !control.closest(PICTURES))
    .map((control) => control.closest("[role=radiogroup], table") ?? control);
  return new Set(controls).size;
}

async function expectFewControlsAndAFullScreen(root: Locator): Promise<void> {
  expect(await root.evaluate(controlsInView)).toBeLessThanOrEqual(9);
  await expect(
    root.locator(".x-view > :not(:first-child) .x-predict, .x-view > .x-predict:not(:first-child)"),
  ).toHaveCount(0);
  await press(root, "Full screen");
  await expect(root).toHaveClass(/x-presenting/);
  const box = Object.values((await root.boundingBox()) ?? {});
  expect(box.map(Math.round)).toEqual([0, 0, 1280, 720]);
  await expect
    .poll(() => root.evaluate(illegible, { label: 11, prose: 11 }), { timeout: 3000 })
    .toEqual([]);
  await press(root, "Leave full screen");
  await expect(root).not.toHaveClass(/x-presenting/);
}

/** Every value in a state, as `path=value`. */
function valuesIn(state: unknown, path: string): string[] {
  if (Array.isArray(state)) return state.flatMap((item) => valuesIn(item, path));
  if (typeof state !== "object" || !state) return [`${path}=${state}`];
  return Object.entries(state).flatMap(([key, part]) => valuesIn(part, `${path}.${key}`));
}

/** In the page: every value that an explorable's schema lists, as `path=value`. */
async function choicesOf({ dataset: { chapter, explorable } }: HTMLElement): Promise<string[]> {
  const search = (schema, path: string): string[] => {
    if (!schema) return [];
    if (schema.type === "picklist") return schema.options.map((value) => `${path}=${value}`);
    if (schema.entries)
      return Object.entries(schema.entries).flatMap(([key, part]) =>
        search(part, `${path}.${key}`),
      );
    const parts = [schema.item, schema.wrapped, ...(schema.items ?? schema.options ?? [])];
    return parts.flatMap((part) => search(part, path));
  };
  const { kinds } = Reflect.get(window, "fifteenShared")["#chapter"].chapters.get(chapter);
  return search((await kinds[`${explorable}`]()).default.schema, "");
}

// One load of a chapter serves all of these, since loading takes longer than they do.
for (const topic of CHANGED.filter((topic) => kindsIn(topic).length > 0)) {
  test(`${topic}: each explorable fills a projector, and opens its links`, async ({
    page,
    browserName,
  }) => {
    test.slow();
    // Links that readers may have kept. Add to them, and never change one.
    const kept = JSON.parse(readFileSync(`book/chapters/${topic}/links.json`, "utf8"));
    const demonstrations = readFileSync("target/book/demonstrations.html", "utf8");
    await load(page, topic);
    for (const kind of kindsIn(topic)) {
      const root = page.locator(`[data-explorable="${kind}"]`);
      if (browserName === "chromium") await expectFewControlsAndAFullScreen(root);

      const prepared = demonstrations.match(new RegExp(`#x1\\.${kind}\\.[^"]*`, "g")) ?? [];
      expect(prepared, `the script for ${kind} links to a state`).not.toEqual([]);
      for (const link of prepared) {
        await follow(page, link);
        await expect(root.locator(".x-view")).not.toBeEmpty();
        await expect(root.locator(".x-message"), link).toBeEmpty();
      }

      const links = Object.keys(kept).filter((link) => link.startsWith(`x1.${kind}.`));
      expect(links, `links.json has a link to ${kind}`).not.toEqual([]);
      const held = links.flatMap((link) => valuesIn(stateOf(link), ""));
      const choices = await root.evaluate(choicesOf);
      // A search that found no ids would pass for every explorable.
      if (kind === "coach") expect(choices).toContain(".method=rings");
      const lacking = choices.filter((choice) => !held.includes(choice));
      expect(lacking, `the ids of ${kind} that no link in links.json holds`).toEqual([]);
      for (const link of links) {
        await follow(page, `#${link}`);
        await expect(root.locator(".x-view"), link).toContainText(kept[link], { timeout: 30_000 });
        await expect(root.locator(".x-message"), link).toBeEmpty();
        expect(stateOf(await linkOf(root))).toMatchObject(stateOf(link));
      }
    }
  });
}

test("a browser that is too old is told so", { tag: "@chromium" }, async ({ page }) => {
  await page.addInitScript("delete window.DecompressionStream");
  await page.goto(pageUrl("play"));
  await expect(page.locator(".explorable").first()).toContainText("too old. Use Safari 16.4");
  await expect(page.locator(".explorable-still svg").first()).toBeVisible();
  await expect(page.locator(".answer").first()).toContainText("too old");
});
