import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { buildWith } from "./builds";
import { expect, player, test } from "./page";
import { CALCULATORS, downloaded, workedCase } from "./samples";
import { DIST, serve } from "./server";

test.use({ serviceWorkers: "allow" });

const coin = (budget) => ({
  pulls: { banners: [{ rate: 0.5 }], plan: [{ banner: 0, copies: 1 }], budget, confidence: 0.9 },
});

const ready = (page) => expect(page.locator("#offline")).toHaveText("Ready to use offline.");
const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);
const runningBuild = (page) => page.evaluate(() => window.build);
const lookForUpdate = (page) => page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
const accept = (page) =>
  Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Update", exact: true }).click()]);

/** A real build that says its name, and whose reroll calculator differs from every other build's. */
const buildNamed = (name) =>
  buildWith(test.info().outputPath(name), {
    "src/main.tsx": (text) => `${text}\nObject.assign(window, { build: "${name}" });`,
    "src/calculators/reroll/index.ts": (text) => `${text}\nObject.assign(window, { rerollOf: "${name}" });`,
  });

/** Moves to another scenario as a link within the page does, without loading the page again. */
async function moveTo(page, scenario) {
  await page.evaluate(async (scenario) => location.assign(await window.oddsmith.link(scenario)), scenario);
  await expect.poll(() => page.evaluate(() => window.oddsmith.current())).toEqual(scenario);
}

test("after one visit everything works with the server stopped, under any query", async ({ page }) => {
  const site = await serve();
  const app = player(page, site.url);
  await app.open();
  await ready(page);
  site.stop();
  for (const address of ["?from=qq", "index.html?x=1", "star-rail.html", "star-rail"]) {
    await page.goto(site.url + address);
    await expect(app.answer, address).toHaveText(/\d/);
  }
  await page.goto(site.url);
  for (const calculator of CALCULATORS) {
    await moveTo(page, workedCase(calculator, "").scenario);
    await app.settled();
    await expect(app.answer, calculator).toHaveText(/\d/);
  }
});

test("a wrong reply during the install is never kept", async ({ page }) => {
  const site = await serve(DIST, { "Cache-Control": "max-age=3600" });
  const app = player(page, site.url);
  let wrongReplies = 0;
  site.tamper = (name, body) => (name === "magic.html" ? `A captive portal, ${++wrongReplies}` : body);
  await app.open();
  await expect.poll(() => wrongReplies).toBe(2);
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.installing))
    .toBeFalsy();
  await expect(page.locator("#offline")).toBeEmpty();

  site.tamper = (_, body) => body;
  await page.reload();
  await ready(page);
  site.stop();
  await page.goto(`${site.url}magic.html`);
  await expect(app.answer).toHaveText(/\d/);
});

test("updates wait to be accepted, keep the screen, and spare a tab that runs an older build", async ({
  page,
  context,
}) => {
  test.slow();
  const [first, skipped, latest] = ["first", "skipped", "latest"].map(buildNamed);
  const site = await serve(first);
  const app = player(page, site.url);
  await app.openScenario(coin(2));
  await ready(page);
  const oldTab = await context.newPage();
  await player(oldTab, site.url).openScenario(coin(1));

  site.folder = skipped;
  await page.reload();
  await expect(page.locator(".update")).toBeVisible();
  expect(await runningBuild(page)).toBe("first");
  site.folder = latest;
  await lookForUpdate(page);
  await expect.poll(() => cacheCount(page)).toBe(3);

  await moveTo(page, coin(3));
  await accept(page);
  await expect(app.answer).toHaveText("87.5%");
  expect(await runningBuild(page)).toBe("latest");
  await expect(page.locator(".update")).toHaveCount(0);

  site.stop();
  await moveTo(oldTab, workedCase("reroll", "").scenario);
  await expect.poll(() => oldTab.evaluate(() => window.rerollOf)).toBe("first");
  await player(oldTab, site.url).settled();

  await oldTab.close();
  await page.reload();
  await expect(app.answer).toHaveText("87.5%");
  await expect.poll(() => cacheCount(page)).toBe(1);
});

test("a changed manifest or icon brings an update", async ({ page }) => {
  const rename = (text) => text.replace('"Oddsmith"', '"Renamed"');
  const renamed = buildWith(test.info().outputPath("renamed"), { "static/manifest.webmanifest": rename });
  const redrawn = buildWith(test.info().outputPath("redrawn"), {
    "static/manifest.webmanifest": rename,
    "static/icon.svg": (text) => `${text}<!-- redrawn -->`,
  });
  const site = await serve();
  await player(page, site.url).open();
  await ready(page);
  for (const [folder, file] of [
    [renamed, "manifest.webmanifest"],
    [redrawn, "icon.svg"],
  ]) {
    site.folder = folder;
    await lookForUpdate(page);
    await accept(page);
    const served = await page.evaluate(async (file) => (await fetch(file)).text(), file);
    expect(served).toBe(readFileSync(`${folder}/${file}`, "utf8"));
  }
  site.stop();
});

test("the single file downloads, says why when it cannot, and works from file:// on its own", async ({
  page,
}, info) => {
  const site = await serve();
  await player(page, site.url).open();
  await ready(page);
  const link = page.getByRole("link", { name: "Download as one file" });
  const { name, text } = await downloaded(page, link);
  expect(name).toBe("oddsmith.html");
  site.stop();
  await link.click();
  await expect(page.getByRole("alert")).toContainText("connect and try again");

  const file = info.outputPath(name);
  writeFileSync(file, text);
  const fetched = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || fetched.push(request.url()));
  const local = player(page, pathToFileURL(file).href);
  await local.open();
  const code = new URL(await page.evaluate((scenario) => window.oddsmith.link(scenario), coin(3)), local.url).hash;
  await page.evaluate((code) => location.assign(code), code);
  await expect(local.answer).toHaveText("87.5%");
  expect(fetched).toEqual([local.url]);
  await page.reload();
  await expect(local.answer).toHaveText("87.5%");
});

test("the page can be installed, and keeps to its own origin", async ({ app, page, request }) => {
  const origins = new Set();
  page.on("request", (sent) => origins.add(new URL(sent.url()).origin));
  await app.open();
  await ready(page);
  expect([...origins]).toEqual([new URL(app.url).origin]);

  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ start_url: "./", display: "standalone" });
  for (const { src } of manifest.icons) await expect(await request.get(app.url + src)).toBeOK();
  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute("content");
  expect(policy).toContain("default-src 'self'");
  expect(policy).toContain("connect-src 'self' https://api.scryfall.com https://db.ygoprodeck.com;");
  expect(policy.replace(/connect-src[^;]*/, "")).not.toMatch(/https?:|\*|unsafe-inline/);
});
