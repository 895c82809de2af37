// node --import tsx tests/browser/screenshot.ts OUT.png CALCULATOR [PRESET] [--phone] [--zh] [--dark] [--unfold]
import { chromium } from "@playwright/test";
import { launchOptions } from "./launch";
import { PHONE, player } from "./page";
import { serve } from "./server";

const has = (flag) => process.argv.includes(`--${flag}`);
const [path, calculator, preset] = process.argv.slice(2).filter((word) => !word.startsWith("--"));
const site = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({
  ...(has("phone") ? PHONE : { viewport: { width: 1280, height: 900 } }),
  locale: has("zh") ? "zh-CN" : "en-US",
  colorScheme: has("dark") ? "dark" : "light",
});
page.on("pageerror", console.error);
page.on("console", (message) => console.log(message.text()));
const app = player(page, site.url);
try {
  await app.open(calculator, preset);
  if (has("unfold")) await app.unfold();
} finally {
  await page.waitForTimeout(400);
  await page.screenshot({ path, fullPage: true });
  await browser.close();
  site.stop();
}
