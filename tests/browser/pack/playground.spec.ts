// Run in the unzipped site, from disk, against the stand-in for the Playground.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { cellOf, LABS, pageOf, runCell, solutionsOf } from "../site/labs";
import {
  each,
  expectRecordedOutput,
  outcomeOf,
  siteWith,
  solutionOf,
  write,
} from "../site/running";
import { StandIn } from "../site/stand-in";
import { expect, inPack, press, requestsOf, test } from "../support";

const standIn = new StandIn();
let folder: string;
let site: string;

test.describe.configure({ timeout: 900_000 });
test.beforeAll(async () => {
  test.setTimeout(600_000);
  await standIn.start();
  folder = mkdtempSync(join(tmpdir(), "week 3 "));
  site = siteWith(standIn.address, inPack("site"), join(folder, "site"));
});
test.afterEach(() => {
  Object.assign(standIn, { seconds: 120, queueSeconds: 0, interruption: undefined, requests: [] });
});
test.afterAll(async () => {
  await standIn.stop();
  rmSync(folder, { recursive: true });
});

async function firstRun(page: Page, from = site): Promise<Locator> {
  await page.goto(`${from}running.html`);
  return page.locator('[data-listing="first_run"]');
}

async function laps(page: Page): Promise<Locator> {
  await page.goto(`${site}play.html`);
  return page.locator('[data-starter="round_the_edge"]');
}

const shown = (listing: Locator, kind: string): Locator => listing.locator(`.live-${kind}`);

test("every listing prints what the build recorded @playground", async ({ page }) => {
  for await (const [name, listing] of each(["listing"], page, site)) {
    await expectRecordedOutput(name, listing);
  }
  expect(new Set(standIn.requests.map(({ mode }) => mode)).size).toBe(2);
});

test("every exercise's solution passes its check @playground", async ({ page }) => {
  for await (const [name, exercise] of each(["starter"], page, site)) {
    await write(exercise, solutionOf(name));
    expect.soft(await outcomeOf(exercise, "Check code"), name).toMatch(/^Right in all \d+ cases/);
    expect.soft(await exercise.locator(".live-output").allTextContents(), name).toEqual([]);
  }
});

test("every turn of every lab is checked @playground", async ({ page }) => {
  for (const lab of LABS) {
    await page.goto(site + pageOf(lab));
    const solutions = solutionsOf(lab);
    for (const [turn, code] of solutions)
      expect.soft(await runCell(cellOf(page, turn), code), turn).toMatch(/^Right in all/);
    await expect(page.locator(".lab-bar")).toContainText(`${solutions.size} of ${solutions.size}`);
  }
});

test("a turn may print, fail or never end, and other cells stay as saved @playground", async ({
  page,
}) => {
  await page.goto(site + pageOf("1-inversions"));
  await expect(cellOf(page, "cell-14")).toContainText("Below is the saved output");
  const turn = cellOf(page, "is_solvable");
  expect(await runCell(turn)).toContain("Your turn");
  for (const [body, expected] of [
    ['println!("<b>{b}");\nlibrary::is_solvable(b)', /^Right in all.*<b>/s],
    ["permutation::inversions(&b.word()) % 2 == 0", /^Not yet right.*_.*You give/s],
    ["b.tiles()[9] == 0", /panicked at cell-\d+:2:/],
    ["loop {}", /no answer after 4 s/],
    ["3", /does not compile.*mismatched types.*cell-\d+:2:1/s],
  ] as const) {
    const code = `fn is_solvable(b: &Board) -> bool {\n${body}\n}`;
    expect.soft(await runCell(turn, code), body).toMatch(expected);
  }
});

