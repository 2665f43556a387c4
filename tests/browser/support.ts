import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

// Firefox says this of a sound formula if it lays the page out with the formula half parsed.
// site/pages.spec.ts counts the children once each page is whole.
const HALF_PARSED_FORMULA = /^Incorrect number of children for <m\w+\/> tag\.$/;

/** A test that also fails if the page throws. */
export const test = base.extend({
  page: async ({ page, reuseContext }, use) => {
    if (reuseContext) {
      // Playwright empties the storage of each site between tests, but not that of files.
      await page.goto(pageUrl("toc"));
      await page.evaluate("localStorage.clear(), sessionStorage.clear()");
      await page.goto("about:blank");
    }
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors.filter((message) => !HALF_PARSED_FORMULA.test(message))).toEqual([]);
  },
});
export { expect };

export function pageUrl(topic: string): string {
  return pathToFileURL(`target/book/${topic}.html`).href;
}

/** A file of the course pack, which `cargo xtask test` has unzipped outside the checkout. */
export function inPack(path: string): string {
  if (!process.env.FIFTEEN_PACK) throw new Error("FIFTEEN_PACK must name the unzipped pack");
  return join(process.env.FIFTEEN_PACK, path);
}

/** A list that grows with each address that the page asks for from now on. */
export function requestsOf(page: Page): string[] {
  const requested: string[] = [];
  page.on("request", (request) => requested.push(request.url()));
  return requested;
}

export const isOutside = (url: string): boolean => !/^(file|data|blob):/.test(url);

/** Hides the rest of each page, which takes longer to lay out and paint than a test takes to run. */
export async function showOnly(page: Page, selector: string): Promise<void> {
  await page.addInitScript((selector) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`main > :not(${selector}) { display: none }`);
    document.adoptedStyleSheets = [sheet];
  }, selector);
}

async function openAt(page: Page, url: string, kind: string): Promise<Locator> {
  // These tests are of explorables alone. site/explorables.spec.ts has them in the whole page.
  if (/(browser|frame|links)\.spec\.ts$/.test(test.info().file))
    await showOnly(page, "[data-explorable]");
  if (page.url().startsWith("file:")) {
    // The tab would keep the last game.
    await page.evaluate("sessionStorage.clear()");
    await page.goto("about:blank");
  }
  await page.goto(url);
  const root = page.locator(`[data-explorable="${kind}"][data-ready]`);
  await root.waitFor();
  return root;
}

/** Opens a chapter from disk and gives one explorable, once it is live. */
export function open(page: Page, topic: string, kind: string, fragment = ""): Promise<Locator> {
  return openAt(page, pageUrl(topic) + fragment, kind);
}

/** Goes to a fragment of the open page, and waits until the page has drawn it. */
export async function follow(page: Page, fragment: string): Promise<void> {
  await page.evaluate(async (fragment) => {
    if (location.hash === fragment) return;
    location.hash = fragment;
    await new Promise((changed) => addEventListener("hashchange", changed));
    await new Promise(requestAnimationFrame);
  }, fragment);
}

/** Gives a control, after pressing More if it is not in view. */
export async function reach(root: Locator, control: Locator): Promise<Locator> {
  const more = root.getByRole("button", { name: "More", exact: true, expanded: false });
  if ((await control.count()) === 0 && (await more.count()) > 0) await more.press("Enter");
  return control;
}

/** Presses a button by keyboard. */
export async function press(root: Locator, name: string | RegExp): Promise<void> {
  await (await reach(root, root.getByRole("button", { name, exact: true }))).press("Enter");
}

/** Presses a button, and gives the file that it saves. */
export async function saved(root: Locator, button: string | RegExp): Promise<Buffer> {
  const download = root.page().waitForEvent("download");
  await press(root, button);
  return readFileSync(await (await download).path());
}

/** Works a radio button or a check box by keyboard. */
export async function choose(root: Locator, name: string | RegExp): Promise<void> {
  const named = (role: "radio" | "checkbox") => root.getByRole(role, { name, exact: true });
  await (await reach(root, named("radio").or(named("checkbox")))).press("Space");
}

/** Moves the blank, or the cursor, by the arrow keys. A full stop is Enter. */
export async function keys(root: Locator, letters: string): Promise<void> {
  const names = { U: "ArrowUp", L: "ArrowLeft", R: "ArrowRight", D: "ArrowDown", ".": "Enter" };
  for (const letter of letters) await root.getByRole("application").first().press(names[letter]);
}

/** Takes the one slider to its end. */
export async function toEnd(root: Locator): Promise<void> {
  await root.getByRole("slider").press("End");
}

export async function paste(root: Locator, text: string): Promise<void> {
  const box = root.locator(".x-panel textarea");
  if (!(await box.isVisible())) await press(root, /^Paste /);
  await box.fill(text);
  await press(root, /^Use this /);
}

export function sentence(root: Locator): Locator {
  return root.locator(".x-sentence").first();
}

/** Expects the first board to hold these tiles, with 0 for the blank. */
export async function expectTiles(root: Locator, tiles: string): Promise<void> {
  await expect(root.locator(".x-board").first()).toHaveAttribute("data-tiles", tiles);
}

export async function linkOf(root: Locator): Promise<string> {
  const box = root.getByLabel("Link to this state");
  if (!(await box.isVisible())) await press(root, "Link");
  return box.inputValue();
}

/** The fragment that opens an explorable in this state. A string is taken to be its JSON. */
export function stateLink(kind: string, state: object | string, version = 1): string {
  const json = typeof state === "string" ? state : JSON.stringify(state);
  return `#x1.${kind}.${version}.${Buffer.from(json).toString("base64url")}`;
}

export const stateOf = (link: string) =>
  JSON.parse(Buffer.from(link.split(".").at(-1) ?? "", "base64url").toString());

/** Loads the explorable's link afresh, and expects to see the same again. */
export async function expectLinkRestores(root: Locator): Promise<void> {
  const view = root.locator(".x-view");
  const link = await linkOf(root);
  const before = await view.textContent();
  await openAt(root.page(), link, (await root.getAttribute("data-explorable")) ?? "");
  await expect(root.locator(".x-message")).toBeEmpty();
  await expect(view).toHaveText(before ?? "");
}

/** Firefox's driver does not count the second click as such, so there the count is given to it. */
export async function doubleClick(button: Locator): Promise<void> {
  if (test.info().project.name !== "firefox") return button.dblclick();
  await button.evaluate(async (element) => {
    for (const detail of [1, 2]) {
      element.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
      // Let the page draw what the first click did.
      await new Promise((done) => setTimeout(done));
    }
  });
}
