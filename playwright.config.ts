import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig, type Project } from "@playwright/test";

/** `cargo xtask test` gives the setting; a bare `npx playwright test` looks on PATH. */
const chromium =
  process.env.FIFTEEN_CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);

/** No name resolves, so no test can reach the real Playground, whatever a page is set to. */
const onlyLoopback =
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost, EXCLUDE *.localhost";

/** Otherwise the headless shell rounds the width of each letter, unlike a reader's browser. */
const unhinted = "--font-render-hinting=none";

const inChromium = {
  launchOptions: {
    executablePath: chromium,
    args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", onlyLoopback, unhinted],
  },
};

const firefox = process.env.FIFTEEN_FIREFOX;

/** An ordinary Firefox, driven over WebDriver BiDi. */
const firefoxProject: Project = {
  name: "firefox",
  testMatch: ["**/browser/*.spec.ts", "**/chapters/*/*.spec.ts", "**/site/explorables.spec.ts"],
  grepInvert: /@chromium/,
  use: {
    browserName: "firefox",
    channel: "moz-firefox",
    launchOptions: { executablePath: firefox },
  },
};

/** Each has a folder of its name, and `cargo xtask` gives it what it needs. */
const APART = ["assignment", "slides", "pack", "editions", "student", "webkit", "hub", "bench"];
const inFolder = (name: string): string => `**/browser/${name}/*.spec.ts`;

/** `cargo xtask test` names the pages whose own tests have passed as those pages now are. */
const unchanged = (process.env.FIFTEEN_UNCHANGED ?? "")
  .split(",")
  .map((topic) => `**/chapters/${topic || "none"}/*.spec.ts`);

export default defineConfig({
  testDir: ".",
  // Other suites delete folders in `target`, which would end the search for tests with an error.
  respectGitIgnore: true,
  testMatch: ["tests/browser/**/*.spec.ts", "book/chapters/*/*.spec.ts"],
  outputDir: "target/playwright",
  forbidOnly: true,
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: { viewport: { width: 1280, height: 720 }, actionTimeout: 120_000 },
  projects: [
    // Starting a new process for each test would take a quarter of the time.
    {
      name: "chromium",
      use: { ...inChromium, reuseContext: true },
      testIgnore: [...APART.map(inFolder), ...unchanged],
    },
    ...(firefox ? [firefoxProject] : []),
    ...APART.filter((name) => name === process.env.FIFTEEN_PROJECT).map((name) => ({
      name,
      use: inChromium,
      testMatch: inFolder(name),
    })),
  ],
});
