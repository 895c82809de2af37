// node --import tsx tests/browser/screenshot.ts OUT.png NAME... [--phone] [--zh] [--dark] [--unfold] [--full]
// A name is a preset, a game, a calculator or "door". Several are laid side by side.
import { chromium } from "@playwright/test";
import { launchOptions } from "./launch";
import { expect, PHONE, player } from "./page";
import { serve } from "./server";

const has = (flag) => process.argv.includes(`--${flag}`);
const [path, ...names] = process.argv.slice(2).filter((word) => !word.startsWith("--"));
const screen = has("phone") ? PHONE : { viewport: { width: 1280, height: 900 } };
const site = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({
  ...screen,
  locale: has("zh") ? "zh-CN" : "en-US",
  colorScheme: has("dark") ? "dark" : "light",
  serviceWorkers: "block",
});
page.on("pageerror", console.error);
page.on("console", (message) => message.type() === "error" && console.log(message.text()));
const app = player(page, site.url);

const pictures = [];
for (const name of names) {
  await (name === "door" ? app.door() : app.open(name)).catch(console.error);
  if (has("unfold")) await app.unfold();
  await expect(page.locator(".chart:empty")).toHaveCount(0);
  pictures.push(await page.screenshot({ fullPage: has("full") || has("unfold") }));
}

const sheet = await browser.newPage({ viewport: { width: 100, height: 100 } });
const images = pictures.map((picture) => `<img src="data:image/png;base64,${picture.toString("base64")}">`);
await sheet.setContent(
  `<body style="margin:0;display:flex;gap:12px;align-items:start;width:max-content;padding:12px;background:#d9d8d3">${images.join("")}`,
);
await sheet.screenshot({ path, fullPage: true });
await browser.close();
site.stop();
