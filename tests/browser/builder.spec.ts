// Proofs to build and boxes to write in. Rust tests the judging of every order.
import AxeBuilder from "@axe-core/playwright";
import { CHANGED, source, TOPICS } from "./site/book";
import { choose, expect, expectTiles, keys, pageUrl, press, showOnly, test } from "./support";

const dataOf = async (root) => JSON.parse(await root.getAttribute("data-lines"));
const summary = (root) => root.locator(".build-summary [role=status]");

async function work(root, action, names) {
  const { offered } = await dataOf(root);
  for (const name of names) {
    const { letter } = offered.find((line) => line.name === name);
    await press(root, action.replace("%", letter));
  }
}

async function openExample(page) {
  await showOnly(page, ".exercise");
  await page.goto(pageUrl("odd-widths"));
  const root = page.locator('[data-build-proof="odd_build"][data-ready]');
  await root.waitFor();
  return root;
}

test("each mistake is named, either proof is accepted and kept, and a gap takes any formula", async ({
  page,
}) => {
  const root = await openExample(page);
  await work(root, "Add %", ["fixed"]);
  await expect(root.locator(".build-finding")).toContainText("smallest counterexample");
  await expectTiles(root, "1 2 3 4 5 0");
  await keys(root, "U");
  await expect(root.locator(".build-finding")).toContainText("inv = 2");
  await work(root, "Add %", ["ordered"]);
  await expect(summary(root)).toContainText("True, but it does not help");
  await work(root, "Add %", ["horizontal", "jump"]);
  await expect(summary(root)).toContainText("need what lies between the two cells");
  await work(root, "Add %", ["stretch", "exchanges", "even", "qed"]);
  await work(root, "Move % up", ["stretch"]);
  await expect(root.locator(":focus")).toHaveText("↑");
  await expect(summary(root)).toContainText("Not a proof yet");
  await work(root, "Remove %", ["fixed"]);
  await expect(summary(root)).toContainText("This is a proof. It is still one without");
  const findings = await new AxeBuilder({ page })
    .include(".build")
    .exclude(".katex-html")
    .analyze();
  expect(findings.violations).toEqual([]);

  await press(root, "Start again");
  await press(root, "Undo");
  await page.reload();
  await expect(summary(root)).toContainText("This is a proof");
  await press(root, "Start again");
  expect(await page.evaluate(() => localStorage["fifteen-course.progress"])).toContain(
    '"right":true',
  );
  await work(root, "Add %", ["stretch", "jump", "signs", "horizontal", "even", "qed"]);
  await expect(summary(root)).toContainText(/This is a proof\.\s*$/);

  const exercise = page.locator("#odd_build");
  await choose(exercise, /Fill the gap/);
  await expect(exercise.locator(".build")).toBeHidden();
  for (const [formula, says] of [
    ["p", "but it should give"],
    ["2q", "Please say that again"],
    ["p − (w − 1 − p)", "Right."],
    ["2p-w+1", "Right."],
  ]) {
    await exercise.getByLabel("Your answer").fill(formula);
    await press(exercise, "Check");
    await expect(exercise.locator(".answer-mark")).toContainText(says);
  }
});

// Firefox's driver cannot lay a page out as for paper.
test("a written proof is typeset, kept as text, and printed @chromium", async ({ page }) => {
  await openExample(page);
  const exercise = page.locator("#odd_build");
  await choose(exercise, /Write it/);
  await exercise
    .getByLabel("Your proof", { exact: true })
    .last()
    .fill("<b>So</b> $w - 1$ is odd, and $\\frac{$");
  await page.reload();
  const shown = exercise.locator(".writing-shown");
  await expect(shown.locator(".katex")).toHaveCount(1);
  await expect(shown).toContainText("<b>So</b>");
  await choose(exercise, /Order the lines/);
  await page.emulateMedia({ media: "print" });
  await expect(shown).toBeVisible();
  await expect(exercise.locator("[data-line]").first()).toBeVisible();
});

for (const topic of CHANGED.filter((topic) => source(topic).includes("::: lines"))) {
  test(`${topic}: every line of every proof can be shown at 360 px`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await showOnly(page, ".exercise");
    await page.goto(pageUrl(topic));
    await page.locator("[data-build-proof][data-ready]").first().waitFor();
    for (const root of await page.locator("[data-build-proof]").all()) {
      // In the page, since there are hundreds of lines in all.
      const tooWide = await root.evaluate(async (root) => {
        const found: string[] = [];
        for (const button of root.querySelectorAll<HTMLElement>(".build-offer button")) {
          button.click();
          await new Promise((drawn) => setTimeout(drawn));
          if (root.scrollWidth > root.clientWidth) found.push(button.title);
        }
        return found;
      });
      expect(tooWide).toEqual([]);
      await expect(root.locator(".build-proof > li")).toHaveCount(
        (await dataOf(root)).offered.length,
      );
      await expect(summary(root)).toContainText("Not a proof yet");
    }
  });
}

test("every chapter that proves something has a proof to build", () => {
  const proves = (topic) =>
    /^::: (proof|guided)/m.test(source(topic)) && source(topic).includes("::: exercise");
  expect(TOPICS.filter((topic) => proves(topic) && !source(topic).includes("::: lines"))).toEqual(
    [],
  );
});
