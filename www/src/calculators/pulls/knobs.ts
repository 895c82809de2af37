/** The numeric settings of `pulls`. */

import type { Banner, Pulls } from "../../generated/pulls";
import { knobsOf, roundUp } from "../../model/knob";
import { type Path, setAt } from "../../model/paths";
import { capitalised, RATE } from "../../text/format";
import { words } from "../../text/language";
import type { Knob } from "../calculator";
import { budgetKnob, confidenceKnob, MOST_BUDGET } from "../tries";
import { bannerName, currencyName, rankName, topName, tryNames } from "./names";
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
  on: [(phrase: string, owner: string) => `${phrase} (${owner})`, (phrase, owner) => `${owner}${phrase}`],
  of: [(owner: string, label: string) => `${owner}: ${label}`, (owner, label) => `${owner}：${label}`],
});

/** How each reads in the answer's sentence. */
const phrases = words({
  pity: [(pulls: string) => `from pity ${pulls}`, (pulls) => `已垫 ${pulls} 抽`],
  made: [(pulls: string) => `with ${pulls} made already`, (pulls) => `本期已抽 ${pulls} 抽`],
  rate: [(rate: string) => `at a rate of ${rate}`, (rate) => `基础概率 ${rate}`],
  counting: [(count: string, name: string) => `counting ${count} ${name}`, (count, name) => `含 ${count} ${name}`],
  income: [(pulls: string) => `with ${pulls} still to come`, (pulls) => `含之后攒的 ${pulls} 抽`],
  by: [(pulls: string) => `by pull ${pulls}`, (pulls) => `限 ${pulls} 抽内`],
  refund: [(share: string) => `with ${share} refunded`, (share) => `每抽返还 ${share}`],
});

const SHARE = [0, 1] as const;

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

function bannerKnobs(setting: PullsSetting, banner: Banner, index: number): Knob<Pulls>[] {
  const knob = knobsOf(setting.scenario);
  const path = `banners.${index}` as const;
  const { hard_pity, ramps = [], guarantees = [], start = {} } = banner;
  const pull = (at: Path<Pulls>, label: string, end = 200): Knob<Pulls> =>
    knob(at, label, [1, MOST.pity], { range: [1, Math.max(end, 10)] });
  const pity = knob(`${path}.start.pity`, labels.pity(topName(setting)), [0, MOST.pity], {
    range: [0, Math.max(1, (hard_pity ?? 100) - 1)],
    usual: 0,
    phrase: phrases.pity,
  });
  const made = knob(`${path}.start.pulls`, labels.made, [0, MOST_BUDGET], {
    range: [0, Math.max(2, ...guarantees.map(({ at }) => at)) - 1],
    usual: 0,
    phrase: phrases.made,
  });
  const rate = knob(`${path}.rate`, labels.rate, SHARE, {
    unit: RATE,
    range: setting.preset?.extra?.drops ? [1e-6, 1] : [0.001, 0.1],
    log: true,
    phrase: phrases.rate,
  });
  const tosses = statesOf(banner).flatMap(([win, loss, third], state): Knob<Pulls>[] => {
    if (streakOf(banner) || !win?.wanted || !loss || loss.wanted || third) return [];
    const at = `${path}.featured.states.${state}` as const;
    const write = (scenario: Pulls, chance: number): Pulls =>
      setAt(setAt(scenario, `${at}.0.chance`, chance), `${at}.1.chance`, rest(chance));
    return [knob(`${at}.0.chance`, labels.state(state + 1), SHARE, { unit: RATE, write })];
  });
  return [
    ...(hasPity(banner) || start.pity ? [pity] : []),
    ...(guarantees.length > 0 ? [made] : []),
    rate,
    pull(`${path}.hard_pity`, labels.hardPity),
    ...ramps.flatMap((_, at) => {
      const number = ramps.length > 1 ? ` ${at + 1}` : "";
      return [
        pull(`${path}.ramps.${at}.from`, labels.rampFrom(number), hard_pity ?? 100),
        knob(`${path}.ramps.${at}.step`, labels.rampStep(number), SHARE, { unit: RATE, range: [0, 0.2] }),
      ];
    }),
    ...(streakOf(banner) ?? []).map((_, losses) =>
      knob(`${path}.featured.streak.${losses}`, labels.streak(losses), SHARE, { unit: RATE }),
    ),
    ...tosses,
    ...guarantees.map((_, at) => pull(`${path}.guarantees.${at}.at`, labels.guarantee(at + 1), 400)),
  ];
}

/** Among several goals or banners, a knob says whose it is. */
function ownedBy(owner: string | false, knobs: Knob<Pulls>[]): Knob<Pulls>[] {
  if (!owner) return knobs;
  return knobs.map(({ label, phrase, ...knob }) => ({
    ...knob,
    label: labels.of(capitalised(owner), label),
    phrase: phrase && ((text, value) => labels.on(phrase(text, value), owner)),
  }));
}

export function knobs(setting: PullsSetting): Knob<Pulls>[] {
  const { scenario } = setting;
  const knob = knobsOf(scenario);
  const { plan, price, currency = 0 } = scenario;
  const { unit, axis } = tryNames(setting);
  const end = budgetRange(scenario);
  const used = usedBanners(scenario);
  const saved = knob("currency", capitalised(currencyName(setting)), [0, MOST.currency], {
    range: [0, end * (price ?? 1)],
    usual: 0,
    phrase: (text) => phrases.counting(text, currencyName(setting)),
  });
  const ofGoals = plan.flatMap(({ banner, owned = 0 }, at) =>
    ownedBy(plan.length > 1 && labels.goal(at + 1), [
      knob(`plan.${at}.copies`, labels.copies, [1, MOST.copies], {
        range: [1, 10],
        role: "goal",
        name: (copies) => rankName(setting, banner, owned + copies),
      }),
      knob(`plan.${at}.income`, labels.income, [0, MOST_BUDGET], { range: [0, end], usual: 0, phrase: phrases.income }),
      knob(`plan.${at}.by`, labels.by, [0, MOST_BUDGET], { range: [0, end], phrase: phrases.by }),
    ]),
  );
  return [
    budgetKnob(scenario, labels.budget(axis), unit, end),
    ...(price !== undefined || currency > 0 ? [saved] : []),
    confidenceKnob(scenario),
    ...ofGoals,
    ...used.flatMap(([banner, index]) =>
      ownedBy(used.length > 1 && bannerName(setting, index), bannerKnobs(setting, banner, index)),
    ),
    knob("price", labels.price, [1, MOST.currency], { range: [1, 1000], role: "listed" }),
    knob("refund", labels.refund, [0, 0.9], { unit: RATE, range: [0, 0.2], usual: 0, phrase: phrases.refund }),
  ];
}
