// The editions and the assignment, tried as a new user would, from what `build` and `dist` make.
import { spawnSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { extractText } from "unpdf";
import { expect, inPack, test } from "../support";
import { secrets, secretsIn } from "./solutions";

const made = (path: string): string =>
  join(process.env.FIFTEEN_EDITIONS ?? "FIFTEEN_EDITIONS is not set", path);
const forStudents = (path: string): string => made(`students/fifteen-course/${path}`);

/** With this, a user's own commands spend less time in the compiler. */
const QUICK_PROFILE = `[profile.release]
opt-level = 0
lto = "off"
package.puzzle-core.opt-level = 1
package.puzzle-judge.opt-level = 1`;

function run(
  folder: string,
  program: string,
  ...args: string[]
): { status: number | null; said: string } {
  const env = {
    ...process.env,
    PATH: [made("tools/bin"), process.env.PATH].join(delimiter),
    PYTHONDONTWRITEBYTECODE: "1",
    // `cargo xtask` sets this, which leads a copy of the compiler back to the original.
    LD_LIBRARY_PATH: undefined,
    CARGO_TARGET_DIR: resolve("target/editions/cargo"),
  };
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd: folder,
    env,
    encoding: "utf8",
  });
  return { status, said: `${stdout}${stderr}` };
}

function succeed(folder: string, program: string, ...args: string[]): string {
  const { status, said } = run(folder, program, ...args);
  expect(status, said).toBe(0);
  return said;
}

function unzipStarter(folder: string): void {
  const zip = forStudents("site/fifteen-starter.zip");
  succeed(made(""), "python3", "-m", "zipfile", "-e", zip, folder);
}

test.describe.configure({ timeout: 900_000 });

test("the search finds every solution in the full pack, and none in a student's", async () => {
  const inFull = secretsIn(inPack(""));
  expect(inFull.size).toBeGreaterThan(200);
  expect([...secrets().keys()].filter((name) => !inFull.has(name))).toEqual([]);
  expect(secretsIn(inPack("site")).size).toBeGreaterThan(200);

  unzipStarter("inner/starter");
  const pdf = new Uint8Array(readFileSync(forStudents("fifteen-puzzle.pdf")));
  writeFileSync(made("inner/pdf.txt"), (await extractText(pdf, { mergePages: true })).text);
  for (const folder of ["students", "first-six", "inner"])
    expect([...secretsIn(made(folder))]).toEqual([]);
  for (const folder of [made("autograder"), inPack("students-site")]) {
    expect([...secretsIn(folder).keys()]).toEqual([]);
  }
  const forInstructors = /^(slides|solutions|instructors|demonstrations|class)/;
  expect(readdirSync(forStudents("site")).filter((name) => forInstructors.test(name))).toEqual([]);
});

