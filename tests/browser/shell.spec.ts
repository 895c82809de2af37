import { expect, PHONE, player, test } from "./page";
import { CALCULATORS, casesOf, workedCase } from "./samples";

const runes = workedCase("reroll", "Six identical stones").scenario;

test("bad text is marked at its field and stays as typed, under the last good answer", async ({ app, page }) => {
  await app.openScenario(runes);
  await app.box("budget").fill("lots");
  await app.box("budget").blur();
  await expect(app.field("budget").getByRole("alert")).toHaveText("That is not a number.");
  await expect(page.locator(".workbench")).toHaveClass(/outdated/);
  await expect(app.answer).toHaveText("81.1%");
  await page.locator("#language").click();
  await expect(app.field("budget").getByRole("alert")).toHaveText("这不是数字。");
  await expect(app.box("budget")).toHaveValue("lots");
  await app.box("budget").fill("２，５６１");
  await expect(app.answer).toHaveText("90.0%");
  await expect(page.locator(".workbench")).not.toHaveClass(/outdated/);
});

test("a refusal shows at its field, opening the fold that hides it", async ({ app }) => {
  await app.openScenario({ reroll: { ...runes.reroll, offers: [{ count: 5, chance: 0.9 }] } });
  await expect(app.field("offers").getByRole("alert")).toHaveText("These chances add up to 90%, not 100%.");
  await expect(app.field("offers").getByRole("alert")).toBeVisible();
});

test("every refusal case that a link can carry shows at a field", async ({ app, page }) => {
  // These are refused as they are read, so no link holds them.
  const unreadable = ["A misspelt field", "A negative count"];
  for (const { name, scenario } of CALCULATORS.flatMap((key) => casesOf(key, "refusals"))) {
    if (unreadable.includes(name)) continue;
    await app.openScenario(scenario);
    await expect(page.locator("[data-path] > .problem"), name).toBeVisible();
  }
});

test("Back undoes a change, and a whole drag is one change", async ({ app, page }) => {
  await app.open("reroll");
  const before = await app.current();
  const box = await app.slider("budget").boundingBox();
  await page.mouse.move(box.x + box.width * 0.5, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.9, box.y + box.height / 2, { steps: 12 });
  await page.mouse.up();
  const after = await app.current();
  expect(after.reroll.budget).toBeGreaterThan(before.reroll.budget);
  await page.goBack();
  await expect.poll(app.current).toEqual(before);
  await page.goForward();
  await expect.poll(app.current).toEqual(after);
});

test("a look at another calculator loses nothing", async ({ app, page }) => {
  await app.open("reroll");
  await app.box("budget").fill("777");
  await page.locator('[data-calculator="draw"]').click();
  await page.locator('[data-calculator="reroll"]').click();
  await expect(app.box("budget")).toHaveValue("777");
});

test("a changed rule is marked and can be reset", async ({ app, page }) => {
  await app.open("reroll");
  await app.box("budget").fill("777");
  await app.box("pity.0.within").fill("3");
  await expect(app.field("pity.0.within").getByRole("button", { name: /^Changed/ })).toBeVisible();
  await page.getByRole("button", { name: "Reset rules" }).click();
  await expect(app.box("pity.0.within")).toHaveValue("10");
  await expect(app.box("budget")).toHaveValue("777");
});

