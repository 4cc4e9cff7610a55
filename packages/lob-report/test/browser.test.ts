import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { needTool, scratchFolder } from "@lob-papers/testing";
import { chromium } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { printable, writeReport } from "../src/index.js";
import { AWKWARD_NAMES, cell, namedResults, results, table, wholeStudy } from "./examples.js";

const [executablePath] = spawnSync("which", ["chromium", "google-chrome"], { encoding: "utf8" }).stdout.split("\n");
let browser;
afterAll(() => browser?.close());

/** A tab, and all that goes wrong in it: console messages, script errors, and requests for anything but the file. */
async function openTab(context) {
  needTool(context, executablePath ? undefined : "Chromium is missing: run .ci/install-chromium.");
  browser ??= await chromium.launch({ executablePath });
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, offline: true });
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  const show = async (study) => {
    const out = scratchFolder();
    await page.goto(pathToFileURL(await writeReport(study, out)).href);
    await page.$$eval("details", (all) => all.forEach((details) => (details.open = true)));
    return out;
  };
  const texts = (selector) => page.locator(selector).allTextContents();
  return { page, faults, show, texts };
}

test("a whole study opens with no error and no request, and fits a laptop and a phone", async (context) => {
  const { page, faults, show, texts } = await openTab(context);
  await show(wholeStudy());
  expect((await texts("h2"))[0]).toBe("Claims");
  expect(await texts(".verdict")).toEqual(["inconclusive", "supported", "contradicted", "not tested"]);
  expect(await texts(".modified")).toEqual(["modified protocol"]);
  expect(await page.locator("#table-main tr:has(td)").count()).toBe(64);
  // Five figures of a table, ten models' learning curves and sixteen's confusion matrices.
  expect((await texts("figcaption")).filter((text) => text.includes("SIMULATED"))).toHaveLength(31);
  expect((await texts(".confusion td")).slice(0, 3)).toEqual(["2,700", "900", "300"]);

  const overflowing = (selector) =>
    page.$$eval(selector, (all) => all.filter((box) => box.scrollWidth > box.clientWidth).length);
  expect(await overflowing("html, .scroll")).toBe(0);
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await overflowing("html")).toBe(0);
  expect(faults).toEqual([]);
});

test("a figure puts values where its axes say, and survives gaps, zeros and no data", async (context) => {
  const { page, faults, show } = await openTab(context);
  const panel = (layers, scale) => ({ x: { label: "x", scale }, y: { label: "y", scale }, layers });
  const awkward = (scale) => [
    panel([], scale),
    panel([{ mark: "heat", name: "a", x: ["p"], y: ["q"], value: [null] }], scale),
    panel([{ mark: "rule", name: "a", axis: "y", at: 0 }], scale),
    ...["line", "dot", "bar"].flatMap((mark) => [
      panel([{ mark, name: "a", x: [], y: [] }], scale),
      panel([{ mark, name: "a", x: [0, 1, 2], y: [null, 0, -1], low: [null, null, -2], high: [1, null, 0] }], scale),
      panel([{ mark, name: "a", x: [1, 2], y: [1e-300, 1e-300] }], scale),
    ]),
  ];
  const figures = [
    { id: "log", title: "", panels: [panel([{ mark: "dot", name: "a", x: [1, 10, 100], y: [100, 10, 1] }], "log")] },
    { id: "awkward", title: "", panels: [...awkward("linear"), ...awkward("log")] },
  ];
  await show(results({ tables: [table("t", [cell({}, "r", 1)], { figures })] }));
  const middles = (selector) =>
    page
      .locator("figure")
      .first()
      .locator(selector)
      .evaluateAll((all) =>
        all.map((each) => each.getBoundingClientRect()).map((box) => [box.x + box.width / 2, box.y + box.height / 2]),
      );
  const dots = await middles("circle");
  const [across, up] = [
    await middles("[aria-label='x-axis tick label'] text"),
    await middles("[aria-label='y-axis tick label'] text"),
  ];
  expect(dots).toHaveLength(3);
  dots.forEach(([x, y], at) => expect(Math.hypot(x - across[at][0], y - up[2 - at][1])).toBeLessThan(3));
  expect(dots[1][0]).toBeCloseTo((dots[0][0] + dots[2][0]) / 2, 0);
  expect(await page.content()).not.toMatch(/NaN|Infinity|undefined/);
  expect(faults).toEqual([]);
});

test("names stay text in the page and in SVG files", async (context) => {
  const { page, faults, show, texts } = await openTab(context);
  const elements = () =>
    page.$$eval("*:not(a)", (all) => all.map((each) => `${each.localName} ${each.getAttributeNames().join()}`));
  await show(namedResults("plain"));
  const allowed = new Set(await elements());
  for (const name of AWKWARD_NAMES) {
    const out = await show(namedResults(name));
    expect(
      (await elements()).filter((element) => !allowed.has(element)),
      name,
    ).toEqual([]);
    expect(await texts("h1")).toEqual([printable(name)]);
    const links = await page.$$eval("a", (all) => all.map(({ href }) => href));
    expect(links.filter((href) => !href.startsWith(pathToFileURL(out).href))).toEqual([]);
    for (const file of readdirSync(join(out, "figures"))) {
      await page.goto(pathToFileURL(join(out, "figures", file)).href);
      expect(await page.locator("parsererror, script, img").count(), name).toBe(0);
      expect(await page.evaluate(() => document.documentElement.textContent)).toContain(printable(name));
    }
  }
  expect(faults).toEqual([]);
});

test("a shell splits the shown command into the run's arguments", async (context) => {
  const { show, texts } = await openTab(context);
  const command = ["toy", "--data", "my files/it's $HOME; `id` *.csv", "", "~", "two\nlines"];
  await show(results({ command }));
  const [line] = await texts("pre");
  const { stdout } = spawnSync("sh", ["-c", `pnpm() { printf '%s|' "$@"; }; ${line}`], { encoding: "utf8" });
  expect(stdout.split("|")).toEqual(["replicate", ...command, ""]);
});
