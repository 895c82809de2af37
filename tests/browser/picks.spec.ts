import { expect, PHONE, test } from "./page";

const STAMPS = { items: 10, values: [10, 11, 12, 13, 14, 15], rounds: 3, picks: 3 };

const choose = (app, path, label) =>
  app
    .field(path)
    .getByRole("combobox")
    .selectOption({ label: String(label) });
const cells = (page, name) => page.getByRole("region", { name, exact: true }).locator("tbody td");

test("the day answers at once and follows its rules", async ({ app }) => {
  await app.open("picks");
  await expect(app.answer).toHaveText("44.78");
  await app.box("rounds").fill("4");
  await expect(app.answer).toHaveText("44.94");
});

test("the known stamp has its own thresholds, and an hourglass adds to the day", async ({ app, page }) => {
  await app.open("picks");
  await page.getByLabel("I know which is the popular stamp").check();
  await expect(app.answer).toHaveText("48.59");
  await expect(cells(page, "The popular stamp itself")).toHaveText(
    ["≥ 14", "≥ 13", "any"].flatMap((least) => [least, least, least]),
  );
  await app.box("rerolls").fill("1");
  await expect(app.answer).toHaveText("48.88");
  await expect(page.getByRole("cell", { name: "+0.288" })).toBeVisible();
});

test("the advice follows the board, and the board survives a change of rules", async ({ app, page }) => {
  await app.openScenario({ picks: { ...STAMPS, now: { round: 1, board: Array(10).fill(12) } } });
  const advice = page.locator("#advice");
  await expect(advice).toHaveText("Take nothing and wait for the next round");
  await choose(app, "now.board.3", 15);
  await expect(advice).toHaveText("Take 15, then wait for the next round");
  await choose(app, "now.round", 3);
  await expect(advice).toHaveText("Take 15, 12, 12");
  await app.box("now.rerolls").fill("1");
  await expect(advice).toHaveText("Reroll the lowest (12)");
  await app.box("items").fill("5");
  await expect.poll(async () => (await app.current()).picks.now.board).toEqual([12, 12, 12, 15, 12]);
  await expect(page.locator(".problem")).toHaveCount(0);
});

test("too many picks are refused at their field", async ({ app }) => {
  await app.open("picks", "five-dice");
  await expect(app.answer).toHaveText("23.33");
  await app.box("picks").fill("6");
  await expect(app.field("picks").getByRole("alert")).toContainText("at most 5");
  await expect(app.box("picks")).toHaveValue("6");
});

test("values take weights, and places are summed", async ({ app, page }) => {
  await app.open("picks");
  await page.getByRole("group", { name: "Places to add up" }).getByRole("button", { name: "2", exact: true }).click();
  await expect(page.getByText("These come to 28.688 points")).toBeVisible();
  await app.unfold();
  await app.box("weights.5").fill("0");
  await expect(app.answer).toHaveText(/^41\.\d\d$/);
  expect((await app.current()).picks.weights).toEqual([1, 1, 1, 1, 1, 0]);
});

test("the event says what a heart is worth and where to stop", async ({ app, page }) => {
  await app.open("picks", "aquarium-event");
  await expect(page.locator(".answer .badge")).toHaveText("Exact");
  await expect(cells(page, "Where spending stops paying")).toHaveText(["16.77", "2.55", "5.45"]);
  await expect(page.locator("#stop")).toContainText("Stop after buying 20");
  await app.unfold();
  await app.box("event.break_even").fill("2");
  await expect(page.locator("#stop")).toContainText("keeps paying");
  await app.box("event.rerolls").fill("2");
  await expect(app.answer).toHaveText(/^≈/);
});

test("the popular stamp is foreseen from the past days", async ({ app, page }) => {
  await app.open("picks", "aquarium-event");
  await page.getByRole("button", { name: "Enter the past days" }).click();
  await expect(page.locator("#foresight")).toContainText("first day");
  await page.getByRole("button", { name: "+ Day 1" }).click();
  await expect(page.locator("#foresight")).toContainText("No:");
  await choose(app, "event.history.0.lucky", 7);
  await expect(page.locator("#foresight")).toContainText("Yes: number 7");
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 740 }, locale: "zh-CN" });

  test("the largest day does not scroll sideways", async ({ app, page }) => {
    const values = Array.from({ length: 100 }, (_, index) => index + 1);
    await app.openScenario({ picks: { items: 50, values, rounds: 24, picks: 10, known_bonus: 7 } });
    await expect(page.locator("#advice")).toBeVisible({ timeout: 30_000 });
    await app.expectNoSidewaysScroll();
  });
});

test("on a phone, a shortcut leads from the settings to the board", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("picks", "aquarium-event");
  await page.getByRole("button", { name: "What do I do now?" }).click();
  await expect(page.locator("#advice")).toBeInViewport();
});
