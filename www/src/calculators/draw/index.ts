import { figureNumber } from "../../controls/Figures";
import type { Draw, DrawReport } from "../../generated/draw";
import { CHANCE, formatList, formatNumber, PLAIN } from "../../text/format";
import { words } from "../../text/language";
import type { Calculator, Fact, Luck, Setting } from "../calculator";
import { combosPhrase } from "../cards/combos";
import { unported } from "../unported";
import { Controls } from "./Controls";
import { Details } from "./Details";
import { knobs } from "./knobs";
import { effectPhrase, faults, rules, t } from "./messages";
import { present } from "./present";
import { type Answer, deckSize, MOST, resetRules } from "./scenario";

const m = words({
  size: [(size: number) => `${size} cards`, (size) => `${size} 张`],
  effects: ["Draw cards", "抽滤"],
  games: ["Games I played", "我打了几局"],
  hits: ["Games in which I had it", "其中几局上手"],
  luck: [
    (hits: number, games: number, expected: string, fewer: string, more: string) =>
      `You had it in ${hits} of ${games} games; the average is ${expected}. With this deck, ${fewer} of players have it less often than you did, and ${more} more often.`,
    (hits, games, expected, fewer, more) =>
      `你 ${games} 局里上手了 ${hits} 局，平均是 ${expected} 局。用同一副卡组，${fewer} 的人上手比你少（比你非），${more} 的人上手比你多（比你欧）。`,
  ],
  counted: [
    "The deck is fairly shuffled. Cards that your question cannot tell apart are merged, and every possible hand is weighed by the number of ways to draw it.",
    "假定卡组洗得完全均匀。先把对这个问题没有区别的牌合并，再按每种手牌的组合数加权求和。",
  ],
  sampled: [
    "This question has too many possible hands to count, so games are dealt at random and played out.",
    "这个问题可能的手牌太多，无法逐一计算，因此改为随机发牌模拟。",
  ],
  held: [
    "Every card you have drawn counts as held, played or not. Costs, searches and the opponent are left out.",
    "抽到过的牌都算在手里，不论是否打出。不考虑费用、检索和对手的行动。",
  ],
  choices: [
    "What to put back or take is always chosen for the best chance by your turn, and so is whether to keep, unless you give a rule. A real game also values the cards that this question ignores.",
    "放回哪张、选哪张，都以到指定回合的概率最高为准；没有给出留牌标准时，留不留也是如此。实战中还要考虑这个问题之外的牌。",
  ],
  prizes: [
    "Prizes are set aside unseen after the mulligan, so they do not change what you are likely to draw.",
    "奖赏卡在调度之后背面放置，不改变接下来抽到什么的概率。",
  ],
});

function facts({ scenario, label }: Setting<Draw>): Fact[] {
  const { mulligan, given, cards } = scenario;
  const effects = cards.flatMap(({ name, effect }) => (effect ? `${label(name)} (${effectPhrase(effect)})` : []));
  const all: [string, string | undefined][] = [
    [t.deck, m.size(deckSize(scenario))],
    [t.want, combosPhrase(scenario.want, label)],
    [t.given, given && combosPhrase(given, label)],
    [t.firstTurn, scenario.on_draw ? t.onDraw : t.onPlay],
    [t.mulligan, mulligan ? rules[mulligan.rule] : t.noMulligan],
    [t.keeping, mulligan && (mulligan.keep ? combosPhrase(mulligan.keep, label) : t.best)],
    [m.effects, formatList(effects)],
  ];
  return all.flatMap(([label, text]) => (text ? { label, text } : []));
}

function luck({ scenario }: Answer): Luck<Draw, DrawReport> {
  const { what_if: _, ...question } = scenario;
  const box = { unit: PLAIN, whole: true };
  return {
    inputs: [
      { ...box, label: m.games, limits: [1, MOST.games], initial: scenario.record?.games ?? 10 },
      { ...box, label: m.hits, limits: [0, MOST.games], initial: scenario.record?.hits ?? 5 },
    ],
    ask: ([games = 1, hits = 0]) => ({ ...question, record: { games, hits } }),
    tell([games = 1, hits = 0], report) {
      const { luck } = report.detail;
      const share = (side: "fewer" | "more"): string =>
        figureNumber({ path: `detail.luck.${side}`, value: luck?.[side], unit: CHANCE }, report);
      return m.luck(hits, games, formatNumber(luck?.expected ?? 0, 1), share("fewer"), share("more"));
    },
  };
}

function method({ scenario, report }: Answer): string[] {
  const chooses = scenario.mulligan || scenario.cards.some((card) => card.effect?.looks);
  const lines = [report.method === "exact" ? m.counted : m.sampled, m.held];
  return [...lines, ...(chooses ? [m.choices] : []), ...(scenario.prizes ? [m.prizes] : [])];
}

export const draw: Calculator<Draw, DrawReport> = {
  id: "draw",
  ...unported(["drawn", "hand", "cards.0.count"], Controls, Details, facts),
  knobs,
  present,
  luck,
  method,
  faults,
  resetRules,
};
