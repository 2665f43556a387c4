// Editing and running listings as a reader does, wherever they are compiled.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "@playwright/test";
import { expect, press } from "../support";
import { listingsIn, startersIn, TOPICS } from "./book";

export const COMPILING = { timeout: 120_000 };

/** Copies a site and changes its `playground` setting, as an instructor would. Gives its URL. */
export function siteWith(playground: string | false, from: string, to: string): string {
  cpSync(from, to, { recursive: true });
  const settings = readFileSync(join(to, "settings.js"), "utf8");
  const changed = settings.replace(/playground: ".*"/, `playground: ${JSON.stringify(playground)}`);
  expect(changed).not.toBe(settings);
  writeFileSync(join(to, "settings.js"), changed);
  return `${pathToFileURL(to).href}/`;
}

export async function write(listing: Locator, code: string): Promise<void> {
  const editor = listing.getByRole("textbox");
  const edit = listing.getByRole("button", { name: "Edit" });
  // The editor may open by itself at any moment, and hide what was about to be clicked.
  await expect(async () => {
    if (await edit.isVisible()) await listing.locator("pre > code").click({ timeout: 2000 });
    await expect(editor).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 60_000 });
  await editor.press("ControlOrMeta+a");
  await listing.page().keyboard.insertText(code);
}

/** Presses Run or another button, and gives what the page then says. */
export async function outcomeOf(listing: Locator, button = "Run"): Promise<string> {
  const status = listing.getByRole("status");
  await press(listing, button);
  await expect(status).not.toHaveText(/^(Running|Checking)…$/, COMPILING);
  return status.innerText();
}

const NAMES_IN = { listing: listingsIn, starter: startersIn };
type Kind = keyof typeof NAMES_IN;

/** Opens each page that has some, and gives its listings or its exercises with their names. */
export async function* each(
  kinds: Kind[],
  page: Page,
  site: string,
  topics = TOPICS,
): AsyncGenerator<[string, Locator, Kind]> {
  const namesIn = (topic: string): string[] =>
    kinds.flatMap((kind) => NAMES_IN[kind](topic).map((name) => `${kind} ${name}`));
  const unseen = new Set(topics.flatMap(namesIn));
  // The listings that solve a chapter's exercises are on pages of their own.
  const solutions = (unseen.size > 0 ? TOPICS : topics).filter((topic) => /^solutions/.test(topic));
  for (const topic of [...topics.filter((topic) => namesIn(topic).length > 0), ...solutions]) {
    await page.goto(`${site}${topic}.html`);
    for (const kind of kinds) {
      for (const listing of await page.locator(`[data-${kind}]`).all()) {
        const name = `${await listing.getAttribute(`data-${kind}`)}`;
        if (unseen.delete(`${kind} ${name}`) || topics.includes(topic)) yield [name, listing, kind];
      }
    }
  }
  expect([...unseen]).toEqual([]);
}

export async function expectRecordedOutput(name: string, listing: Locator): Promise<void> {
  const recorded = await listing.locator(".listing-output").textContent();
  expect.soft(await outcomeOf(listing), name).toContain("Compiled and ran");
  expect.soft(await listing.locator(".live-output").allTextContents(), name).toEqual([recorded]);
}

export const solutionOf = (name: string): string =>
  readFileSync(`puzzle-core/examples/${name}.rs`, "utf8");
