/** The numeric settings of `pulls`. */

import type { Banner, Pulls } from "../../generated/pulls";
import { setAt } from "../../model/paths";
import { PLAIN, RATE } from "../../text/format";
import { words } from "../../text/language";
import type { Knob } from "../calculator";
import { budgetKnob, confidenceKnob, MOST_BUDGET } from "../tries";
import { bannerName, capitalised, currencyName, topName, tryNames } from "./names";
import { hasPity, itemCount, MOST, type PullsSetting, rest, statesOf, streakOf, usedBanners } from "./scenario";

export const labels = words({
  budget: [(tries: string) => `${tries} you have`, (tries) => `现有${tries}`],
  price: ["Price of one pull", "每抽价格"],
  refund: ["Refund on each pull", "每抽返还"],
  pity: [(top: string) => `Pity: pulls since your last ${top}`, (top) => `已垫抽数（距上次${top}）`],
  made: ["Pulls made on this banner", "本期已抽"],
  rate: ["Base rate", "基础概率"],
  hardPity: ["Hard pity", "硬保底"],
  rampFrom: [(number: string) => `Soft pity${number} from pull`, (number) => `软保底${number}起始抽数`],
  rampStep: [(number: string) => `Soft pity${number} rise per pull`, (number) => `软保底${number}每抽提升`],
  streak: [
    (losses: number) => (losses === 0 ? "Chance it is the featured one" : `After ${losses} lost in a row`),
    (losses) => (losses === 0 ? "不歪的概率" : `连歪 ${losses} 次后`),
  ],
  state: [(number: number) => `Featured chance in state ${number}`, (number) => `状态 ${number} 不歪的概率`],
  guarantee: [(number: number) => `Guarantee ${number} at pull`, (number) => `保底 ${number} 的抽数`],
  copies: ["Copies to get", "要几个"],
  income: ["Pulls you gain before the banner ends", "卡池结束前还能攒几抽"],
  by: ["Deadline, in pulls made in all", "截止时最多累计几抽"],
  goal: [(number: number) => `Goal ${number}`, (number) => `目标 ${number}`],
  of: [(owner: string, label: string) => `${owner}: ${label}`, (owner, label) => `${owner}：${label}`],
});

const SHARE = { unit: RATE, limits: [0, 1], range: [0, 1] } as const;

/** The next of 1, 1.5, 2, 3, … times a power of ten. */
function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(10, value)));
  return power * ([1, 1.5, 2, 3, 4, 5, 6, 8].find((round) => round * power >= value) ?? 10);
}

/** A slider's end: roomy for one copy. It comes from the rules, so it holds still during a drag. */
function roomFor(banner: Banner): number {
  const perTop = banner.hard_pity ?? (banner.ramps?.[0] ? 2.5 * banner.ramps[0].from : 4 / banner.rate);
  const promised = (banner.guarantees ?? []).filter(({ kind, chance = 1 }) => kind !== "arm" && chance === 1);
  return Math.min(perTop * (banner.featured ? 2 : 1), ...promised.map(({ at }) => 1.5 * at));
}

function budgetRange({ banners, plan }: Pulls): number {
  const rooms = plan.map((step) => {
    const [banner, copies] = [banners[step.banner], step.copies * Math.max(1, itemCount(step))];
    const forSet = Math.max(1, Math.log(itemCount(step)));
    return banner ? roomFor(banner) * copies * forSet : 0;
  });
  const room = rooms.reduce((sum, pulls) => sum + pulls, 0);
  return roundUp(Math.min(MOST_BUDGET, room));
}

function count(path: string, label: string, value: number | undefined, least: number, end: number, most: number) {
  return { path, label, value, unit: PLAIN, whole: true, limits: [least, most], range: [least, end] } as Knob<Pulls>;
}

