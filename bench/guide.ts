/** How soon a guide's table follows its reader's edit. */

import type { Page } from "@playwright/test";
import { site, withPage } from "./page";
import { median, type Table } from "./table";

const EDITS = 20;

/** From a keystroke in the pity box until every cell has its new figure, in milliseconds. */
function timeEdit(page: Page, pity: number): Promise<number> {
  return page.evaluate(
    (pity) =>
      new Promise<number>((resolve) => {
        const box = document.querySelector('.inputs [data-path$="start.pity"] input') as HTMLInputElement;
        const table = document.querySelector("#guide .table") as HTMLElement;
        const before = table.textContent;
        const start = performance.now();
        const observer = new MutationObserver(() => {
          if (table.getAttribute("aria-busy") === "true" || table.textContent === before) return;
          observer.disconnect();
          resolve(performance.now() - start);
        });
        observer.observe(table, { attributes: true, characterData: true, subtree: true });
        box.value = String(pity);
        box.dispatchEvent(new Event("input", { bubbles: true }));
      }),
    pity,
  );
}

export async function guide(table: Table): Promise<void> {
  table.head("Table", "Cells", "First edit, ms", `Median of ${EDITS}, ms`);
  await withPage(`${site.url}#/genshin-character`, async (page) => {
    await page.locator('[data-section="table-0"]').click();
    await page.waitForSelector('#guide .table[aria-busy="false"]');
    const times: number[] = [];
    for (let pity = 1; pity <= EDITS; pity++) times.push(await timeEdit(page, pity));
    table.row("C0 to C6 by pulls", await page.locator("#guide tbody td").count(), times[0] ?? 0, median(times));
  });
}
