/** Banners and goals in the game's own words. */

import type { Step } from "../../generated/pulls";
import { PLAIN, type Unit } from "../../text/format";
import { local, words } from "../../text/language";
import type { TryNames } from "../tries";
import { extraOf, itemCount, type PullsSetting } from "./scenario";

const t = words({
  pulls: [
    { unit: { name: "pulls", singular: "pull" } as Unit, axis: "Pulls" },
    { unit: { name: "抽" }, axis: "抽数" },
  ],
  tries: [
    { unit: { name: "tries", singular: "try" } as Unit, axis: "Tries" },
    { unit: { name: "次" }, axis: "次数" },
  ],
  top: ["top item", "出货"],
  currency: ["gems", "钻石"],
  item: ["wanted item", "目标"],
  banner: [(number: number) => `banner ${number} item`, (number) => `卡池 ${number} 目标`],
  copies: [(count: number) => `${count} ${count === 1 ? "copy" : "copies"}`, (count) => `${count} 个`],
  ranked: [
    (rank: string, name: string) => `${/^[AEFHILMNORSX][A-Z\d]/.test(rank) ? "an" : "a"} ${rank} ${name}`,
    (rank, name) => `${rank.replace(/^\d+(?=\p{Script=Han})/u, "$& ")}${name}`,
  ],
  counted: [
    (count: number, name: string) => (count === 1 ? `the ${name}` : `${count} copies of the ${name}`),
    (count, name) => (count === 1 ? name : `${count} 个${name}`),
  ],
  set: [
    (count: number) => (count === 2 ? "both wanted items" : `all ${count} wanted items`),
    (count) => `全部 ${count} 种目标`,
  ],
  each: [(set: string, count: number) => `${set}, ${count} of each`, (set, count) => `${set}各 ${count} 个`],
  owned: [(goal: string, rank: string) => `${goal} (from ${rank})`, (goal, rank) => `${goal}（已有 ${rank}）`],
});

export const tryNames = ({ preset }: PullsSetting): TryNames => (preset?.extra?.drops ? t.tries : t.pulls);

export const topName = ({ preset }: PullsSetting): string => (preset?.extra?.top ? local(preset.extra.top) : t.top);

export const currencyName = ({ preset }: PullsSetting): string =>
  preset?.extra?.currency ? local(preset.extra.currency) : t.currency;

export const currencyUnit = (setting: PullsSetting): Unit => ({ ...PLAIN, name: currencyName(setting), digits: 0 });

/** A banner goes by what it gives: "character", "光锥". */
export function bannerName({ scenario, label }: PullsSetting, index: number): string {
  const name = scenario.banners[index]?.name;
  if (name !== undefined) return label(name);
  return scenario.banners.length === 1 ? t.item : t.banner(index + 1);
}

/** "C2" for three copies, where the game has such a name. */
export function rankName(setting: PullsSetting, banner: number, copies: number): string | undefined {
  const { ranks } = extraOf(setting, banner);
  return ranks && copies <= ranks.count ? local(ranks).replace("#", String(copies - 1 + ranks.first)) : undefined;
}

export const copiesName = (copies: number): string => t.copies(copies);

/** A `short` name is the rank alone, where there is one. */
export function goalName(setting: PullsSetting, step: Step, short = false): string {
  const { banner, copies, owned = 0, items = [] } = step;
  if (itemCount(step) > 1) {
    const wanted = itemCount({ ...step, items: items.filter((item) => item.copies !== 0) });
    const alike = items.every((item) => !item.copies || item.copies === copies);
    return copies > 1 && alike ? t.each(t.set(wanted), copies) : t.set(wanted);
  }
  const name = bannerName(setting, banner);
  const rank = items.length === 0 ? rankName(setting, banner, owned + copies) : undefined;
  if (rank === undefined) return t.counted(items[0]?.copies ?? copies, name);
  if (short) return rank;
  const held = owned > 0 && rankName(setting, banner, owned);
  return held ? t.owned(t.ranked(rank, name), held) : t.ranked(rank, name);
}
