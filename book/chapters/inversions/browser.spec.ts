import { choose, expect, expectLinkRestores, open, paste, press, sentence, test } from "#tests";

test("crossings: a swap changes the parity unless entries are equal, and Reset drops a pick", async ({
  page,
}) => {
  const root = await open(page, "inversions", "crossings");
  await paste(root, "1, 2, 3, 4");
  await press(root, "1");
  await press(root, "4");
  await expect(sentence(root)).toContainText("from 0 · even to 5 · odd");
  await expect(root.locator(".crossings-picture circle")).toHaveCount(5);
  await expect(root.locator(".x-met")).toHaveText(["past a middling entry (met)"]);
  await choose(root, "Let an entry be repeated");
  await expect(sentence(root)).toContainText("from 2 · even to 2 · even");
  await expectLinkRestores(root);

  await press(root, "Reset");
  const entries = root.locator(".crossings-entries button");
  await choose(root, "Let an entry be repeated");
  for (const place of [0, 1, 0, 5]) await entries.nth(place).click();
  await expect(root.locator(".x-sentence.x-broken")).toContainText("That is a counterexample");
  await entries.first().click();
  await press(root, "Reset");
  await expect(root.locator('.crossings-entries [aria-pressed="true"]')).toHaveCount(0);
});
