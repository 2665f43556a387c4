// The page on which an instructor reads a class's saved work.
import type { Page } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { load } from "./site/book";
import { expect, isOutside, press, requestsOf, saved, test } from "./support";

const fileOf = (answers: object, edits: object = {}): Uint8Array =>
  strToU8(JSON.stringify({ format: "fifteen-course-work", version: 1, answers, edits }));

async function handIn(page: Page, files: Record<string, Uint8Array>): Promise<void> {
  await load(page, "class");
  const chosen = Object.entries(files).map(([name, bytes]) => ({
    name,
    mimeType: "",
    buffer: Buffer.from(bytes),
  }));
  await page.getByLabel("Choose files").setInputFiles(chosen);
  await expect(page.locator(".class-work [role=status]")).toContainText("This is the work", {
    timeout: 50_000,
  });
}

test.describe("a class's work", { tag: "@chromium" }, () => {
  test("what a student saves is checked again, and their proof stands beside its scheme", async ({
    page,
  }) => {
    await load(page, "odd-widths");
    await page.locator("#odd_refute").getByLabel("Your answer").fill("2 1 3/_ 4 5");
    await press(page.locator("#odd_refute"), "Check");
    await page.locator("#odd_refute textarea").fill("Take $w = 3$. <img src=x onerror=alert(1)>");
    const proof = page.locator('[data-build-proof="odd_build"]');
    const { offered } = JSON.parse(`${await proof.getAttribute("data-lines")}`);
    for (const line of ["horizontal", "stretch", "jump", "signs", "even", "qed"])
      await press(proof, `Add ${offered.find(({ name }) => name === line).letter}`);
    const honest = await saved(page.locator("main"), "Save my work");
    const edited = fileOf({
      "odd-widths/always_changes": { given: "true", right: true },
      "built/odd_build": { given: "qed", right: true },
      "code/lab-1-inversions-inversions": { given: "", right: true },
    });

    const requested = requestsOf(page);
    await handIn(page, {
      "ada.json": honest,
      "=1+1.json": edited,
      "cut.json": honest.subarray(0, 99),
    });
    await expect(page.getByLabel("Files that were not read")).toContainText(
      /cut.json: That file is damaged/,
    );
    const row = (name: string) => page.getByLabel("Who did what").getByRole("row", { name });
    await expect(row("ada").getByRole("cell")).toHaveText("2|0|1|0|0|✓|✎|✓|".split("|"));
    await expect(row("=1+1").getByRole("cell")).toHaveText("0|1|0|0|2|✗!||✗!|(✓)".split("|"));
    await expect(page.getByLabel("The most missed")).toContainText("true (from 1)");
    const proofs = page.locator(".class-proofs");
    await expect(proofs).toContainText(/Marking scheme.*<img src=x/s);
    await expect(proofs.locator("article .katex")).toHaveCount(1);

    const lines = (await saved(page.locator("main"), "Download CSV")).toString().split("\r\n");
    expect(lines[1]).toMatch(/^"'=1\+1","'=1\+1.json","Called right in the file, but wrong: /);
    expect(lines[3]).toMatch(/^"cut","cut.json","CHECK BY HAND/);
    expect(requested.filter(isOutside)).toEqual([]);
  });

  test("files whose names only look like Canvas's stay apart", async ({ page }) => {
    const names = [
      "2027_01_15_ada",
      "2027_01_15_bob",
      "cy/w_1_2_fifteen-work",
      "di/w_1_2_fifteen-work",
    ];
    const files = Object.fromEntries(names.map((name) => [`${name}.json`, fileOf({})]));
    await handIn(page, { "week.zip": zipSync(files) });
    await expect(page.locator(".class-work [role=status]")).toContainText("4 students");
  });

  test("a download of 1,500 files has a row for each student, by name", async ({ page }) => {
    const work = (given: number): Uint8Array =>
      fileOf({ "inversions/count": { given: `${given}`, right: false } });
    const files = Object.fromEntries(
      Array.from({ length: 1500 }, (_, at) => [
        `student${at}_${at}_9_fifteen-work.json`,
        work(100 + (at % 7)),
      ]),
    );
    const download = zipSync({
      ...files,
      "student0_LATE_0_10_fifteen-work-1.json": fileOf(
        {},
        { "written-even_first": { original: "", code: "So." } },
      ),
      "Zoë O'Neil_77_assignsubmission_file/work.zip": zipSync({
        "a.json": work(1),
        "__MACOSX/._a.json": work(2),
      }),
      "essay_5_5_essay.pdf": strToU8("%PDF"),
    });
    await handIn(page, { "submissions.zip": download });
    await expect(page.locator(".class-work [role=status]")).toHaveText(
      /1,501 students. 1 file could not/,
    );
    await expect(page.getByRole("rowheader", { name: "Zoë O'Neil (77)" })).toHaveCount(1);
    await page
      .getByLabel("Questions", { exact: true })
      .selectOption("Homework: Even widths, and Loyd");
    await expect(page.getByLabel("Who did what").locator("thead")).toContainText("Lab 2");
    await expect(page.locator(".class-proofs article")).toHaveText("student0 (0)So.");
  });
});
