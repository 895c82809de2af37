import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, player, test } from "./page";
import { downloaded, openShare } from "./samples";
import { DIST, serve } from "./server";

test.use({ serviceWorkers: "allow" });

const ready = (page) => expect(page.locator("#offline")).toHaveText("Ready to use offline.");

/** A copy of the build whose script differs, under the new names that a real build would give it. */
function nextBuild(folder) {
  cpSync(DIST, folder, { recursive: true });
  const script = readdirSync(folder).find((name) => /^oddsmith-.*\.js$/.test(name));
  const edit = (name, change) => writeFileSync(join(folder, name), change(readFileSync(join(folder, name), "utf8")));
  edit(script, (text) => `${text};window.build="next";`);
  renameSync(join(folder, script), join(folder, "oddsmith-next.js"));
  edit("index.html", (text) => text.replaceAll(script, "oddsmith-next.js"));
  edit("sw.js", (text) => text.replaceAll(script, "oddsmith-next.js").replace(/id:"\w+"/, 'id:"next"'));
  return folder;
}

test("after one visit the page works with the server stopped, under any query", async ({ page }) => {
  const site = await serve();
  const app = player(page, site.url);
  await app.open("reroll");
  await ready(page);
  site.stop();
  await page.reload();
  await expect(app.answer).toHaveText("81.1%");
  for (const address of ["?from=qq", "index.html?x=1"]) {
    await page.goto(site.url + address);
    await page.locator('[data-calculator="reroll"]').click();
    await app.box("budget").fill("2561");
    await expect(app.answer).toHaveText("90.0%");
  }
});

test("an update waits to be accepted, mixes no files and keeps the screen", async ({ page, context }, info) => {
  const site = await serve();
  const app = player(page, site.url);
  await app.open("reroll");
  await ready(page);
  site.folder = nextBuild(info.outputPath("next"));
  await page.reload();
  await expect(page.locator(".update")).toBeVisible();
  expect(await page.evaluate(() => window.build)).toBeUndefined();
  const second = player(await context.newPage(), site.url);
  await second.open("reroll");

  await app.box("budget").fill("2561");
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Update" }).click()]);
  await expect(app.answer).toHaveText("90.0%");
  expect(await page.evaluate(() => window.build)).toBe("next");
  await expect(page.locator(".update")).toHaveCount(0);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
  site.stop();
  await second.box("budget").fill("2561");
  await expect(second.answer).toHaveText("90.0%");
  await page.reload();
  await expect(app.answer).toHaveText("90.0%");
});

test("the single file downloads, and works from file:// on its own", async ({ app, page }, info) => {
  await app.open();
  const file = info.outputPath("oddsmith.html");
  writeFileSync(file, (await downloaded(page, page.getByRole("link", { name: "Download as one file" }))).text);
  const fetched = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || fetched.push(request.url()));
  const local = player(page, pathToFileURL(file).href);
  await local.open("reroll");
  await local.box("budget").fill("2561");
  await expect(local.answer).toHaveText("90.0%");
  await expect((await openShare(page, "Picture")).getByRole("img")).toBeVisible();
  expect(fetched).toEqual([local.url]);
  await page.reload();
  await expect(local.answer).toHaveText("90.0%");
});

test("the page can be installed, unfurls, and keeps to its own origin", async ({ app, page, request }) => {
  const origins = new Set();
  page.on("request", (sent) => origins.add(new URL(sent.url()).origin));
  await app.open();
  await ready(page);
  expect([...origins]).toEqual([new URL(app.url).origin]);

  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ start_url: "./", display: "standalone" });
  const meta = (selector) => page.locator(`meta[${selector}]`).getAttribute("content");
  for (const file of [...manifest.icons.map(({ src }) => src), (await meta('property="og:image"')).split("/").at(-1)]) {
    await expect(await request.get(app.url + file)).toBeOK();
  }
  expect(await meta('name="description"')).toContain("Exact odds");
  const policy = await meta('http-equiv="Content-Security-Policy"');
  expect(policy).toContain("default-src 'self'");
  expect(policy).toContain("connect-src 'self' https://api.scryfall.com https://db.ygoprodeck.com;");
  expect(policy.replace(/connect-src[^;]*/, "")).not.toMatch(/https?:|\*|unsafe-inline/);
});
