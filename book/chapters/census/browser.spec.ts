import { choose, expect, expectLinkRestores, open, paste, press, sentence, test } from "#tests";

test("the search runs layer by layer, shows a bar's boards, and takes another goal or metric", async ({
  page,
}) => {
  const root = await open(page, "census", "census");
  await press(root, "Next layer");
  await expect(root.locator(".x-census-shares")).toContainText("20 new in layer 5");
  await root.getByRole("slider", { name: "Layer", exact: true }).press("End");
  await expect(sentence(root)).toContainText("all 181,440 boards");
  await expect(sentence(root)).toContainText("31 moves, and the mean is 21.97");

  await root.getByRole("slider", { name: "Bar of the chart" }).press("ArrowLeft");
  await expect(root.locator(".x-census-gallery button")).toHaveCount(2);
  await root.getByRole("button", { name: "Neighbour at 30" }).first().press("Enter");
  await expect(sentence(root)).toContainText("Its distance is exactly 30.");
  await root.locator('[data-layer="24"]').click();
  await press(root, "More boards");
  await expect(root).toContainText("7–12 of 24,047");
  await expectLinkRestores(root);

  await press(root, "Reset");
  await root.getByRole("slider", { name: "Layer", exact: true }).press("End");
  await choose(root, "centre");
  await expect(root.getByRole("img", { name: /^Goal: 1 2 3; 4 blank 5/ })).toBeVisible();
  await expect(sentence(root)).toContainText("The hardest need 30 moves");
  await choose(root, "pushes");
  await expect(sentence(root)).toContainText("The hardest need 24 pushes");
});

test("a layer is a distance only with crossing out, and a pasted board is placed or refused", async ({
  page,
}) => {
  const root = await open(page, "census", "census");
  await choose(root, "Cross out boards already seen");
  await expect(sentence(root)).toContainText("is in layer 4, but its distance is 0");
  await root.getByRole("slider", { name: "Layer", exact: true }).press("End");
  await expect(root).toContainText("1–6 of 100,800");
  await expectLinkRestores(root);

  await press(root, "Reset");
  await paste(root, "4 5 _/1 2 3");
  await expect(sentence(root)).toContainText("Its distance is exactly 21.");
  await press(root, "Swap 1 and 2");
  await expect(sentence(root)).toContainText("never finds this board");
  await expect(root.locator(".x-met")).toContainText(["several ways", "no way on", "never found"]);
  await paste(root, "1 2 3 4/5 6 7 8/9 10 11 _");
  await expect(root.locator(".x-message")).toContainText("2 to 9 cells");
});
