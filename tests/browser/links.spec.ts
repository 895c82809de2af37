import { expect, test } from "./page";
import { openShare, readJson, workedCase } from "./samples";
import { closeDialog, elsewhere, paste } from "./tools";

const runes = workedCase("reroll", "Six identical stones").scenario;
const wrapped = (link, filler) => link.replace(/#.*/, (code) => code.match(/.{1,72}/g).join(filler));
const linkTo = (page, scenario) => page.evaluate((scenario) => window.oddsmith.link(scenario), scenario);

test("a copied link and the address open to the same answer elsewhere", async ({ app, page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await app.box("budget").fill("77");
  await app.settled();
  await (await openShare(page, "Link")).getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expect(page).toHaveURL(({ hash }) => hash === new URL(link).hash);

  const other = await elsewhere(browser, link, { locale: "zh-CN" });
  await expect(other.app.answer).toHaveText(await app.answer.textContent());
  expect(await other.app.current()).toEqual(await app.current());
  await other.page.close();
});

test("released links open whole in the page", async ({ app, page }) => {
  for (const { link, state } of readJson("links/version-1.json")) {
    await page.goto(app.url + link.slice(link.indexOf("#")));
    await expect.poll(app.current).toEqual(state.scenario);
    await app.settled();
    await expect(app.answer).toHaveText(/\d/);
    await expect(page.locator(".problem")).toHaveCount(0);
  }
});

test("a link opens past what chat apps append, and what mail puts inside it", async ({ app, page }) => {
  await app.open();
  const link = await linkTo(page, runes);
  for (const mangled of [
    `${link}。快看`,
    `${link}/`,
    `${link}&appinstall=0`,
    `${link}?from=qq`,
    link.replace("#", "?from=timeline#"),
    ...["\r\n> ", "=\r\n", "\u200b", "\u00ad"].map((filler) => wrapped(link, filler)),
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
  await page.locator(".notice").getByRole("button").last().click();
  await expect(app.answer).toHaveText(/\d/);
});

test("a link with 20,000 card names is refused before any is drawn", async ({ app, page }) => {
  await app.open();
  const cards = Array.from({ length: 20_000 }, (_, index) => ({ name: `Card ${index}`, count: 1 }));
  await page.goto(await linkTo(page, { draw: { cards, hand: 7, want: [{ all: [{ of: ["Card 0"], min: 1 }] }] } }));
  await expect(page.getByRole("alert")).toContainText(/draw\.cards.*At most/);
  await expect(page.locator(".workbench")).toHaveCount(0);
});

test("the Open box takes a link, a post or a bare code, and keeps what it cannot read", async ({ app, page }) => {
  await app.open();
  const link = await linkTo(page, runes);
  const mail = `On Friday, a friend wrote:\n> ${wrapped(link, "=\n> ")}\n> Good luck`;
  for (const text of [link, `[b]看这个[/b]\n[url]${link}[/url]。`, link.split("#")[1], mail]) {
    await app.open();
    await paste(page, text);
    await expect(app.answer).toHaveText("81.1%");
  }
  await paste(page, "hello");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("no Oddsmith link");
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue("hello");
  await closeDialog(page);
});

test("a file opens however it was saved, and its refusal names the cause", async ({ app, page }) => {
  const open = (buffer) => page.getByLabel("Open a file").setInputFiles({ name: "x", mimeType: "text/plain", buffer });
  await app.open();
  await page.locator("#open").click();
  for (const [text, message] of [
    [JSON.stringify({ reroll: { ...runes.reroll, budget: "many" } }), "At “reroll.budget”: This must be a number."],
    ["name,count\nIsland,4", "not JSON"],
    ['{\n"reroll": {,}}', "not valid JSON: it cannot be read past line 2"],
    ["[1, 2]", "holds no Oddsmith scenario"],
    ['{"name": "something else"}', "holds no Oddsmith scenario"],
  ]) {
    await open(Buffer.from(text));
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(message);
  }
  await open(Buffer.from(`\ufeff${JSON.stringify(runes, null, 1).replaceAll("\n", "\r\n")}\r\n`, "utf16le"));
  await expect(app.answer).toHaveText("81.1%");
});
