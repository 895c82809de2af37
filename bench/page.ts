/** The built page in Chromium, with a line to its worker. */

import type { Browser, Page } from "@playwright/test";
import type { api } from "../www/src/app/api";
import type { Reply, Report, Scenario } from "../www/src/engine/engine";
import type { FromWorker, Task } from "../www/src/engine/protocol";

declare global {
  interface Window {
    oddsmith: typeof api;
    worker: Worker;
  }
}

export interface Timing {
  ms: number;
  /** The report's method, or the refusal's code. */
  outcome: string;
}

export const median = (values: number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

export async function openPage(browser: Browser, url: string, options = {}): Promise<Page> {
  const page = await browser.newPage({ serviceWorkers: "block", ...options });
  // tsx wraps named functions in a helper that the page lacks.
  await page.addInitScript(
    "__name = (f) => f; Worker = class extends Worker { constructor(url) { super(url); window.worker = this; } }",
  );
  await page.goto(url);
  await page.waitForSelector('.answer[aria-busy="false"]');
  return page;
}

/** From the request to the parsed report, as a script sees it. Stops early once `seconds` have passed. */
export async function timeEvaluations(page: Page, scenarios: Scenario[], seconds = 3): Promise<Timing> {
  const { times, outcome } = await page.evaluate(
    async ([texts, seconds]) => {
      // The first request of a calculator also loads its part of the wasm.
      await window.oddsmith.evaluate({ [Object.keys(JSON.parse(texts[0] ?? "{}"))[0] ?? ""]: {} });
      const times: number[] = [];
      const end = performance.now() + seconds * 1000;
      let reply: Reply<{ report: Report }> | undefined;
      for (const scenario of texts.map((text) => JSON.parse(text))) {
        const start = performance.now();
        if (start > end) break;
        reply = await window.oddsmith.evaluate(scenario);
        times.push(performance.now() - start);
      }
      return { times, outcome: reply?.error ? reply.error.code : String(reply?.report.method) };
    },
    [scenarios.map((scenario) => JSON.stringify(scenario)), seconds] as const,
  );
  return { ms: median(times), outcome };
}

/** The time to a task's reply or, if it makes drafts, to its first draft. */
export function timeTask(page: Page, task: Task): Promise<number> {
  return page.evaluate(
    (task) =>
      new Promise<number>((resolve) => {
        const [id, start] = [-Math.random(), performance.now()];
        window.worker.addEventListener("message", ({ data }: MessageEvent<FromWorker>) => {
          if (!("id" in data) || data.id !== id || ("progress" in data && !data.draft)) return;
          resolve(performance.now() - start);
          window.worker.postMessage({ cancel: id });
        });
        window.worker.postMessage({ id, task });
      }),
    task,
  );
}

/** Wasm memory never shrinks, so this is the peak so far. */
export async function wasmMegabytes(page: Page): Promise<number> {
  return Number(await page.workers()[0]?.evaluate("wasm_bindgen.initSync().memory.buffer.byteLength")) / 2 ** 20;
}
