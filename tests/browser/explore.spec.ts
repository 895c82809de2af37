import { expect, test } from "./page";
import { CALCULATORS, downloaded, openShare, workedCase } from "./samples";

const runes = workedCase("reroll", "Six identical stones").scenario;
const anyFiveStar = workedCase("pulls", "Genshin: any").scenario;
const coin = { pulls: { banners: [{ rate: 0.5 }], plan: [{ banner: 0, copies: 1 }], budget: 2, confidence: 0.9 } };

async function openTool(page, name) {
  await page.locator(`[data-tool="${name}"]`).click();
  return page.locator("#tool");
}

async function choose(select, pattern) {
  await select.selectOption({
    label: await select.locator("option").filter({ hasText: pattern }).first().textContent(),
  });
}

const finished = (tool) => expect(tool.getByRole("button", { name: "Run again" })).toBeVisible({ timeout: 90_000 });

test("a pin shows both curves, the settings that differ and each difference, and its link carries both", async ({
  app,
  page,
}) => {
  await app.openScenario({ reroll: { ...runes.reroll, strategy: "commit" } });
  await page.locator('[data-tool="pin"]').click();
  await app.field("strategy").getByRole("radio").first().check();
  const link = await (await openShare(page, "Link")).getByRole("textbox").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(app.answer).toHaveText("81.1%");
  await expect(page.locator(".answer")).toContainText("Pinned: 67.4%");
  await expect(page.locator(".lead .legend")).toContainText("(pinned)");
  await expect(page.getByRole("region", { name: "Setting", exact: true }).locator("tbody tr")).toHaveCount(1);
  await expect(page.getByRole("region", { name: "Difference" })).toContainText("+13.7 points");
  await expect(page.getByRole("region", { name: "Difference" })).toContainText("−415");
  await page.getByRole("button", { name: "Swap" }).click();
  await expect(app.answer).toHaveText("67.4%");
});

test("a sweep gives the figure at each value", async ({ app, page }) => {
  await app.openScenario(coin);
  const tool = await openTool(page, "sweep");
  await tool.getByLabel("From").fill("1");
  await tool.getByLabel("To", { exact: true }).fill("4");
  await tool.getByRole("radio", { name: "Table" }).check();
  await expect(tool.locator("tbody td")).toHaveText(["50.0%", "75.0%", "87.5%", "93.8%"]);
  const { text } = await downloaded(page, tool.getByRole("button", { name: "Download CSV" }));
  expect(text).toContain("4,93.75%");
});

test("a long sweep fills in bit by bit and can be stopped", async ({ app, page }) => {
  await app.openScenario(workedCase("deckbuilder", "Dominion: Big Money").scenario);
  const tool = await openTool(page, "sweep");
  await tool.getByLabel("Second setting").selectOption({ index: 1 });
  const filled = tool.locator(".heat").filter({ hasText: /\d/ });
  await expect(filled.first()).toBeVisible({ timeout: 60_000 });
  await tool.getByRole("button", { name: "Stop" }).click();
  const count = await filled.count();
  expect(count).toBeLessThan(await tool.locator(".heat").count());
  await page.waitForTimeout(1500);
  await expect(filled).toHaveCount(count);
});

test("solving in reverse finds the hard pity that gives a mean of 60", async ({ app, page }) => {
  await app.openScenario(anyFiveStar);
  const tool = await openTool(page, "solve");
  await choose(tool.getByLabel("Setting"), /hard pity/i);
  await choose(tool.getByLabel("Figure"), /average/i);
  await tool.getByLabel("Target").fill("60");
  // Below the ramp the mean is (1 − 0.994ⁿ) / 0.006: 59.9 at 74, and 60.5 at 75.
  await expect(tool.getByRole("status")).toContainText("at 74");
  await expect(tool.getByRole("status")).toContainText("At 75");
  await tool.getByRole("button", { name: /^Use 74/ }).click();
  expect((await app.current()).pulls.banners[0].hard_pity).toBe(74);
});

test("a result is set against everyone's", async ({ app, page }) => {
  await app.openScenario(coin);
  const tool = await openTool(page, "luck");
  await tool.getByRole("textbox").fill("3");
  await expect(tool.getByRole("status")).toContainText("87.5% of players are done within 3");
});

test("a simulation can be stopped, and started again with a new seed", async ({ app, page }) => {
  await app.openScenario(runes);
  const tool = await openTool(page, "simulate");
  await tool.getByRole("button", { name: "Stop" }).click();
  await expect(tool.getByRole("progressbar")).toHaveCount(0);
  await tool.getByRole("button", { name: "New seed" }).click();
  await expect(tool).toContainText("10,000 runs", { timeout: 60_000 });
  const estimate = Number(/≈([\d.]+)%/.exec(await tool.locator("tbody tr").first().textContent())[1]);
  expect(Math.abs(estimate - 81.1)).toBeLessThan(2.5);
});

test("the method says where a well-known guide gives another figure", async ({ app, page }) => {
  await app.open("reroll");
  await expect(await openTool(page, "method")).toContainText("1,788");
});

for (const calculator of CALCULATORS) {
  test(`${calculator}: every tool gives a result`, async ({ app, page }) => {
    await app.open(calculator);
    await page.locator('[data-tool="pin"]').click();
    await page.locator('.controls input[type="range"]').first().press("PageUp");
    await expect(page.getByRole("region", { name: "Difference" })).toContainText(/[+−]\d/);

    const tool = await openTool(page, "sweep");
    await expect(tool.getByRole("button", { name: "Stop" })).toBeVisible();
    await finished(tool);
    await tool.getByRole("radio", { name: "Table" }).check();
    expect(await tool.locator("tbody tr").count()).toBeGreaterThan(2);
    await tool.getByLabel("Second setting").selectOption({ index: 1 });
    await expect(tool.locator(".heat").filter({ hasText: /\d/ }).nth(3)).toBeVisible({ timeout: 60_000 });

    await openTool(page, "solve");
    await expect(tool.getByRole("button", { name: /^Use / }).first()).toBeVisible({ timeout: 60_000 });
    await openTool(page, "luck");
    await expect(tool.getByRole("status")).toContainText(/\d%/);
    await openTool(page, "simulate");
    await expect(tool.getByRole("status")).toContainText("margin", { timeout: 60_000 });
    await expect(tool.locator("tbody tr").first()).toContainText("±");
    await openTool(page, "method");
    expect(await tool.getByRole("listitem").count()).toBeGreaterThan(2);
  });
}