test("the language follows the browser until the reader chooses", async ({ browser, site }) => {
  const page = await browser.newPage({ locale: "zh-TW" });
  await player(page, site.url).open();
  await expect(page.locator("#share")).toHaveText("分享");
  await page.locator("#language").click();
  await page.reload();
  await expect(page.locator("#share")).toHaveText("Share");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("a chart answers the pointer and the arrow keys, and has a table", async ({ app, page }) => {
  await app.openScenario(runes);
  const chart = page.locator(".lead .chart");
  await chart.hover();
  const hovered = await page.locator(".readout").textContent();
  expect(hovered).toMatch(/\d%/);
  await chart.press("ArrowRight");
  await expect(page.locator(".readout")).not.toHaveText(hovered);
  await page.locator(".lead").getByRole("radio", { name: "Table" }).check();
  expect(await page.locator(".lead tbody tr").count()).toBeGreaterThan(20);
});

test("a browser without wasm gets a plain message", async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(app.url);
  await expect(page.getByRole("alert")).toContainText("cannot run WebAssembly");
});

test("after a panic in the worker the page answers again, with the input intact", async ({ app, page }) => {
  await app.openScenario(runes);
  const [worker] = page.workers();
  // A panic reaches the worker as a trap thrown out of a call into the wasm.
  await worker.evaluate(`performance.now = () => { throw new WebAssembly.RuntimeError("unreachable"); }; 0`);
  await app.box("budget").fill("2561");
  await expect(app.answer).toHaveText("90.0%");
  await expect(app.box("budget")).toHaveValue("2561");
  expect(page.workers()).not.toContain(worker);
});

for (const calculator of CALCULATORS) {
  test(`${calculator}: every worked case opens from a link with no preset`, async ({ app, page }) => {
    await app.open();
    for (const { name, scenario } of casesOf(calculator)) {
      await page.goto(await page.evaluate((scenario) => window.oddsmith.link(scenario), scenario));
      await expect.poll(app.current).toEqual(scenario);
      await app.settled();
      await app.unfold();
      await expect(app.answer, name).toHaveText(/\d/);
      await expect(page.locator(".problem"), name).toHaveCount(0);
    }
  });

  test(`${calculator}: every preset draws in both languages, without NaN or a missing word`, async ({ app, page }) => {
    await app.open(calculator);
    for (const preset of await page
      .locator("#preset option")
      .evaluateAll((options) => options.map(({ value }) => value))) {
      await page.locator("#preset").selectOption(preset);
      await app.settled();
      await app.unfold();
      for (const _ of ["one language", "the other"]) {
        await expect(app.answer, preset).toHaveText(/\d/);
        await expect(page.locator(".problem, .changed"), preset).toHaveCount(0);
        expect(await page.locator("main").innerHTML(), preset).not.toMatch(/NaN|undefined|Infinity|\[object/);
        await page.locator("#language").click();
      }
    }
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the answer and Share stay pinned while the controls scroll", async ({ app, page }) => {
    await app.open("reroll");
    await app.slider("pity.1.within").evaluate((slider) => slider.scrollIntoView({ block: "center" }));
    await expect(page.locator(".pinned #answer")).toBeInViewport();
    await page.locator(".pinned").getByRole("button", { name: "Share" }).tap();
    await expect(page.getByRole("dialog")).toBeVisible();
  });

  test("what is out of view waits during a drag, and catches up when seen or released", async ({ app, page }) => {
    await page.setViewportSize({ width: 390, height: 400 });
    await app.open("reroll");
    const chart = page.locator(".lead .chart");
    const slider = app.slider("budget");
    const dragOutOfSight = async (share) => {
      await slider.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 100));
      await expect(chart).not.toBeInViewport();
      const [answer, drawn] = [await app.answer.textContent(), await chart.textContent()];
      const box = await slider.boundingBox();
      await page.mouse.move(box.x + box.width * share, box.y + box.height / 2);
      await page.mouse.down();
      await expect(app.answer).not.toHaveText(answer);
      await expect(chart).toHaveText(drawn);
    };
    await dragOutOfSight(0.2);
    await page.mouse.up();
    await expect(chart).toContainText(await app.answer.textContent());
    await dragOutOfSight(0.6);
    await chart.evaluate((element) => element.scrollIntoView());
    await expect(chart).toContainText(await app.answer.textContent());
    await page.mouse.up();
  });

  test("scrolling across a slider leaves it, and sliding along it moves it", async ({ app, page }) => {
    await app.open("reroll");
    const devtools = await page.context().newCDPSession(page);
    async function swipe(across, down) {
      await app.slider("budget").evaluate((slider) => slider.scrollIntoView({ block: "center" }));
      const box = await app.slider("budget").boundingBox();
      const touch = (type, share) =>
        devtools.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: [{ x: box.x + box.width * 0.7 + across * share, y: box.y + box.height / 2 + down * share }],
        });
      await touch("touchStart", 0);
      for (const share of [0.02, 0.2, 0.5, 1]) await touch("touchMove", share);
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      return (await app.current()).reroll.budget;
    }
    const { budget } = (await app.current()).reroll;
    expect(await swipe(6, -120)).toBe(budget);
    await page.waitForTimeout(500);
    expect(await swipe(70, 3)).toBeGreaterThan(budget);
  });
});
