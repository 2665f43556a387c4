// Prints the built site as a book: node book/web/print/pdf.js EDITION PAPER SITE OUTPUT.
// `cargo xtask dist` calls it.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { getDocumentProxy } from "unpdf";

const [edition = "", paper = "", site = "", output = ""] = process.argv.slice(2);

/**
 * The page, counted from 1, of everything in the PDF that a link leads to.
 * @param {Uint8Array} bytes
 */
async function pagesOfAnchors(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  /** @type {Record<string, number>} */
  const pages = {};
  for (const [anchor, [page]] of Object.entries(await pdf.getDestinations())) {
    pages[anchor] = (await pdf.getPageIndex(page)) + 1;
  }
  return pages;
}

const { outputFiles } = await build({
  entryPoints: ["book/web/print/typeset.ts"],
  bundle: true,
  outdir: "target/print",
  write: false,
  loader: { ".woff2": "dataurl", ".woff": "empty" },
});
const bundled = (/** @type {string} */ extension) => ({
  content: outputFiles.find((file) => file.path.endsWith(extension))?.text,
});

// Otherwise the headless shell rounds the width of each letter.
const args = ["--font-render-hinting=none"];
const browser = await chromium.launch({ executablePath: process.env.FIFTEEN_CHROMIUM, args });
try {
  const page = await browser.newPage();
  await page.emulateMedia({ media: "print", colorScheme: "light" });
  // The print page calls for the browser's print dialogue as it loads.
  await page.addInitScript("window.print = () => {}");
  // Without their scripts the explorables and the listings stay as they were set for paper.
  await page.route("**/{explorables,listings,chapters/*}.js", (route) => route.abort());
  await page.goto(pathToFileURL(join(site, "print.html")).href, { timeout: 120_000 });
  const styles = await page.addStyleTag(bundled(".css"));
  // The book's own styles are linked from the body, and ours must follow them.
  await styles.evaluate((styles) => document.body.append(styles));
  await page.addScriptTag(bundled(".js"));
  const contents = await readFile(join(site, "toc.html"), "utf8");
  await page.evaluate((job) => window.typeset(job), { edition, paper, contents });

  // CSS cannot ask what page an anchor is on, so we print, look, and print again until it is right.
  for (let pass = 1; ; pass++) {
    const pdf = await page.pdf({
      preferCSSPageSize: true,
      printBackground: true,
      outline: pass > 1,
      tagged: pass > 1,
    });
    if (!(await page.evaluate((pages) => window.numberPages(pages), await pagesOfAnchors(pdf)))) {
      await writeFile(output, pdf);
      break;
    }
    if (pass === 5) throw new Error("the page numbers do not settle");
  }
} finally {
  await browser.close();
}
