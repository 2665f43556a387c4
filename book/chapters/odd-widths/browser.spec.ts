import { choose, expect, expectLinkRestores, keys, open, paste, sentence, test } from "#tests";

test("unrolled: a slide keeps the parity at width 3 and not at width 4", async ({ page }) => {
  const root = await open(page, "odd-widths", "unrolled");
  // A case that is not yet met must not look like a radio button.
  const item = root.locator(".x-cases li").first();
  expect(await item.evaluate((item) => getComputedStyle(item, "::before").content)).toContain("–");

  await paste(root, "1 2 3/4 5 6/7 8 _");
  await keys(root, "U");
  await expect(sentence(root)).toContainText(
    "+1 +1 = +2. The count goes from 0 · even to 2 · even",
  );
  await keys(root, "LRD");
  await expect(root.locator(".x-met")).toHaveCount(4);
  await choose(root, "4");
  await keys(root, "UD");
  await expect(sentence(root)).toContainText("the parity has changed");
  await expect(root.locator(".unrolled-strip [data-part]", { hasText: /[+−]1/ })).toHaveCount(3);
  await expectLinkRestores(root);
});
