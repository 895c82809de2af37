/** The game's own words, and the units that figures carry. */

import { formatNumber, formatSetting, PLAIN, type Unit } from "../../text/format";
import { local, words } from "../../text/language";
import type { Noun, PicksSetting } from "./scenario";

export type Nouns = Record<Noun, string>;

const usual = words<Nouns>({
  item: ["item", "物品"],
  items: ["items", "物品"],
  reroll: ["reroll", "重抽"],
  rerolls: ["rerolls", "重抽"],
  known: ["bonus item", "加分物品"],
  currency: ["coins", "货币"],
  coin: ["coin", "单位货币"],
  day: ["day", "天"],
});

export function nounsOf({ preset }: Pick<PicksSetting, "preset">): Nouns {
  const own = Object.entries(preset?.extra?.words ?? {}).map(([noun, text]) => [noun, local(text)]);
  return { ...usual, ...Object.fromEntries(own) };
}

export const units = words<Record<"score" | "mean" | "total" | "tokens" | "days", Unit>>({
  /** A result, which may be whole or not. */
  score: [{ name: "points", singular: "point" }, { name: "分" }],
  mean: [
    { name: "points", digits: 2 },
    { name: "分", digits: 2 },
  ],
  total: [
    { name: "points", digits: 0 },
    { name: "分", digits: 0 },
  ],
  tokens: [
    { name: "tokens", singular: "token", digits: 0 },
    { name: "枚", digits: 0 },
  ],
  days: [{ name: "days", singular: "day" }, { name: "天" }],
});

/** A value or a setting, in full. */
export const exact = (value: number): string => formatSetting(value, PLAIN);

/** Means of rival moves often differ only in the third decimal. */
export const fine = (mean: number): string => formatNumber(mean, 3);

/** 1, 2, … count. */
export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
