import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { buildWith, IS_RELEASE } from "./builds";
import { firstLoadBytes } from "./first-load";
import { expect, player, test } from "./page";
import { CALCULATORS, casesOf } from "./samples";
import { DIST, serve } from "./server";

const FIRST_LOAD_BYTES = 250_000;
const needsRelease = () => test.skip(!IS_RELEASE, "Only a release build is split and small");

const linkTo = (page, scenario) => page.evaluate((scenario) => window.oddsmith.link(scenario), scenario);
const hasCases = (calculator, kind) => existsSync(`tests/cases/${calculator}/${kind}.json`);

test.describe("parts", () => {
  for (const calculator of CALCULATORS) {
    test(`${calculator}: every case and preset runs on the base and its own parts alone`, async ({ app, page }) => {
      needsRelease();
      await app.open();
      const presets = await page.evaluate(() => window.oddsmith.presets());
      const own = presets.filter(({ scenario }) => calculator in scenario);
      const link = await linkTo(page, own[0].scenario);
      await page.goto("about:blank");
      const parts = new Set();
      page.on("request", (request) => parts.add(/([\w-]+)-part\.wasm$/.exec(request.url())?.[1]));
      await page.goto(link);
      await app.settled();

      const cases = ["worked", "faults"].filter((kind) => hasCases(calculator, kind));
      for (const { id, name, scenario } of [...own, ...cases.flatMap((kind) => casesOf(calculator, kind))]) {
        expect((await app.evaluate(scenario)).error, id ?? name).toBeUndefined();
      }
      for (const { name, scenario, code } of casesOf(calculator, "refusals")) {
        expect((await app.evaluate(scenario)).error.code, name).toBe(code);
      }
      expect(parts).toContain(calculator);
      expect([undefined, calculator, `${calculator}-rest`, "rest"]).toEqual(expect.arrayContaining([...parts]));
    });
  }

  test("the front door and every calculator answer within 250 KB gzipped", async ({ app, page, browser }) => {
    needsRelease();
    await app.open();
    expect.soft(await firstLoadBytes(browser, app.url), "the front door").toBeLessThanOrEqual(FIRST_LOAD_BYTES);
    const presets = await page.evaluate(() => window.oddsmith.presets());
    for (const calculator of CALCULATORS) {
      const link = await linkTo(page, presets.find(({ scenario }) => calculator in scenario).scenario);
      expect.soft(await firstLoadBytes(browser, link), calculator).toBeLessThanOrEqual(FIRST_LOAD_BYTES);
    }
  });
});

test.describe("a file that does not arrive whole", () => {
  const WASM = /^oddsmith-\w+\.wasm$/;
  const ENTRY = /^oddsmith-\w+\.js$/;
  const lost = () => undefined;
  const cut = (body) => body.subarray(0, body.length >> 1);
  const altered = (body) => Buffer.concat([body.subarray(0, -1), Buffer.of(body.at(-1) ^ 1)]);

  for (const [what, file, damage, cause] of [
    ["a cut wasm", WASM, cut, "arrived damaged"],
    ["a wasm with one wrong bit", WASM, altered, "arrived damaged"],
    ["a lost wasm", WASM, lost, "did not load"],
    ["a cut part", /-part\.wasm$/, cut, "arrived damaged"],
    ["a lost script", ENTRY, lost, "did not load"],
    ["a cut script", ENTRY, cut, "did not load"],
    ["lost modules", /^chunk-/, lost, "did not load"],
  ]) {
    test(`${what} is named as the cause, and trying again mends it`, async ({ page }) => {
      if (what === "a cut part") needsRelease();
      // The browser keeps what it is sent, so a plain reload would not get past a bad copy.
      const site = await serve(DIST, { "Cache-Control": "max-age=3600" });
      site.tamper = (name, body) => (file.test(name) ? damage(body) : body);
      await page.goto(site.url);
      await expect(page.getByRole("alert")).toContainText(cause);
      await expect(page.getByRole("alert")).not.toContainText(/WebAssembly|browser/);
      site.tamper = (_, body) => body;
      await page.getByRole("button", { name: "Try again" }).click();
      await expect(player(page, site.url).answer).toHaveText(/\d/);
      site.stop();
    });
  }
});

test("an old browser, and the site opened from a folder, are told what to do", async ({ page, site }) => {
  await page.goto(pathToFileURL(`${DIST}/index.html`).href);
  await expect(page.getByRole("alert")).toContainText("open oddsmith.html");
  await page.addInitScript(() => delete Element.prototype.replaceChildren);
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("too old");
});

test("a release build refuses what the oldest browsers lack", () => {
  needsRelease();
  const tooNew = { "src/main.tsx": (text) => `${text}\nconsole.log(location.hash.split("").at(-1));` };
  expect(() => buildWith(test.info().outputPath(), tooNew)).toThrow(/uses "\.at\(-", which is too new/);
});
