import { expect, test } from "./page";

// Both are drawn by the one frame; these have the most controls and the most results.
for (const calculator of ["pulls", "draw"]) {
  test(`${calculator}: dragging to and fro keeps no old drawings`, async ({ app, page }) => {
    await app.open(calculator);
    const devtools = await page.context().newCDPSession(page);
    const { x, y, width, height } = await page.locator('.inputs input[type="range"]').boundingBox();

    async function megabytesAfterDrag() {
      await page.mouse.move(x + width * 0.2, y + height / 2);
      await page.mouse.down();
      await page.mouse.move(x + width * 0.8, y + height / 2, { steps: 60 });
      await page.mouse.up();
      await app.settled();
      await devtools.send("HeapProfiler.collectGarbage");
      return (await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6;
    }

    const warmedUp = await megabytesAfterDrag();
    await megabytesAfterDrag();
    expect((await megabytesAfterDrag()) - warmedUp).toBeLessThan(2);
  });
}
