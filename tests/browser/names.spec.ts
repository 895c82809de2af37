import { chartCsv } from "../../www/src/tools/share/csv";
import { expect, test } from "./page";
import { downloaded, openShare, workedCase } from "./samples";

const NAMES = ['<img src=x onerror="window.ran=1">', "[/url][b]*x*|y", '=1+1,"q"', "🎲欧皇</svg>&amp;", "__proto__"];
const [tag, markup, formula, emoji, inherited] = NAMES;
const need = { of: NAMES };
const cards = [
  ...NAMES.map((name, index) => ({ name, count: 1, tags: [`${name}${index}`] })),
  { name: "rest", count: 20 },
];

const SCENARIOS = {
  draw: { draw: { cards, hand: 5, drawn: 2, want: [{ all: [need] }] } },
  deckbuilder: {
    deckbuilder: {
      cards: cards.map((card) => ({ ...card, coins: 1, cost: 9 })),
      hand: 5,
      turns: 2,
      buy: [{ card: formula }],
      goal: { hand: [{ all: [need] }] },
    },
  },
  reroll: {
    reroll: {
      ...workedCase("reroll", "Unequal").scenario.reroll,
      attributes: [{ name: tag, values: [tag, markup, formula, emoji, inherited] }],
      goal: { allow: { [tag]: [tag, markup, formula, emoji] }, same: [tag] },
    },
  },
  picks: {
    picks: {
      items: 5,
      values: [1, 2, 3],
      rounds: 2,
      picks: 2,
      event: { days: 3, bonuses: [tag, markup, formula].map((name) => ({ name, points: 1 })) },
    },
  },
};

for (const [calculator, scenario] of Object.entries(SCENARIOS)) {
  test(`${calculator}: names stay text in every view, link, post and export`, async ({ app, page }) => {
    await app.openScenario(scenario);
    expect(await app.current()).toEqual(scenario);
    await app.unfold();
    const shown = await page
      .locator("main")
      .evaluate((main) =>
        [main.textContent, ...Array.from(main.querySelectorAll("input"), ({ value }) => value)].join(),
      );
    for (const name of [tag, markup, formula]) expect(shown).toContain(name);
    for (const tool of ["pin", "sweep", "solve", "luck", "method"]) await page.locator(`[data-tool="${tool}"]`).click();
    await expect(page.locator("main img")).toHaveCount(0);

    const dialog = await openShare(page, "Post");
    await dialog.getByRole("radio", { name: "Markdown" }).check();
    expect(await dialog.getByRole("textbox").inputValue()).not.toMatch(/<img|[^\\]\[\/url|[^\\]\*x/);
    await dialog.getByRole("radio", { name: "BBCode" }).check();
    expect((await dialog.getByRole("textbox").inputValue()).match(/\[\/url\]|\[b\]/g)).toEqual(["[b]", "[/url]"]);
    await expect((await openShare(page, "Picture")).getByRole("img")).toBeVisible();

    await openShare(page, "Files");
    const svg = await downloaded(page, dialog.getByRole("button", { name: "SVG" }));
    const strays = await page.evaluate(
      (text) => new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("img, parsererror").length,
      svg.text,
    );
    expect(strays).toBe(0);
    expect(JSON.parse((await downloaded(page, dialog.getByRole("button", { name: "JSON" }))).text).scenario).toEqual(
      scenario,
    );
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });
}

test("no CSV cell can act as a formula", () => {
  const names = [formula, "+1", "-1", "@SUM(A1)", "\t=1", " ＝1", emoji];
  const csv = chartCsv({
    x: { label: "=x", unit: {}, names },
    y: { unit: {} },
    series: [{ name: "@y", points: names.map((_, index) => [index, -index]) }],
  });
  expect(csv.split("\r\n")).toEqual([
    `\ufeff"'=x","'@y"`,
    `"'=1+1,""q""",0`,
    `"'+1",-1`,
    `"'-1",-2`,
    `"'@SUM(A1)",-3`,
    `"'\t=1",-4`,
    `"' ＝1",-5`,
    `"${emoji}",-6`,
    "",
  ]);
});
