import { readPresets } from "../../www/build/presets";
import { writeCsv } from "../../www/src/tools/export/csv";
import { expect, test } from "./page";
import { CALCULATORS, downloaded, openShare } from "./samples";

const NAMES = ['<img src=x onerror="window.ran=1">', "[/url][b]*x*|y", '=1+1,"q"', "🎲欧皇</svg>&amp;", "__proto__"];
const [tag, , formula, emoji] = NAMES;

const namesIn = (scenario) => [...new Set(JSON.stringify(scenario).match(/(?<="name":)"[^"\\]*"/g))];

/** The calculator's preset with the most names, with as many as can be replaced by awkward ones. */
function awkwardScenario(calculator) {
  const scenarios = readPresets().flatMap(({ scenario }) => (calculator in scenario ? scenario : []));
  const [scenario] = scenarios.sort(
    (a, b) => Math.min(NAMES.length, namesIn(b).length) - Math.min(NAMES.length, namesIn(a).length),
  );
  const text = JSON.stringify(scenario);
  const names = namesIn(scenario).slice(0, NAMES.length);
  const renamed = names.reduce((json, name, at) => json.replaceAll(name, () => JSON.stringify(NAMES[at])), text);
  return names.length > 0 ? renamed : undefined;
}

for (const calculator of CALCULATORS) {
  const json = awkwardScenario(calculator);
  if (!json) continue;
  test(`${calculator}: names stay text in every view, link, post and export`, async ({ app, page }) => {
    await app.door();
    // As text throughout, since `__proto__` does not survive the trip to the page as a key.
    await page.goto(await page.evaluate((json) => window.oddsmith.link(JSON.parse(json)), json));
    await expect(page.locator(".banner")).toBeVisible();
    await app.settled();
    await expect(app.answer).toHaveText(/\d/);
    await app.unfold();
    const shown = await page
      .locator("main")
      .evaluate((main) =>
        [main.textContent, ...Array.from(main.querySelectorAll("input"), ({ value }) => value)].join(),
      );
    expect(shown).toContain(tag);
    for (const tool of ["find", "method"]) await app.section(tool);
    await expect(page.locator("main img")).toHaveCount(0);

    const dialog = await openShare(page, "Post");
    const post = dialog.getByRole("textbox", { name: "Post" });
    await dialog.getByRole("radio", { name: "Markdown" }).check();
    expect(await post.inputValue()).not.toMatch(/<img|[^\\]\[\/url|[^\\]\*x/);
    await dialog.getByRole("radio", { name: "BBCode", exact: true }).check();
    // A name's own tags would open a bold that nothing closes, or close a second link.
    const tags = (await post.inputValue()).match(/\[\/url\]|\[\/?b\]/g).join("");
    expect(tags).toMatch(/^(\[b\]\[\/b\])+\[\/url\]$/);

    await openShare(page, "Files");
    const svg = await downloaded(page, dialog.getByRole("button", { name: "SVG" }));
    const strays = await page.evaluate(
      (text) => new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("img, parsererror").length,
      svg.text,
    );
    expect(strays).toBe(0);
    const file = await downloaded(page, dialog.getByRole("button", { name: "JSON" }));
    expect(JSON.parse(file.text).scenario).toEqual(JSON.parse(json));
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });
}

test("no CSV cell can act as a formula", () => {
  const names = [formula, "+A1", "-A1", "@SUM(A1)", "\t=1", " ＝1", emoji];
  const grid = { head: [{ text: "=x" }], rows: names.map((text) => [{ text }]) };
  const lines = writeCsv({ heading: "=h", lead: [], grid, notes: [], link: "" }).split("\r\n");
  expect(lines.slice(0, 8)).toEqual([
    `"'=x"`,
    `"'=1+1,""q"""`,
    `"'+A1"`,
    `"'-A1"`,
    `"'@SUM(A1)"`,
    `"'\t=1"`,
    `"' ＝1"`,
    `"${emoji}"`,
  ]);
  expect(lines).toContain(`"'=h"`);
});
