/**
 * `cargo xtask previews` draws the picture of each game's preview card into www/static. The pictures are
 * kept in the repository, since drawing them takes a browser and a Chinese font. A game without one
 * unfurls with the site's.
 */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import type { Game } from "../src/model/preset";
import { escapeText } from "./html";
import { readGames } from "./presets";

const STATIC = join(import.meta.dirname, "../static");
/** The shape that chat apps and forums show whole. */
const CARD = { width: 800, height: 420 };

const icon = readFileSync(join(STATIC, "icon.svg"), "utf8");

function card({ name, colour }: Game): string {
  const names = [...new Set([name.en, name.zh])];
  return `<body style="margin: 0; height: 100vh; display: grid; grid-template-rows: 1fr auto; text-align: center;
      font-family: 'Noto Sans CJK SC', sans-serif">
    <div style="display: grid; place-content: center; padding: 0 40px; background: ${colour}; color: white;
      font-size: 58px; font-weight: bold; line-height: 1.3">${names.map(escapeText).join("<br>")}</div>
    <div style="display: flex; gap: 18px; justify-content: center; align-items: center; height: 104px; color: #1c2030;
      font-size: 30px"><span style="width: 56px; height: 56px">${icon}</span><b>Oddsmith</b> Exact odds · 精确概率</div>
  </body>`;
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: CARD });
for (const game of readGames()) {
  await page.setContent(card(game));
  await page.screenshot({ path: join(STATIC, `preview-${game.id}.png`) });
}
await browser.close();
