/** Amounts of money, and a preset's example packs. */

import type { Pulls, Shop } from "../../generated/pulls";
import { own, same } from "../../model/paths";
import type { Unit } from "../../text/format";
import { language } from "../../text/language";
import type { PullsSetting } from "./scenario";

const SIGNS: Record<string, string> = { USD: "$", CNY: "¥", EUR: "€", GBP: "£", JPY: "JP¥", KRW: "₩" };
const HOME_MONEY = { en: "USD", zh: "CNY" };

/** A sign goes before the number, and any other name after it. There are cents only if some price has them. */
export function moneyUnit(name: string | undefined, prices: number[]): Unit {
  const sign = name && /^[A-Z]{0,3}\p{Sc}$/u.test(name) ? name : own(SIGNS, name?.toUpperCase() ?? "");
  const digits = prices.every(Number.isInteger) ? 0 : 2;
  return sign ? { prefix: sign, digits } : { name, digits };
}

export const shopUnit = ({ money, packs }: Shop): Unit =>
  moneyUnit(
    money,
    packs.map(({ price }) => price),
  );

/** The preset's packs, in each money that it has prices for. */
export function exampleShops({ preset }: PullsSetting): Shop[] {
  const packs = preset?.scenario.shop?.packs ?? [];
  return Object.entries(preset?.extra?.prices ?? {}).map(([money, prices]) => ({
    money,
    packs: packs.map((pack, at) => ({ ...pack, price: prices[at] ?? pack.price })),
  }));
}

export const isExampleShop = (setting: PullsSetting): boolean =>
  exampleShops(setting).some(({ packs }) => same(packs, setting.scenario.shop?.packs));

export function inReadersMoney(setting: PullsSetting): Pulls {
  const shop = exampleShops(setting).find(({ money }) => money === HOME_MONEY[language()]);
  return shop ? { ...setting.scenario, shop } : setting.scenario;
}
