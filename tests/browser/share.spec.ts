import { pathToFileURL } from "node:url";
import { expect, player, test } from "./page";
import { CALCULATORS, downloaded, openShare, workedCase } from "./samples";
import { DIST } from "./server";
import { closeDialog, elsewhere, paste, postAs, scanPicture, sharedLink } from "./tools";

const runes = workedCase("reroll", "Six identical stones").scenario;

test("a post has the sentence, a table and the link on its own line, and none is made of a stale answer", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => Object.assign(window, { shared: data });
  });
  await app.openScenario(runes);
  const link = await sharedLink(page);
  await page.getByRole("button", { name: "Share with an app" }).click();
  expect(await page.evaluate(() => window.shared)).toEqual({ url: link, text: expect.stringContaining("81.1%") });
  for (const [markup, start, row, end] of [
    ["Plain text", "81.1% ", / {2}1,310 /, link],
    ["Markdown", "**81.1% ", /\| 1,310 \w+ \|/, link],
    ["BBCode", "[b]81.1% ", /\[td\]1,310 /, `[url]${link}[/url]`],
    ["BBCode, no [table]", "[b]81.1% ", /\[code\]\n[^[]* {2}1,310 /, `[url]${link}[/url]`],
  ]) {
    const post = await postAs(page, markup);
    expect(post.slice(0, start.length)).toBe(start);
    expect(post).toMatch(row);
    expect(post.split("\n").at(-1)).toBe(end);
  }
  await closeDialog(page);

  await app.box("budget").fill("17o0");
  for (const tab of ["Link", "Post", "Picture", "Files"]) {
    const dialog = await openShare(page, tab);
    await expect(dialog.locator(".warning")).toContainText(/out of date|up-to-date/);
    await expect(
      dialog.getByRole("textbox", { name: "Post" }).or(dialog.getByRole("img")).or(dialog.getByText("CSV")),
    ).toHaveCount(0);
  }
});

test("a sampled answer is labelled in a post and in a table", async ({ app, page }) => {
  await app.openScenario(workedCase("match", "800 players").scenario);
  expect(await postAs(page, "Plain text")).toContain("(simulated ±");
  const { text } = await downloaded(page, (await openShare(page, "Files")).getByRole("button", { name: "CSV" }));
  expect(text).toMatch(/^[^\r]*\(estimated\).*simulated ±/s);
});

test("a post of advice contains the advice", async ({ app, page, browser }) => {
  await app.open("reroll", "identical");
  const advice = await page.locator(".answer .advice").first().textContent();
  expect((await postAs(page, "Plain text")).replace(/\s+/g, " ")).toContain(advice.slice(0, 40));
  await closeDialog(page);

  await app.open("picks", "aquarium-day");
  await page.locator('[data-section="table-0"]').click();
  const link = await sharedLink(page);
  const post = await postAs(page, "Markdown");
  const reader = await elsewhere(browser, link);
  await reader.app.settled();
  const table = reader.page.locator('[data-section="thresholds"] table').first();
  await expect(table).toBeInViewport();
  for (const heading of await table.locator("tbody th").allTextContents()) expect(post).toContain(`| ${heading} |`);
  await reader.page.close();
});

test("a long link comes with the offer of a file", async ({ app, page }) => {
  const ratings = Array.from({ length: 1500 }, (_, index) => 1000 + ((index * index * 7919) % 99_991) / 100);
  await app.openScenario({
    match: { population: { model: "listed", ratings, error_sd: 50 }, windows: [100], fair_gap: 150, blowout_gap: 400 },
  });
  await expect((await openShare(page, "Link")).getByRole("button", { name: "Scenario file" })).toBeVisible();
});

test("the single file never publishes its own path", async ({ page }) => {
  const local = player(page, pathToFileURL(`${DIST}/oddsmith.html`).href);
  await local.openScenario(runes);
  const code = await sharedLink(page);
  expect(code).toMatch(/^(https:\S+#)?o1\.\w+$/);
  expect(await scanPicture(page)).toBe(code);
  for (const format of ["Plain text", "BBCode", "CSV"])
    expect(await postAs(page, format)).not.toMatch(/file:|oddsmith\.html/);
  await closeDialog(page);
  await local.open("pulls");
  await paste(page, code);
  await expect(local.answer).toHaveText("81.1%");
});

for (const calculator of CALCULATORS) {
  test(`${calculator}: a comparison's picture decodes, and its files hold it`, async ({ app, page }) => {
    await app.open(calculator);
    await page.locator('[data-section="compare"]').click();
    await expect(page.locator(".compared")).toContainText("Kept");
    await page.locator('.inputs input[type="range"]').first().press("PageUp");
    await expect(page.locator(".compared li strong")).toHaveText([/\d/, /\d/]);
    await app.settled();
    const [scenario, answer] = [await app.current(), await app.answer.textContent()];
    const link = await sharedLink(page);
    expect(await scanPicture(page)).toBe(link);
    const dialog = page.getByRole("dialog");
    const picture = await downloaded(page, dialog.getByRole("button", { name: "Download picture" }));
    expect(picture.text.slice(1, 4)).toBe("PNG");

    await openShare(page, "Files");
    const csv = await downloaded(page, dialog.getByRole("button", { name: "CSV" }));
    expect(csv.text).toMatch(/^\ufeff"Choice","[^\r]+","[^\r]+"\r\n([^\r]+\r\n){2,}$/);
    const svg = await downloaded(page, dialog.getByRole("button", { name: "SVG" }));
    const drawn = await page.evaluate(
      (text) => new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("svg path").length,
      svg.text,
    );
    expect(drawn).toBeGreaterThan(2);
    const json = await downloaded(page, dialog.getByRole("button", { name: "JSON" }));
    expect(JSON.parse(json.text)).toMatchObject({
      version: 1,
      scenario,
      report: (await app.evaluate(scenario)).report,
    });
    await closeDialog(page);

    await app.open(calculator === "draw" ? "pulls" : "draw");
    await page.locator("#open").click();
    await page.getByLabel("Open a file").setInputFiles(json.path);
    await expect.poll(app.current).toEqual(scenario);
    await expect(app.answer).toHaveText(answer);
    await expect(page.locator(".compared li")).toHaveCount(2);
  });
}
