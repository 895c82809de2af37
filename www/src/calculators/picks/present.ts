/** The headline, the figures under it, and "How lucky was I?". */

import type { Event, Picks, PicksReport } from "../../generated/picks";
import { getAt } from "../../model/paths";
import { CHANCE, formatEstimate, formatSetting, PLAIN, RATE, type Unit } from "../../text/format";
import { words } from "../../text/language";
import type { Figure, Luck, Presentation } from "../calculator";
import { charts, scoreDigits } from "./charts";
import { ANY_POINTS, USUAL_CONFIDENCE } from "./knobs";
import { exact, type Nouns, nounsOf, units } from "./terms";
import type { PicksAnswered } from "./types";

const t = words({
  inGame: [(game: string, text: string) => `${text} (${game})`, (game, text) => `${game}：${text}`],
  daySentence: [
    (n: Nouns, picks: number, items: number) =>
      `a ${n.day} on average, picking ${picks} of ${items} ${items === 1 ? n.item : n.items} with the best play`,
    (n, picks, items) => `${items} 个${n.items}选 ${picks} 个，按最优打法每${n.day}的期望得分`,
  ],
  beforeRerolls: [(n: Nouns) => `, not yet counting ${n.rerolls}`, (n) => `（尚未计入${n.rerolls}）`],
  chanceSentence: [
    (target: string, tokens: number) => `chance of ${target} points by the end of the event, ${withTokens(tokens)}`,
    (target, tokens) => `${tokens ? `用 ${exact(tokens)} 枚代币` : "不用代币"}，活动结束时达到 ${target} 分的概率`,
  ],
  totalSentence: [
    (tokens: number) => `by the end of the event on average, ${withTokens(tokens)}`,
    (tokens) => `${tokens ? `用 ${exact(tokens)} 枚代币` : "不用代币"}，活动结束时的期望总分`,
  ],
  dayMean: [(n: Nouns) => `Average a ${n.day}`, (n) => `每${n.day}期望`],
  reach: [(target: string) => `Chance of ${target} or more`, (target) => `达到 ${target} 分`],
  low: ["Unlucky 5%", "非酋 5%"],
  median: ["Median", "中位数"],
  high: ["Lucky 5%", "欧皇 5%"],
  oneRound: ["With one round only", "只看一轮"],
  spareTops: ["Top values left unpicked", "剩余最高分"],
  total: ["Average total", "期望总分"],
  free: ["From free picks", "免费所得"],
  tokensFor: [(sure: string) => `To be ${sure} sure`, (sure) => `${sure} 把握需`],
  costFor: ["Cost of that", "需花费"],
  reserve: ["Most to keep back", "最多预留"],
  rewards: ["Worth of rewards", "奖励价值"],
  pieces: ["", "个"],
  yourDay: [(n: Nouns) => `Your points in one ${n.day}`, (n) => `我一${n.day}的得分`],
  yourTotal: ["Your total for the event", "我的活动总分"],
  luck: [
    (share: string, points: string) =>
      `With the best play, ${share} of players score ${points} points or more. The smaller that share, the luckier you were.`,
    (share, points) => `按最优打法，有 ${share} 的玩家能拿到 ${points} 分或更多。这个比例越小，说明你越欧。`,
  ],
});

const withTokens = (tokens: number): string =>
  tokens === 0 ? "without tokens" : `with ${exact(tokens)} ${tokens === 1 ? "token" : "tokens"}`;

function figureOf(report: PicksReport) {
  return (path: string, label: string, unit: Unit): Figure => ({
    path,
    label,
    unit,
    value: getAt(report, path) as number | undefined,
  });
}

function presentDay(answered: PicksAnswered): Omit<Presentation, "charts"> {
  const { scenario, report } = answered;
  const [nouns, figure] = [nounsOf(answered), figureOf(report)];
  const score = { ...units.score, digits: scoreDigits(report.detail.points) };
  const sentence =
    t.daySentence(nouns, scenario.picks, scenario.items) + (report.detail.before_rerolls ? t.beforeRerolls(nouns) : "");
  return {
    headline: { ...figure("mean", t.dayMean(nouns), units.mean), sentence },
    figures: [
      scenario.target === undefined
        ? figure("detail.points.median", t.median, score)
        : figure("chance", t.reach(exact(scenario.target)), CHANCE),
      figure("detail.points.low", t.low, score),
      figure("detail.by_rounds.0", t.oneRound, units.mean),
      scenario.items > scenario.picks
        ? figure("spare_tops", t.spareTops, { name: t.pieces || nouns.items, digits: 2 })
        : figure("detail.points.high", t.high, score),
    ],
  };
}

function presentEvent(answered: PicksAnswered, event: Event): Omit<Presentation, "charts"> {
  const [nouns, figure] = [nounsOf(answered), figureOf(answered.report)];
  const { tokens, target } = event;
  const held = (tokens?.given ?? 0) + (tokens?.bought ?? 0);
  const score = { ...units.score, digits: scoreDigits(answered.report.detail.event?.total) };
  const mean = figure("event.mean", t.total, { ...units.total, digits: 1 });
  const sure = formatSetting(event.confidence ?? USUAL_CONFIDENCE, RATE);
  const aims = target !== undefined;
  const figures = [
    aims && tokens && figure("event.tokens_needed", t.tokensFor(sure), units.tokens),
    aims && tokens && figure("event.cost_needed", t.costFor, { name: nouns.currency }),
    tokens ? figure("event.reserve", t.reserve, units.tokens) : figure("mean", t.dayMean(nouns), units.mean),
    !!event.ladder?.length && figure("event.reward_mean", t.rewards, PLAIN),
    aims && { ...mean, unit: units.total },
    figure("detail.event.total.low", t.low, score),
    figure("detail.event.total.high", t.high, score),
    figure("event.free_mean", t.free, mean.unit),
  ];
  return {
    headline: aims
      ? { ...figure("event.chance", t.reach(exact(target)), CHANCE), sentence: t.chanceSentence(exact(target), held) }
      : { ...mean, sentence: t.totalSentence(held) },
    figures: figures.filter((shown): shown is Figure => !!shown),
  };
}

export function present(answered: PicksAnswered): Presentation {
  const { scenario } = answered;
  const { headline, figures } = scenario.event ? presentEvent(answered, scenario.event) : presentDay(answered);
  const sentence = answered.game ? t.inGame(answered.game, headline.sentence) : headline.sentence;
  return { headline: { ...headline, sentence }, figures, charts: charts(answered) };
}

export function luck(answered: PicksAnswered): Luck<Picks, PicksReport> {
  const { scenario, report } = answered;
  const { event } = scenario;
  const label = event ? t.yourTotal : t.yourDay(nounsOf(answered));
  return {
    inputs: [{ label, unit: units.score, limits: ANY_POINTS, initial: Math.round(report.event?.mean ?? report.mean) }],
    ask: ([target]) => (event ? { ...scenario, event: { ...event, target } } : { ...scenario, target }),
    tell([points = 0], told) {
      const sampled = !!told.margins?.[event ? "event.chance" : "chance"];
      const share = formatEstimate((event ? told.event?.chance : told.chance) ?? 0, CHANCE, sampled);
      return t.luck(share, exact(points));
    },
  };
}