function bannerKnobs(setting: PullsSetting, banner: Banner, path: string): Knob<Pulls>[] {
  const { rate, hard_pity, ramps = [], guarantees = [], start = {} } = banner;
  const pull = (at: string, label: string, value: number | undefined, end = 200): Knob<Pulls> =>
    count(`${path}.${at}`, label, value, 1, Math.max(end, 10), MOST.pity);
  const lastPity = Math.max(1, (hard_pity ?? 100) - 1);
  const lastMade = Math.max(2, ...guarantees.map(({ at }) => at)) - 1;
  const pity = count(`${path}.start.pity`, labels.pity(topName(setting)), start.pity ?? 0, 0, lastPity, MOST.pity);
  const made = count(`${path}.start.pulls`, labels.made, start.pulls ?? 0, 0, lastMade, MOST_BUDGET);
  const rates = setting.preset?.extra?.drops ? ([1e-6, 1] as const) : ([0.001, 0.1] as const);
  const tosses = statesOf(banner).flatMap(([win, loss, third], state): Knob<Pulls>[] => {
    if (streakOf(banner) || !win?.wanted || !loss || loss.wanted || third) return [];
    const at = `${path}.featured.states.${state}`;
    const write = (scenario: Pulls, chance: number): Pulls =>
      setAt(setAt(scenario, `${at}.0.chance`, chance), `${at}.1.chance`, rest(chance));
    return [{ ...SHARE, path: `${at}.0.chance`, label: labels.state(state + 1), value: win.chance, write }];
  });
  return [
    ...(hasPity(banner) || start.pity ? [{ ...pity, key: true }] : []),
    ...(guarantees.length > 0 ? [{ ...made, key: true }] : []),
    { ...SHARE, path: `${path}.rate`, label: labels.rate, value: rate, range: rates, log: true, key: !hasPity(banner) },
    pull("hard_pity", labels.hardPity, hard_pity),
    ...ramps.flatMap(({ from, step }, at): Knob<Pulls>[] => {
      const number = ramps.length > 1 ? ` ${at + 1}` : "";
      return [
        pull(`ramps.${at}.from`, labels.rampFrom(number), from, hard_pity ?? 100),
        { ...SHARE, path: `${path}.ramps.${at}.step`, label: labels.rampStep(number), value: step, range: [0, 0.2] },
      ];
    }),
    ...(streakOf(banner) ?? []).map((value, losses) => ({
      ...SHARE,
      path: `${path}.featured.streak.${losses}`,
      label: labels.streak(losses),
      value,
    })),
    ...tosses,
    ...guarantees.map(({ at }, index) => pull(`guarantees.${index}.at`, labels.guarantee(index + 1), at, 400)),
  ];
}

const ownedBy = (owner: string | false, knobs: Knob<Pulls>[]): Knob<Pulls>[] =>
  owner ? knobs.map((knob) => ({ ...knob, label: labels.of(owner, knob.label) })) : knobs;

export function knobs(setting: PullsSetting): Knob<Pulls>[] {
  const { scenario } = setting;
  const { plan, price, currency = 0, refund = 0 } = scenario;
  const [{ unit, axis }, end, used] = [tryNames(setting), budgetRange(scenario), usedBanners(scenario)];
  const saved = count("currency", currencyName(setting), currency, 0, end * (price ?? 1), MOST.currency);
  return [
    budgetKnob(scenario, labels.budget(axis), unit, end),
    ...(price !== undefined || currency > 0 ? [{ ...saved, key: currency > 0 }] : []),
    confidenceKnob(scenario),
    ...plan.flatMap((step, at) =>
      ownedBy(plan.length > 1 && labels.goal(at + 1), [
        count(`plan.${at}.copies`, labels.copies, step.copies, 1, 10, MOST.copies),
        { ...count(`plan.${at}.income`, labels.income, step.income ?? 0, 0, end, MOST_BUDGET), key: !!step.income },
        { ...count(`plan.${at}.by`, labels.by, step.by, 0, end, MOST_BUDGET), key: true },
      ]),
    ),
    ...used.flatMap(([banner, index]) =>
      ownedBy(
        used.length > 1 && capitalised(bannerName(setting, index)),
        bannerKnobs(setting, banner, `banners.${index}`),
      ),
    ),
    count("price", labels.price, price, 1, 1000, MOST.currency),
    {
      path: "refund",
      label: labels.refund,
      value: refund,
      unit: RATE,
      limits: [0, 0.9],
      range: [0, 0.2],
      key: !!refund,
    },
  ];
}
