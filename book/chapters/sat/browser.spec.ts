import { choose, expect, expectLinkRestores, open, press, sentence, test } from "#tests";

test("only a true formula connects the terminals, and one that is refused stays in its box", async ({
  page,
}) => {
  const root = await open(page, "sat", "switchboard");
  const picture = root.locator(".switchboard-picture svg");
  await expect(sentence(root)).toContainText("No literal is true in (x or y).");
  await choose(root, "x is true");
  await expect(picture).toHaveAttribute("aria-label", /32 points added, all are joined/);
  await press(root, "Previous row");
  await expect(sentence(root)).toContainText("“y” is false, so its switches point left.");

  const box = root.getByLabel("Formula", { exact: true });
  await box.fill("a && !a");
  await box.press("Enter");
  await expect(box).toHaveValue("(a) and (not a)");
  await expect(sentence(root)).toContainText("its gadget is cut off. No assignment satisfies");
  await choose(root, /^Force/);
  await expect(picture).toHaveAttribute("aria-label", /, 3 are cut off/);
  await choose(root, "Keep the notches");
  await expect(sentence(root)).toContainText("Yet the terminals are connected");
  await expect(root.locator(".x-cases .x-met")).toHaveCount(4);
  await expectLinkRestores(root);

  for (const [text, said] of [
    ["x or y and z", "inside brackets"],
    ["<b>x</b>", "is not a variable's name"],
    ["a and b and c and d and e", "at most 4 variables"],
  ] as const) {
    await box.fill(text);
    await press(root, "Lay it out");
    await expect(root.locator(".x-message")).toContainText(said);
    await expect(box).toHaveValue(text);
  }
});

test("on a phone the picture has a legend, and can be enlarged and scrolled", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  const root = await open(page, "sat", "switchboard");
  await expect(root.locator(".switchboard-legend svg")).toContainText("Steiner point");
  const picture = root.locator(".switchboard-picture");
  const hidden = (): Promise<number> => picture.evaluate((it) => it.scrollWidth - it.clientWidth);
  expect(await hidden()).toBe(0);
  await choose(root, "Zoom in");
  await expect.poll(hidden).toBeGreaterThan(100);
});
