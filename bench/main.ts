/** Prints the tables of docs/benchmark.md. Name parts to run only those: `peers presets drag downloads sizes corners`. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { chromium, type Page } from "@playwright/test";
import { firstLoadBytes, offlineCopyBytes } from "../tests/browser/first-load";
import { launchOptions } from "../tests/browser/launch";
import { CALCULATORS } from "../tests/browser/samples";
import { DIST, serve } from "../tests/browser/server";
import type { Scenario } from "../www/src/engine/engine";
import { BARE_SLIDER, longTasks } from "./drag";
import { median, openPage, timeEvaluations, timeTask, wasmMegabytes } from "./page";
import { CORNERS, GROWING } from "./sizes";
import { variations } from "./vary";

const RUNS = 60;
const LIVE_MS = 16;
const DRAGS = 10;
const PHONE = { viewport: { width: 390, height: 844 } };

// Cross-origin isolation lets the page's clock tick in microseconds.
const site = await serve(DIST, {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
});
const browser = await chromium.launch(launchOptions);

const figure = (value: number): string => Number(value.toPrecision(value < 10 ? 2 : 3)).toLocaleString("en-US");
const row = (...cells: (string | number)[]): void =>
  console.log(`| ${cells.map((cell) => (typeof cell === "number" ? figure(cell) : cell)).join(" | ")} |`);
const workedCase = (file: string, name: string): Scenario =>
  JSON.parse(readFileSync(`tests/cases/${file}/worked.json`, "utf8")).find((each: { name: string }) =>
    each.name.startsWith(name),
  ).scenario;

function table(...head: string[]): void {
  console.log();
  row(...head);
  row(...head.map(() => "---"));
}

async function withPage<T>(work: (page: Page) => Promise<T>, options = {}): Promise<T> {
  const page = await openPage(browser, site.url, options);
  return work(page).finally(() => page.close());
}

async function presets(page: Page): Promise<void> {
  table("Preset", "Method", "Report, ms", "First answer, ms");
  let megabytes = 0;
  for (const { id, scenario } of await page.evaluate(() => window.oddsmith.presets())) {
    const { ms, outcome } = await timeEvaluations(page, variations(scenario, RUNS));
    const drafts: number[] = [];
    for (const varied of ms > LIVE_MS ? variations(scenario, 5, RUNS + 1) : []) {
      drafts.push(await timeTask(page, { scenario: JSON.stringify(varied), mode: "live" }));
    }
    row(`${Object.keys(scenario)[0]}/${id}`, outcome, ms, drafts.length > 0 ? median(drafts) : "");
    megabytes = Math.max(megabytes, await wasmMegabytes(page));
  }
  console.log(`\nPeak wasm memory: ${figure(megabytes)} MB.`);
}

async function peers(page: Page): Promise<void> {
  const timed: Record<string, { ms: number; mean: number }> = JSON.parse(
    execFileSync(process.env.PYTHON ?? "python3", ["bench/peers.py"], { encoding: "utf8" }),
  );
  table("Question", "Peer", "Peer, ms", "Oddsmith, ms", "Times as fast");
  for (const [question, peer, scenario] of [
    ["Star Rail: seven characters and five light cones", "GGanalysis", workedCase("pulls", "Star Rail")],
    ["The ten-stamp day", "icepool", workedCase("picks", "Ten stamps")],
  ] as const) {
    const reply = await page.evaluate((scenario) => window.oddsmith.evaluate(scenario), scenario);
    const theirs = timed[peer];
    const agree = theirs && !reply.error && Math.abs(Number(reply.report.mean) - theirs.mean) < 1e-6;
    if (!agree) throw new Error(`${peer} answers another question.`);
    const { ms } = await timeEvaluations(page, variations(scenario, RUNS * 4));
    row(question, peer, theirs.ms, ms, theirs.ms / ms);
  }
  let [exact, simulated] = [0, 0];
  for (const { scenario } of await page.evaluate(() => window.oddsmith.presets())) {
    if (!("reroll" in scenario)) continue;
    exact += (await timeEvaluations(page, variations(scenario, RUNS))).ms;
    simulated += await timeTask(page, { scenario: JSON.stringify(scenario), mode: "final", seed: 1 });
  }
  row("The six rune goals", "Our simulator, 10,000 runs each", simulated, exact, simulated / exact);
}

async function downloads(page: Page): Promise<void> {
  table("Download", "KB gzipped");
  for (const id of CALCULATORS) {
    const link = await page.evaluate((scenario) => window.oddsmith.link(scenario), workedCase(id, ""));
    row(`First load of a link to ${id}`, (await firstLoadBytes(browser, link)) / 1000);
  }
  row("The offline copy of all six", offlineCopyBytes() / 1000);
}

async function dragIn(id: string): Promise<number[]> {
  return withPage(async (page) => {
    await page.locator(`[data-calculator="${id}"]`).click();
    await page.waitForSelector('.answer[aria-busy="false"]');
    return longTasks(page);
  }, PHONE);
}

async function dragBare(): Promise<number[]> {
  const page = await browser.newPage(PHONE);
  await page.setContent(BARE_SLIDER);
  return longTasks(page).finally(() => page.close());
}

async function dragRow(name: string, dragOnce: () => Promise<number[]>): Promise<void> {
  const drags: number[][] = [];
  for (let run = 0; run < DRAGS; run++) drags.push(await dragOnce());
  const slow = drags.filter((tasks) => tasks.length > 0);
  row(name, slow.length, slow.length > 0 ? Math.max(...slow.flat()) : "under 50");
}

async function drag(): Promise<void> {
  table("Page", `Drags, of ${DRAGS}, with a task over 50 ms`, "Longest task, ms");
  for (const id of CALCULATORS) await dragRow(id, () => dragIn(id));
  await dragRow("A bare slider", dragBare);
}

const cost = (scenario: Scenario, runs: number): Promise<[string, number, number]> =>
  withPage(async (page) => {
    const { ms, outcome } = await timeEvaluations(page, variations(scenario, runs, 0));
    return [outcome, ms, await wasmMegabytes(page)];
  });

async function sizes(): Promise<void> {
  table("Usual size", "Method", "ms", "MB", "At ten times", "ms", "MB");
  for (const [what, at] of GROWING) row(what, ...(await cost(at(1), RUNS)), ...(await cost(at(10), RUNS)));
}

async function corners(): Promise<void> {
  table("Corner", "Outcome", "ms", "MB");
  for (const [what, scenario] of Object.entries(CORNERS)) row(what, ...(await cost(scenario, 1)));
}

const parts: Record<string, () => Promise<void>> = {
  peers: () => withPage(peers),
  presets: () => withPage(presets),
  drag,
  downloads: () => withPage(downloads),
  sizes,
  corners,
};

console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0]?.model}.`);
try {
  const asked = process.argv.slice(2);
  for (const [name, run] of Object.entries(parts)) if (asked.length === 0 || asked.includes(name)) await run();
} finally {
  await browser.close();
  site.stop();
}
