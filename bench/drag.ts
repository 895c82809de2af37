/** Drags a slider on a slowed phone, and finds the main thread's longest task. */

import type { Browser, Page } from "@playwright/test";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  args?: { name?: string };
}

const SLOWDOWN = 4;
const MOVES = 60;

export async function longestTask(browser: Browser, page: Page, calculator: string): Promise<number> {
  await page.locator(`[data-calculator="${calculator}"]`).click();
  await page.waitForSelector('.answer[aria-busy="false"]');
  const slider = page.locator('.controls input[type="range"]').first();
  await slider.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const box = await slider.boundingBox();
  if (!box) throw new Error(`${calculator} shows no slider`);
  const y = box.y + box.height / 2;
  await page.mouse.move(box.x + box.width * 0.2, y);
  await page.waitForTimeout(500);

  const devtools = await page.context().newCDPSession(page);
  // Tasks alone: tracing what they do would lengthen them.
  await browser.startTracing(page, { categories: ["toplevel"] });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.8, y, { steps: MOVES });
  await page.mouse.up();
  await page.waitForTimeout(700);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;

  const threads = events.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = events.filter(
    ({ name, pid, tid }) => name.endsWith("RunTask") && threads.some((main) => main.pid === pid && main.tid === tid),
  );
  if (tasks.length < MOVES) throw new Error("The trace holds no drag.");
  return Math.max(...tasks.map(({ dur = 0 }) => dur)) / 1000;
}
