/** What search engines and chat apps are told of each page: the front door, and one page a game. */

import type { Game, Listing } from "../src/model/preset";
import { readGames, readListings } from "./presets";

export interface About {
  /** The page's file. */
  file: string;
  title: string;
  description: string;
  /** The id of the game that it opens on. */
  game?: string;
}

export const FRONT_DOOR: About = {
  file: "index.html",
  title: "Oddsmith: exact odds for games · 游戏概率精算",
  description:
    "Exact odds for gacha pity, upgrades, gear, rerolls, opening hands and more. Open the link to see the answer, " +
    "then make it yours. 抽卡保底、强化、词条、洗练、起手等的精确概率。打开链接看答案，填上数字算自己的。",
};

/** A card shows about this many before it is cut. */
const MOST_TOPICS = 5;

/** What a game's presets are about, in one language. */
function topicsOf(game: Game, listings: Listing[], language: "en" | "zh"): string[] {
  const own = listings.filter((listing) => listing.game === game.id);
  // Each calculator's first preset leads, so that a game's many banners do not crowd out its gear.
  const leads = own.filter((listing) => own.find(({ calculator }) => calculator === listing.calculator) === listing);
  const chosen = [...new Set([...leads, ...own].map(({ title }) => title[language]))].slice(0, MOST_TOPICS);
  return [...new Set(own.map(({ title }) => title[language]))].filter((title) => chosen.includes(title));
}

export function aboutGames(): About[] {
  const listings = readListings();
  return readGames().map((game) => ({
    file: `${game.id}.html`,
    title: `${game.name.en} odds calculator · ${game.name.zh}概率计算器 | Oddsmith`,
    description:
      `Exact odds for ${game.name.en}: ${topicsOf(game, listings, "en").join("; ")}. ` +
      `${game.name.zh}的精确概率：${topicsOf(game, listings, "zh").join("；")}。`,
    game: game.id,
  }));
}
