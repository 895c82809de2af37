import { expect, test } from "./page";

const card = (page, title) => page.locator(".card", { has: page.getByRole("heading", { name: title }) });

test("six identical stones: the answer, the strategy and the working", async ({ app, page }) => {
  await app.open("reroll");
  await expect(app.answer).toHaveText("81.1%");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("six identical rune stones within 2,000 rerolls");
  await expect(page.getByText("95% of players need from 178 to 3,758 rerolls.")).toBeVisible();
  const advice = card(page, "How to play it");
  await expect(advice).toContainText("Keep a different matching pair too");
  await expect(advice).toContainText("until it is A or B. Then reroll the odd one.");
  await expect(advice).toContainText("Best play saves 415 rerolls");
  for (const figure of ["4.657%", "0.1174%", "11.53%"]) await expect(card(page, "The working")).toContainText(figure);

  await page.getByRole("radio", { name: "Commit to first pair" }).check();
  await expect(app.answer).toHaveText("67.4%");
  await expect(advice).toContainText("Keep only A.");
});

test("every preset is exact and names its goal", async ({ app, page }) => {
  await app.open("reroll");
  const goals = {
    metal: "Metal rune",
    qian: "six Qian",
    "metal-qian": "Metal Qian",
    "metal-one-glyph": "one glyph",
    blank: "blank",
  };
  for (const [preset, goal] of Object.entries(goals)) {
    await page.locator("#preset").selectOption(preset);
    await expect(page.getByRole("heading", { level: 1 })).toContainText(goal);
    await expect(page.locator(".headline .badge")).toHaveText("Exact");
  }
});

test("tighter pity moves the answer, and carries the count of misses with it", async ({ app }) => {
  await app.open("reroll");
  await app.unfold();
  await app.box("pity.1.misses").fill("15");
  await app.slider("pity.1.within").fill("1");
  await expect(app.answer).toHaveText("99.6%");
  expect((await app.current()).reroll.pity[1]).toEqual({ at_least: 5, within: 1, misses: 0 });
});

test("the player enters two different pairs", async ({ app, page }) => {
  await app.open("reroll");
  await app.unfold();
  for (const [label, option] of [
    ["Group 1 · Colour", "Metal"],
    ["Group 1 · Glyph", "乾 Qian"],
    ["Group 3 · Colour", "Wood"],
    ["Group 3 · Glyph", "坤 Kun"],
  ]) {
    await page.getByLabel(label).selectOption({ label: option });
  }
  await expect(card(page, "How to play it")).toContainText("Next, reroll group 2.");
  await expect(app.answer).toHaveText("81.8%");
  const { held } = (await app.current()).reroll;
  expect(held).toEqual([{ colour: "metal", glyph: "qian" }, {}, { colour: "wood", glyph: "kun" }]);

  for (const box of await page.getByLabel("all the same").all()) await box.uncheck();
  await expect(app.box("done")).toHaveValue("2");
});

test("a goal that cannot be met is explained at its field", async ({ app, page }) => {
  await app.open("reroll", "qian");
  await page.getByRole("button", { name: "乾 Qian" }).click();
  await expect(app.field("goal.allow.glyph")).toContainText("choose at least one value");
});

test("offers that do not add up can be scaled to 100%", async ({ app, page }) => {
  await app.open("reroll");
  await app.unfold();
  await app.box("offers.3.chance").fill("110%");
  await app.box("offers.3.chance").fill("60%");
  await expect(app.field("offers").getByRole("alert")).toBeVisible();
  await page.getByRole("button", { name: "Scale to 100%" }).click();
  await expect(app.box("offers.3.chance")).toHaveValue("40%");
  await expect(page.locator(".headline .badge")).toHaveText("Exact");
});

test("renaming and weighting a value keeps the goal, and the name stays text", async ({ app, page }) => {
  const name = "<img src=x>.1";
  await app.open("reroll", "metal-qian");
  await app.unfold();
  await app.box("attributes.0.values.0").fill(name);
  await app.box("attributes.0.values.0").press("Enter");
  await app.box("attributes.0.weights.0").fill("4");
  await expect(app.answer).toHaveText(">99.9%");
  await expect(page.getByRole("heading", { level: 1 })).toContainText(name);
  expect((await app.current()).reroll.goal.allow.colour).toEqual([name]);

  await page.getByRole("button", { name: "Reset rules" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("six Metal Qian");
});
