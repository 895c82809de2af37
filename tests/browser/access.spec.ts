import axe from "axe-core";
import { expect, player, test } from "./page";
import { CALCULATORS } from "./samples";

const SCREENS = {
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true },
  desktop: { viewport: { width: 1280, height: 900 } },
};

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  await player(page).expectNoSidewaysScroll();
}

function smallTargets(page) {
  return page.locator("button, select, summary, textarea, input:not(.unseen)").evaluateAll((controls) =>
    controls
      .map((control) => control.closest("label") ?? control)
      .filter((control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44)
      .map((control) => control.outerHTML.slice(0, 120)),
  );
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);

    for (const calculator of CALCULATORS) {
      test(`${calculator}: no serious axe finding and no sideways scroll, in both languages and themes`, async ({
        app,
        page,
      }) => {
        await app.open(calculator);
        await app.unfold();
        for (const _ of ["English", "Chinese"]) {
          for (const colorScheme of ["light", "dark"]) {
            await page.emulateMedia({ colorScheme });
            await expectAccessible(page);
          }
          if (screen === "phone") expect(await smallTargets(page)).toEqual([]);
          await page.locator("#language").click();
        }
      });
    }

    test("the tools and dialogs are accessible too", async ({ app, page }) => {
      await app.open("reroll");
      await page.locator('[data-tool="pin"]').click();
      await app.box("budget").fill("900");
      for (const tool of ["solve", "luck", "simulate", "method", "sweep"]) {
        await page.locator(`[data-tool="${tool}"]`).click();
        await expectAccessible(page);
      }
      await page.getByLabel("Second setting").selectOption({ index: 1 });
      await expect(page.locator(".heat").last()).toHaveText(/\d/, { timeout: 60_000 });
      await expectAccessible(page);
      for (const dialog of ["#open", "#share"]) {
        await page.locator(dialog).click();
        await expectAccessible(page);
        await page.keyboard.press("Escape");
      }
    });
  });
}

for (const calculator of CALCULATORS) {
  test(`${calculator}: the keyboard alone changes the answer, which is announced`, async ({ app, page }) => {
    await app.open();
    async function tabTo(selector) {
      for (let presses = 0; presses < 200; presses++) {
        if (await page.evaluate((selector) => document.activeElement.matches(selector), selector)) return;
        await page.keyboard.press("Tab");
      }
      throw new Error(`Tab never reaches ${selector}`);
    }
    await tabTo(`[data-calculator="${calculator}"]`);
    await page.keyboard.press("Enter");
    await app.settled();
    const before = await app.answer.textContent();
    await tabTo('input[type="range"]');
    await page.keyboard.press(
      (await page.evaluate(() => document.activeElement.value === document.activeElement.min)) ? "End" : "Home",
    );
    await expect(app.answer).not.toHaveText(before);
    await app.settled();
    await expect(page.locator("#announcer")).toContainText(await app.answer.textContent());
    await tabTo('[data-tool="method"]');
    await page.keyboard.press("Space");
    await expect(page.locator("#tool")).toBeVisible();
  });
}