test("nothing is loaded before it is wanted, or sent before Run", async ({ page }) => {
  const requested = requestsOf(page);
  const lately = () => requested.splice(0).filter((url) => /editor|sources|^http/.test(url));
  const listing = await firstRun(page);
  await expect(listing).toContainText(`to a Playground at ${new URL(standIn.address).host}`);
  expect(lately()).toEqual([]);

  await listing.locator("pre > code").getByText("8 1 3").click();
  await expect(listing.getByRole("textbox")).toBeFocused();
  await page.keyboard.press("End");
  await page.keyboard.type(' let board: Board = "1 8 3/4 _ 2/7 6 5".parse()?;');
  expect(lately()).toEqual([`${site}assets/editor.js`]);

  await listing.getByRole("button", { name: "Run" }).dblclick();
  await expect(shown(listing, "stdout")).toContainText("solved? false", { timeout: 120_000 });
  expect(lately()).toEqual([`${site}assets/sources.js`, `${standIn.address}/execute`]);
  await expect(shown(listing, "compiler")).toContainText("unused variable: `board`");
  expect((await new AxeBuilder({ page }).include(".live").analyze()).violations).toEqual([]);

  const [{ code }] = standIn.requests;
  expect(code).toContain("pub fn reaches(");
  expect(code).not.toMatch(/pub fn astar|num_bigint|rand_chacha|pub fn to_bytes/);

  await page.reload();
  await expect(listing.getByRole("textbox")).toContainText("1 8 3");
  expect(standIn.requests).toHaveLength(1);
});

test("errors and panics point at the reader's own lines", async ({ page }) => {
  const listing = await firstRun(page);
  await write(listing, "use puzzle_core::Board;\nfn main() {\n    Board::ordered();\n}");
  expect(await outcomeOf(listing)).toBe("It does not compile.");
  const messages = await shown(listing, "compiler").innerText();
  expect(messages).toContain("--> listing.rs:3:5");
  expect(messages).not.toMatch(/main\.rs|Compiling|playground/);
  const [, place] = messages.match(/--> puzzle-core\/src\/board\.rs:(\d+)/) ?? [];
  expect(messages).toMatch(new RegExp(`^ *${place} \\| +pub fn ordered`, "m"));
  await expect(listing.locator(".cm-lintRange-error")).toHaveText("Board");

  await write(listing, "fn main() {}\nfn cells(board: puzzle_core::Board) { board.len(); }");
  await outcomeOf(listing);
  await expect(shown(listing, "compiler")).toContainText(/::: \S+board\.rs\s+\d+ \| pub struct/);

  await write(listing, 'fn main() { "1 2/z _".parse::<puzzle_core::Board>().unwrap(); }');
  await outcomeOf(listing);
  await expect(shown(listing, "stderr")).toContainText(
    "value: in the text that was parsed, line 1, column 5: ",
  );

  for (const [code, status, message] of [
    ["fn main() {\n    let n = 1;\n", "It does not compile.", /unclosed delimiter.*listing\.rs:2/s],
    ['fn main() {\n    println!("a);\n}', "It does not compile.", /unterminated.*listing\.rs:2/s],
    ["fn main() {}\n#[derive(Debug)]", "It does not compile.", /expected item.*listing\.rs:2/s],
    ["fn mian() {}", "It does not compile: it needs a fn main.", /^$/],
    ['fn main() {\n    panic!("<b>");\n}', "The program panicked.", /listing\.rs:2:5:\n<b>/],
  ] as const) {
    await write(listing, code);
    expect(await outcomeOf(listing), code).toBe(status);
    const printed = (await listing.locator(".live-output").allInnerTexts()).join("\n");
    expect(printed).toMatch(message);
    expect(printed).not.toContain("puzzle-core/");
  }
});

test("an edit may use any part of the core, from any module", async ({ page }) => {
  const listing = await firstRun(page);
  await write(
    listing,
    `#![allow(unused)]
    mod mine {
        use puzzle_core::{heuristic::faulty, published, search::Budget, *};
        pub fn length(start: &Board) -> Option<usize> {
            let solver = optimal::Solver::new(&Board::ordered(start.size()));
            solver.solve(start, Budget::default()).ok()?.length()
        }
    }
    fn main() { println!("{:?}", crate::mine::length(&"4 1 2/_ 5 3".parse().unwrap())); }`,
  );
  expect(await outcomeOf(listing)).toContain("Compiled and ran");
  await expect(listing.locator(".live-output")).toHaveText(["Some(4)"]);
});

