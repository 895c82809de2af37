import { expect, player, test } from "./page";
import { CALCULATORS, openShare, readJson, workedCase } from "./samples";

const runes = workedCase("reroll", "Six identical stones").scenario;
const linkTo = (page, scenario) => page.evaluate((scenario) => window.oddsmith.link(scenario), scenario);

for (const calculator of CALCULATORS) {
  test(`${calculator}: a copied link and the address open to the same answer elsewhere`, async ({
    app,
    page,
    context,
    browser,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await app.open(calculator);
    const before = await app.current();
    await page.locator('.controls input[type="range"]').first().press("PageUp");
    await expect.poll(app.current).not.toEqual(before);
    await app.settled();
    await (await openShare(page, "Link")).getByRole("button", { name: "Copy link" }).click();
    await expect(page.getByText("Copied.")).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await expect(page).toHaveURL(link);

    const elsewhere = await browser.newPage({ locale: "zh-CN" });
    await elsewhere.goto(link);
    const other = player(elsewhere, app.url);
    await expect(other.answer).toHaveText(await app.answer.textContent());
    expect(await other.current()).toEqual(await app.current());
    await elsewhere.close();
  });
}

test("released links open whole in the page", async ({ app, page }) => {
  for (const { link, state } of readJson("links/version-1.json")) {
    await page.goto(app.url + link.slice(link.indexOf("#")));
    await expect.poll(app.current).toEqual(state.scenario);
    await app.settled();
    await expect(app.answer).toHaveText(/\d/);
    await expect(page.locator(".problem")).toHaveCount(0);
  }
});

test("a link opens past what chat apps append", async ({ app, page }) => {
  await app.open();
  const link = await linkTo(page, runes);
  for (const mangled of [
    `${link}。快看`,
    `${link}/`,
    `${link}&appinstall=0`,
    `${link}?from=qq`,
    link.replace("#", "?from=timeline#"),
  ]) {
    await page.goto("about:blank");
    await page.goto(mangled);
    await expect(app.answer).toHaveText("81.1%");
  }
});

test("a broken link is a message and never another answer", async ({ app, page }) => {
  await app.open();
  const link = await linkTo(page, runes);
  for (const [broken, message] of [
    [link.slice(0, -9), "cut short"],
    [`${link.slice(0, -30)}${link.at(-30) === "x" ? "y" : "x"}${link.slice(-29)}`, "damaged"],
    [link.replace("#o1.", "#o7."), "newer Oddsmith"],
  ]) {
    await page.goto(broken);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(app.answer).toHaveCount(0);
    expect(page.url()).toBe(broken);
  }
  await expect(page.getByRole("button", { name: "Update" })).toBeVisible();
  await page.getByRole("button", { name: "Go to the calculators" }).click();
  await expect(app.answer).toHaveText(/\d/);
});

test("the Open box takes a link, a post or a bare code, and keeps what it cannot read", async ({ app, page }) => {
  await app.open();
  const link = await linkTo(page, runes);
  for (const text of [link, `[b]看这个[/b]\n[url]${link}[/url]。`, link.split("#")[1]]) {
    await page.locator('[data-calculator="draw"]').click();
    await page.locator("#open").click();
    await page.getByRole("dialog").getByRole("textbox").fill(text);
    await page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click();
    await expect(app.answer).toHaveText("81.1%");
  }
  await page.locator("#open").click();
  await page.getByRole("dialog").getByRole("textbox").fill("hello");
  await page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("no Oddsmith link");
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue("hello");
});
