import { firefox } from "@playwright/test";
import { onPath } from "./launch";
import { expect, player, test } from "./page";
import { CALCULATORS } from "./samples";

const executablePath = process.env.FIREFOX || onPath("firefox", "firefox-esr");

test("Firefox gives each calculator's answer as Chromium does", async ({ app }) => {
  test.skip(!executablePath && !process.env.CI, "No Firefox on PATH or in FIREFOX");
  // This channel drives an ordinary Firefox, over WebDriver BiDi.
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath, args: [] });
  try {
    // Firefox ESR cannot emulate media features.
    const page = await browser.newPage({ colorScheme: null, contrast: null, forcedColors: null, reducedMotion: null });
    const other = player(page, app.url);
    for (const calculator of CALCULATORS) {
      await Promise.all([app.open(calculator), other.open(calculator)]);
      await expect(other.answer).toHaveText(await app.answer.textContent());
    }
  } finally {
    await browser.close();
  }
});
