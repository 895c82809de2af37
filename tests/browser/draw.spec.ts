import { expect, PHONE, test } from "./page";

const card = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}`) }).and(page.locator(".card-name"));
const table = (page, name) => page.getByRole("region", { name });

async function importDeck(page, list) {
  await page.getByText("Paste or open a deck list").first().click();
  await page.locator(".controls textarea").fill(list);
  await page.getByRole("button", { name: "Replace the deck" }).click();
}

test("a card's slider moves the answer by what the what-if table said", async ({ app, page }) => {
  await app.open("draw", "magic");
  await expect(app.answer).toHaveText("63.4%");
  const { report } = await app.evaluate(await app.current());
  const expected = report.chance + report.detail.what_if[1].one_more;
  await page.getByRole("slider", { name: "Copies of Key card" }).press("ArrowRight");
  await expect(app.answer).toHaveText(`${(expected * 100).toFixed(1)}%`);
  expect((await app.current()).draw.cards.map(({ count }) => count)).toEqual([24, 5, 31]);
});

test("going on the draw keeps the turn and adds a card", async ({ app, page }) => {
  await app.open("draw", "magic");
  await page.getByRole("radio", { name: "On the draw", exact: true }).check();
  await expect(app.box("drawn")).toHaveValue("3");
  expect((await app.current()).draw.drawn).toBe(3);
});

test("a keep rule built by hand replaces best play", async ({ app, page }) => {
  await app.open("draw", "magic");
  await expect(table(page, "Which hands to keep").getByRole("row", { name: /Land ×3\+, Key card ×1\+/ })).toContainText(
    "Keep",
  );
  await page.getByRole("radio", { name: "My own rule" }).check();
  await app.field("mulligan.keep").getByLabel("How many").selectOption({ label: "Between" });
  await app.box("mulligan.keep.0.all.0.min").fill("2");
  await app.box("mulligan.keep.0.all.0.max").fill("5");
  await expect(app.answer).toHaveText("40.5%");
  await app.box("mulligan.keep.0.all.0.max").fill("1");
  await expect(app.field("mulligan.keep.0.all.0.max")).toContainText("No hand has at least 2 and at most 1.");
});

test("renaming a card carries its combos along, as text", async ({ app, page }) => {
  await app.open("draw", "magic");
  await card(page, "Key card").click();
  await app.box("cards.1.name").fill("Land");
  await app.box("cards.1.name").press("Enter");
  await expect(page.getByText("Each card needs a name of its own.")).toBeVisible();
  await app.box("cards.1.name").fill("<img src=x>");
  await app.box("cards.1.name").press("Enter");
  await expect(page.locator("h1")).toContainText("3+ Land and 1+ <img src=x>");
  await expect(app.answer).toHaveText("63.4%");
});

test("an imported deck keeps the combos and asks which cards they mean", async ({ app, page }) => {
  await app.open("draw", "magic");
  const { want } = (await app.current()).draw;
  await importDeck(page, "20 Mountain\n4 Forest\n4 Lightning Bolt\n32 Goblin");
  await expect(page.getByText(/the cards that count as Land, Key card/)).toBeVisible();
  for (const [tag, name] of [
    ["Land", "Mountain"],
    ["Land", "Forest"],
    ["Key card", "Lightning Bolt"],
  ]) {
    await page
      .getByRole("group", { name: `Which cards count as ${tag}?` })
      .getByRole("button", { name })
      .click();
  }
  await expect(table(page, "What if you change the deck?")).toContainText("Lightning Bolt ×4");
  await expect(app.answer).toHaveText("63.4%");
  expect((await app.current()).draw.want).toEqual(want);
});

test("after an import, a line that is not wanted goes with one tap", async ({ app, page }) => {
  await app.open("draw", "magic");
  await importDeck(page, "24 Mountain\n36 Goblin");
  await page.getByRole("button", { name: "Leave Key card out" }).click();
  await expect(page.getByRole("button", { name: "Leave Land out" })).toHaveCount(0);
  await page.getByRole("button", { name: "Mountain ×24" }).click();
  await expect(page.locator("h1")).toContainText("holding 3+ Land by turn 3");
});

test("a draw spell is made with controls", async ({ app, page }) => {
  await app.open("draw", "hearthstone");
  await page.getByRole("button", { name: "Add a card" }).click();
  await app.settled();
  const before = Number.parseFloat(await app.answer.innerText());
  await page.getByLabel("It draws or digs").check();
  await expect(page.getByText("No mulligans or draw cards", { exact: true })).toBeVisible();
  expect(Number.parseFloat(await app.answer.innerText())).toBeGreaterThan(before);
});

test("prizes, the size table and luck are shown", async ({ app, page }) => {
  await app.open("draw", "pokemon");
  await expect(table(page, /prizes/).getByRole("row", { name: /One-of/ })).toContainText("10.1%");
  await app.open("draw", "crown-hand");
  await expect(table(page, "Deck size against copies").locator(".own")).toHaveText("68.2%");
  await page.getByRole("button", { name: "How lucky was I?" }).click();
  await expect(page.getByText(/You had it in 5 of 10 games; the average is 6.8/)).toBeVisible();
});

test.describe("on a narrow phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 740 }, locale: "zh-CN" });

  test("the combo builder works without scrolling sideways", async ({ app, page }) => {
    await app.open("draw", "yugioh");
    const before = await app.answer.innerText();
    await page.getByLabel("每一行各用各的牌").tap();
    await expect(app.answer).not.toHaveText(before);
    await app.field("want.0.all.0").getByLabel("张数条件").selectOption({ label: "介于" });
    await app.unfold();
    await app.expectNoSidewaysScroll();
  });
});