test("a check shows a smallest counterexample, and explains a changed signature", async ({
  page,
}) => {
  const exercise = await laps(page);
  expect(await outcomeOf(exercise, "Check code")).toBe("Not yet right.");
  await expect(shown(exercise, "counterexample")).toContainText("1 2 3\n4 5 _\n\nYou give 12");
  expect(await outcomeOf(exercise)).toContain("Compiled and ran");
  await expect(exercise.locator(".live-output")).toHaveText(["12 moves"]);

  await write(
    exercise,
    'fn moves_round(_: &puzzle_core::Board) -> usize { for _ in 0..999_999 { println!("here") } 0 }',
  );
  expect(await outcomeOf(exercise, "Check code")).toBe("Not yet right.");
  await expect(shown(exercise, "stdout")).toContainText("here");
  await write(exercise, "fn moves_round(width: u8) -> u8 { width }");
  expect(await outcomeOf(exercise, "Check code")).toContain("cannot call moves_round");
  await write(exercise, "fn moves_round(_: &puzzle_core::Board) -> usize { todo!() }");
  expect(await outcomeOf(exercise, "Check code")).toContain("Your turn");
});

test("each trouble gets a plain message, and nothing is lost", async ({ page, context }) => {
  const listing = await firstRun(page);
  const recorded = await shown(listing, "stdout").innerText();
  const edit = "use puzzle_core::rank as _; fn main() { loop {} }";
  await write(listing, edit);
  async function expectTrouble(message: string): Promise<void> {
    expect(await outcomeOf(listing)).toContain(message);
    await expect(listing.getByRole("textbox")).toHaveText(edit);
    await expect(listing.locator(".live-output")).toHaveText([recorded]);
  }

  await context.setOffline(true);
  await expectTrouble("You are offline");
  await context.setOffline(false);

  standIn.offerCrates("num-bigint");
  await expectTrouble("lacks the crate num_bigint").finally(() => standIn.offerCrates());

  Object.assign(standIn, { seconds: 1, queueSeconds: 60 });
  await expectTrouble("The Playground is busy: even an empty program");
  // The page's clock stands still, so that a loaded machine is not taken for a busy service.
  await page.evaluate(() => Object.assign(performance, { now: () => 0 }));
  Object.assign(standIn, { seconds: 8, queueSeconds: 0 });
  await expectTrouble("It is not busy now, so the program is too slow");
  expect(standIn.requests.at(-2)?.mode).toBe("debug");

  standIn.interruption = (response) => response.writeHead(504).end("<h1>Gateway Timeout</h1>");
  await expectTrouble("The Playground is busy");
  expect(standIn.requests.at(-1)?.mode).toBe("release");
  standIn.interruption = (response) => response.end("<h1>Sign in to the network</h1>");
  await expectTrouble("not a Playground's");
  standIn.interruption = (response) => response.destroy();
  await expectTrouble("cannot be reached");

  standIn.interruption = () => {};
  await page.clock.install();
  for (const [end, message] of [
    [() => press(listing, "Stop"), "Stopped."],
    [() => page.clock.fastForward(31_000), "no answer in 30 s"],
  ] as const) {
    const sent = standIn.requests.length;
    await press(listing, "Run");
    await expect.poll(() => standIn.requests.length).toBeGreaterThan(sent);
    await end();
    await expect(listing.getByRole("status")).toContainText(message);
  }
});

test("the limit on output is explained", async ({ page }) => {
  const listing = await firstRun(page);
  await write(listing, 'fn main() { loop { println!("again and again"); } }');
  expect(await outcomeOf(listing)).toMatch(/^Stopped: .* limit of 640 KiB.*Print less/);
});

test("the setting turns Run off, and so does a setting that cannot be read", async ({ page }) => {
  const listing = await firstRun(page, siteWith(false, inPack("site"), join(folder, "off")));
  await expect(listing.locator(".listing-note")).toContainText("Run is turned off");
  await expect(listing.getByRole("button", { name: "Run" })).toHaveCount(0);
  await expect(listing.locator(".listing-output")).toBeVisible();

  const mistaken = 'window.fifteenSettings = { version: 1, playground: "off" };';
  writeFileSync(join(folder, "off/settings.js"), mistaken);
  await page.reload();
  await expect(listing.locator(".listing-note")).toContainText("settings.js cannot be read");
  await expect(listing.getByRole("button", { name: "Run" })).toHaveCount(0);
});