test("the workflows publish the students' pack unless the other edition is named", () => {
  for (const name of ["pages", "release"]) {
    const text = readFileSync(`.github/workflows/${name}.yml`, "utf8");
    // With no variable set, each choice in a workflow comes to its first value.
    const byDefault = text.replace(/\$\{\{ vars.FIFTEEN_EDITION != '\w+' && '(.*?)'.*/g, "$1");
    expect(byDefault.match(/cargo xtask .*/g)).toEqual(["cargo xtask dist --student"]);
    expect(byDefault).not.toContain("target/book");
  }
});

test("only the students' pack's own files can get into an image", () => {
  const [first, ...allowed] = readFileSync(forStudents("binder/.dockerignore"), "utf8")
    .trim()
    .split("\n");
  const entries = readdirSync(forStudents(""), { recursive: true, withFileTypes: true });
  expect([first, allowed.length + 1]).toEqual(["*", entries.filter((it) => it.isFile()).length]);
});

test("a student edition of six chapters keeps its boxes, and has the rest as plain text", async ({
  page,
}) => {
  await page.goto(pathToFileURL(made("first-six/index.html")).href);
  await expect(page.locator("main")).toContainText("Chapter 11 explains");
  await expect(
    page.locator('a[href*="hardness"], a[href*="lab-census"], a[href*="solutions"]'),
  ).toHaveCount(0);
  expect(readdirSync(made("first-six/notebooks"))).toEqual([
    "1-inversions.ipynb",
    "1-inversions.js",
    "3-halves.ipynb",
    "3-halves.js",
  ]);

  await page.goto(pathToFileURL(made("first-six/inversions.html")).href);
  const box = page.locator(".answer", { has: page.getByRole("textbox") }).first();
  const before = await box.innerText();
  await box.getByRole("textbox").fill("999");
  await box.getByRole("textbox").press("Enter");
  await expect(box).not.toHaveText(before, { useInnerText: true });
  await expect(page.locator(".hint").first()).toBeVisible();
});

test("an instructor's edition of some chapters keeps their numbers, solutions and decks", () => {
  expect(readFileSync(made("search/astar.html"), "utf8")).toContain(">Chapter 9<");
  const solutions = ["solutions", "solutions-search"]
    .map((topic) => readFileSync(made(`search/${topic}.html`), "utf8"))
    .join();
  expect(["astar", "half"].map((topic) => solutions.includes(`id="exercises-${topic}"`))).toEqual([
    true,
    false,
  ]);
  const decks = readdirSync(made("search/slides"));
  expect(["search.html", "half.html"].map((deck) => decks.includes(deck))).toEqual([true, false]);
});

test("the assignment is set, done in Python, and marked", () => {
  mkdirSync(made(".cargo"));
  writeFileSync(made(".cargo/config.toml"), QUICK_PROFILE);
  succeed(
    forStudents("source"),
    "cargo",
    "install",
    "--locked",
    "--path",
    "crates/fifteen",
    "--root",
    made("tools"),
  );
  unzipStarter("work");
  const work = made("work/fifteen-starter");
  const commands =
    readFileSync(join(work, "README.md"), "utf8").match(/^fifteen judge .*$/gm) ?? [];
  expect(commands.map((line) => run(work, "sh", "-c", line).status)).toEqual([1, 1, 1, 1, 1, 1]);

  const starter = readFileSync(join(work, "puzzle.py"), "utf8");
  const model = readFileSync(inPack("source/assignment/model/puzzle.py"), "utf8");
  writeFileSync(join(work, "puzzle.py"), model);
  expect(succeed(work, "sh", "-c", commands[0] ?? "false")).toContain("Passed: 10 of 10");

  mkdirSync(made("class/empty"), { recursive: true });
  writeFileSync(made("class/=untouched_puzzle.py"), starter);
  writeFileSync(
    made("class/half_1042_puzzle-1.py"),
    starter.replace(/raise .*is_solvable"\)/, "return True"),
  );
  writeFileSync(made("class/broken.rs"), "fn main( {");
  cpSync(inPack("source/assignment/model/puzzle.rs"), made("class/rust/src/puzzle.rs"));
  const mark = ["mark", "class", "--out=marks.csv"];
  succeed(made(""), "fifteen", ...mark);
  expect(readFileSync(made("marks.csv"), "utf8")).toMatch(
    /'=untouched_puzzle.py,0,50.*broken.rs,0,50.*does not compile.*empty,,50.*Expected no.*rust,50,50/s,
  );
  expect(run(made(""), "fifteen", ...mark).said).toContain("marks.csv exists");

  // The folders that Gradescope makes, which any account can pass through.
  const gradescope = made("autograder");
  chmodSync(made(""), 0o711);
  succeed(gradescope, "bash", "source/setup.sh");
  cpSync(join(gradescope, "source/run_autograder"), join(gradescope, "run_autograder"));
  mkdirSync(join(gradescope, "results"));
  const submit = (path: string) => {
    rmSync(join(gradescope, "submission"), { recursive: true, force: true });
    cpSync(path, join(gradescope, "submission"), { recursive: true });
    succeed(gradescope, "./run_autograder");
    return JSON.parse(readFileSync(join(gradescope, "results/results.json"), "utf8"));
  };
  // The first is the whole starter, with its Python done.
  for (const path of [work, made("class/rust")]) {
    const { score, output } = submit(path);
    expect(score, `${path}: ${output}`).toBe(50);
  }

  writeFileSync(join(gradescope, "source/parts.txt"), "\ufeffsolvable, layers, mirror\r\n");
  expect(submit(made("class/rust")).score).toBe(30);

  writeFileSync(join(gradescope, "source/seed.txt"), "918273645\n");
  writeFileSync(
    made("class/empty/puzzle.py"),
    "import os; exit(f'as {os.getuid()}, {os.environ}')",
  );
  const results = submit(made("class/empty"));
  expect(results.extra_data.seed).toBe(918273645);
  expect(results.tests[0].output).toMatch(/as [1-9]/);
  expect(JSON.stringify(results.tests)).not.toContain("918273645");
});
