// The Run button, with the real server and the real compiler.
import { existsSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { expect, pageUrl, press, requestsOf, test } from "../support";
import { CHANGED, listingsIn } from "./book";
import { type Launched, launch } from "./launch";
import { COMPILING, each, expectRecordedOutput, outcomeOf, solutionOf, write } from "./running";

test.describe.configure({ mode: "parallel" });

const [NAME] = listingsIn("play");
const KEY = `fifteen.listing.${NAME}`;

const serve = () => launch(["serve", "--no-build", "--no-open", "--port=0", "--time-limit=3"]);
let server: Launched;
test.beforeAll(async () => {
  test.setTimeout(300_000);
  server = await serve();
});
test.afterAll(() => server.stop());

/** With the token, which any page takes from its address. */
async function openListing(page: Page, { site, url } = server): Promise<Locator> {
  await page.goto(`${site}play.html${new URL(url).search}`);
  return page.locator(`[data-listing="${NAME}"]`);
}

test("a static copy says where Run would send the code, and a served one keeps it", async ({
  page,
}) => {
  await page.goto(pageUrl("play"));
  await expect(page.locator(`[data-listing="${NAME}"]`)).toContainText("at play.rust-lang.org");

  const requested = requestsOf(page);
  const listing = await openListing(page);
  await expect(listing).toContainText("to the compiler on your own computer");
  expect(await outcomeOf(listing)).toContain("Compiled and ran");
  expect(requested.filter((url) => /^http/.test(url) && !url.startsWith(server.site))).toEqual([]);
});

test("every listing prints what the build recorded, and every starter fails its check", async ({
  page,
}) => {
  test.setTimeout(900_000);
  await page.goto(server.url);
  for await (const [name, code, kind] of each(["listing", "starter"], page, server.site, CHANGED)) {
    if (kind === "listing") {
      await expectRecordedOutput(name, code);
    } else {
      expect.soft(await outcomeOf(code, "Check code"), name).toBe("Not yet right.");
      // One output, so there is a counterexample and no warning.
      await expect.soft(code.locator(".live-output"), name).toHaveText([/smallest case/]);
    }
  }
});

test("compiler errors are shown and underlined, and a check passes a solution", async ({
  page,
}) => {
  const listing = await openListing(page);
  await write(listing, "fn main() {\n    let count: u8 = missing;\n}");
  await press(listing, "Run");
  await expect(listing.getByRole("status")).toHaveText("It does not compile.", COMPILING);
  await expect(listing.locator(".live-compiler")).toContainText("cannot find value `missing`");
  await expect(listing.locator(".cm-lintRange-error")).toHaveText("missing");

  const exercise = page.locator('[data-starter="round_the_edge"]');
  await write(exercise, solutionOf("round_the_edge").replace(/\}\s*$/, ""));
  expect(await outcomeOf(exercise, "Check code")).toBe("It does not compile.");
  await expect(exercise.locator(".live-compiler")).toHaveText(/unclosed delimiter\s+--> listing/);
  await write(exercise, solutionOf("round_the_edge"));
  expect(await outcomeOf(exercise, "Check code")).toMatch(/^Right in all/);
});

test("an edit runs, survives a reload, and is reset", async ({ page }) => {
  const listing = await openListing(page);
  const output = listing.locator(".live-stdout");
  const recorded = await output.innerText();
  await write(
    listing,
    `fn main() { println!("<b>{:?}</b>", "1 2/_ 3".parse::<puzzle_core::Board>().unwrap().tiles()); }`,
  );
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type(" // s?");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(output).toHaveText("<b>[1, 2, 0, 3]</b>", COMPILING);
  const { violations } = await new AxeBuilder({ page }).include(".live").analyze();
  expect(violations).toEqual([]);

  await page.reload();
  const editor = listing.getByRole("textbox");
  await expect(editor).toContainText("// s?");
  await expect(listing.getByRole("status")).toContainText("Edited");
  await press(listing, "Reset");
  await expect(editor).not.toContainText("// s?");
  await expect(output).toHaveText(recorded);
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBeNull();

  await page.keyboard.press("ControlOrMeta+z");
  await expect(editor).toContainText("// s?");
  await editor.press("Tab");
  await expect(listing.getByRole("button", { name: "Run" })).toBeFocused();
});

test("an endless loop is stopped anyway, and Stop shows what it had printed", async ({ page }) => {
  const listing = await openListing(page);
  await write(listing, "fn main() { loop {} }");
  await press(listing, "Run");
  await press(listing, "Stop");
  await expect(listing.getByRole("status")).toHaveText("Stopped. Below is the recorded output.");
  await press(listing, "Run");
  await expect(listing.getByRole("status")).toContainText("Stopped after 3 s", COMPILING);

  const started = test.info().outputPath("started");
  const mark = `std::fs::write(${JSON.stringify(started)}, "").unwrap();`;
  await write(listing, `fn main() { println!("so far"); ${mark} loop {} }`);
  await press(listing, "Run");
  await expect.poll(() => existsSync(started), { ...COMPILING, intervals: [50] }).toBe(true);
  await press(listing, "Stop");
  await expect(listing.getByRole("status")).toHaveText("Stopped.");
  await expect(listing.locator(".live-stdout")).toHaveText("so far");
});

test("saved edits of version 1 open, and unreadable ones give a message", async ({ page }) => {
  const listing = await openListing(page);
  for (const [saved, status, code] of [
    ['{"version":1,"original":"older","code":"// mine"}', "has changed since", "// mine"],
    ['{"version":2,"original":"","code":"// later"}', "could not be read", "puzzle_core"],
    ['{"version":1,"orig', "could not be read", "puzzle_core"],
  ] as const) {
    await page.evaluate(({ key, saved }) => localStorage.setItem(key, saved), { key: KEY, saved });
    await page.reload();
    await expect(listing.getByRole("status")).toContainText(status);
    await expect(listing.getByRole("textbox")).toContainText(code);
    expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe(saved);
  }
});

test("a page says so when its server has stopped", async ({ page }) => {
  const brief = await serve();
  const listing = await openListing(page, brief);
  await brief.stop();
  await press(listing, "Run");
  await expect(listing.getByRole("status")).toContainText("does not answer");
});
