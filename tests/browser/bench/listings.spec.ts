// `cargo xtask bench listings`: what each Run and Check costs the stand-in for the Playground.
import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { each, outcomeOf, siteWith, solutionOf, write } from "../site/running";
import { StandIn } from "../site/stand-in";
import { expect, test } from "../support";

/** The CPU time of this process's children that have ended, which on Linux is in /proc. */
function cpuSeconds(): number {
  const [user, system] = readFileSync("/proc/self/stat", "utf8")
    .split(") ")[1]
    .split(" ")
    .slice(13);
  return (Number(user) + Number(system)) / 100;
}

test("listings", async ({ page }) => {
  test.setTimeout(0);
  const standIn = new StandIn();
  await standIn.start();
  const site = siteWith(standIn.address, "target/book", test.info().outputPath("site"));
  const rows: { name: string; mode: string; kB: number; seconds: number }[] = [];
  async function measure(name: string, listing: Locator, button: string): Promise<void> {
    const before = cpuSeconds();
    expect(await outcomeOf(listing, button), name).toMatch(/^(Compiled and ran|Right|Not yet)/);
    const { mode, code } = standIn.requests[standIn.requests.length - 1];
    rows.push({ name, mode, kB: Math.round(code.length / 1000), seconds: cpuSeconds() - before });
  }

  try {
    for await (const [name, listing] of each(["listing"], page, site)) {
      await measure(name, listing, "Run");
    }
    for await (const [name, exercise] of each(["starter"], page, site)) {
      await measure(`${name}: its starter`, exercise, "Run");
      await write(exercise, solutionOf(name));
      await measure(`${name}: its check`, exercise, "Check code");
    }
    await page.goto(`${site}running.html`);
    await write(page.locator(".listing"), "fn main() {}");
    await measure("an empty program", page.locator(".listing"), "Run");
  } finally {
    await standIn.stop();
  }

  const empty = rows[rows.length - 1].seconds;
  console.log(
    "| program | mode | kB sent | CPU seconds | times the empty one |\n|---|---|--:|--:|--:|",
  );
  for (const { name, mode, kB, seconds } of rows.sort((a, b) => b.seconds - a.seconds)) {
    console.log(
      `| ${name} | ${mode} | ${kB} | ${seconds.toFixed(1)} | ${(seconds / empty).toFixed(1)} |`,
    );
  }
});
