import { expect, PHONE, test } from "./page";

const choose = (scope, name) => scope.getByRole("radio", { name, exact: true }).check({ force: true });
const figure = (page, label) => page.locator(".figures > div", { hasText: label }).locator("dd");

test("a player answers three questions without opening the rules", async ({ app, page }) => {
  await app.open();
  await expect(page.locator("h1")).toHaveText("chance to get a C0 character within 120 pulls in Genshin Impact");
  await app.box("budget").fill("200");
  await app.box("currency").fill("8,000");
  await expect(page.getByText("200 pulls plus your Primogems makes 250 pulls in all.")).toBeVisible();
  await app.box("banners.0.start.pity").fill("20");
  await page.getByLabel("Guaranteed: my last 5★ was a loss").check();
  await choose(app.field("banners.0.start.state"), "2");
  await choose(page, "C3");
  await page.getByLabel("You already have").selectOption({ label: "C0" });
  await choose(page, "50% at 2");
  await expect(app.answer).toHaveText("69.3%");
  await expect(page.locator("h1")).toContainText("C3 character (from C0) within 250 pulls");
  await expect(figure(page, "90% finish by")).toHaveText("289 pulls");
  await expect(figure(page, "You are short by")).toHaveText("6,240 Primogems");
});

test("100% comes on the last pull and no sooner, and a variant keeps the guarantee", async ({ app, page }) => {
  await app.open();
  await expect(page.getByText("Overall rate 1.6052%")).toBeVisible();
  await app.box("budget").fill("179");
  await expect(app.answer).toHaveText(">99.9%");
  await app.box("budget").fill("180");
  await expect(app.answer).toHaveText("100%");
  await page.getByLabel("Guaranteed").check();
  await choose(page, "Off");
  await expect(page.getByLabel("Guaranteed")).toBeChecked();
  await expect(figure(page, "Worst case")).toHaveText("90 pulls");
});

test("a plan has income, an order and a chance for each goal", async ({ app, page }) => {
  await app.open();
  await page.getByRole("button", { name: "Add another goal" }).click();
  await app.box("plan.1.income").fill("100");
  const rows = page.getByRole("region", { name: "Goal by goal" }).locator("tbody tr");
  await expect(rows).toHaveText([/1\. A C0 character120\d/, /2\. An R1 weapon220\d/]);
  await expect(page.locator("h1")).toContainText("within 220 pulls, each in time");
  await page.getByRole("button", { name: "Move Goal 2 up" }).click();
  await expect(rows).toHaveText([/1\. An R1 weapon220100%/, /2\. A C0 character220\d/]);
});

test("a refusal shows at its field and keeps what was typed", async ({ app }) => {
  await app.open();
  await app.box("banners.0.start.pity").fill("90");
  await expect(app.field("banners.0.start.pity")).toContainText("at most 89");
  await expect(app.box("banners.0.start.pity")).toHaveValue("90");
  await app.open("pulls", "drop-rate");
  await app.box("banners.0.rate").fill("0");
  await expect(app.field("banners.0.rate")).toContainText("can never be met");
});

test("a designer builds rules from a plain drop rate", async ({ app, page }) => {
  await app.open("pulls", "drop-rate");
  await app.box("banners.0.rate").fill("1/1000000");
  await app.box("budget").fill("1000000");
  await expect(app.answer).toHaveText("63.2%");
  await app.unfold();
  await app.box("banners.0.rate").fill("2%");
  await page.getByRole("button", { name: "Add soft pity" }).click();
  await app.box("banners.0.ramps.0.from").fill("51");
  await app.box("banners.0.ramps.0.step").fill("2");
  await choose(page, "By losses");
  await page.getByRole("button", { name: "Remove After 1 lost in a row" }).click();
  await app.box("banners.0.featured.streak.0").fill("70");
  await page.getByLabel("I want several different items").check();
  await app.box("budget").fill("300");
  await expect(app.answer).toHaveText("92.9%");
  await choose(page, "By state");
  await page.getByRole("button", { name: "Add a spark or guarantee" }).click();
  await expect(figure(page, "Worst case")).toHaveText("400 tries");
});

test("luck ignores the player's savings", async ({ app, page }) => {
  await app.open("pulls", "drop-rate");
  await app.unfold();
  await app.box("plan.0.income").fill("500");
  await page.getByRole("button", { name: "How lucky was I?" }).click();
  await page.getByLabel("It took you").fill("1");
  await expect(page.getByText("1.0% of players are done within 1 try. You were very lucky.")).toBeVisible();
});

test.describe("on a narrow phone in Chinese", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 740 }, locale: "zh-CN" });

  test("every preset and variant is exact and fits", async ({ app, page }) => {
    test.slow();
    await app.open();
    await expect(page.locator("h1")).toHaveText("原神：120 抽内拿到 0 命角色的概率");
    const presets = await page.evaluate(() => window.oddsmith.presets());
    for (const { id } of presets.filter(({ scenario }) => scenario.pulls)) {
      await page.locator("#preset").selectOption(id);
      await app.unfold();
      for (const variant of await page.locator('[data-path="banners"] .field:has(> .caption) input').all()) {
        await variant.check({ force: true });
        expect((await app.evaluate(await app.current())).report.method, id).toBe("exact");
        await expect(page.locator(".changed"), id).toHaveCount(0);
      }
      await app.settled();
      await expect(page.locator(".answer .badge"), id).toHaveText("精确值");
      await app.expectNoSidewaysScroll(id);
    }
  });
});
