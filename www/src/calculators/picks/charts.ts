import type { Chart, Point, Series } from "../../charts/chart";
import type { Shape, SpendingCurve, TokenRow } from "../../generated/picks";
import { CHANCE, capitalised, formatEstimate, formatList, PLAIN, type Unit } from "../../text/format";
import { words } from "../../text/language";
import { type Nouns, nounsOf, units, upTo } from "./names";
import type { PicksAnswered } from "./scenario";

const t = words({
  points: ["Points", "分数"],
  chance: ["Chance", "概率"],
  exactly: ["Exactly", "分布"],
  atLeast: ["At least", "累计"],
  day: [(n: Nouns) => `Points in one ${n.day}`, (n) => `一${n.day}的得分`],
  total: ["Points at the end of the event", "活动总分"],
  orMore: [(title: string) => `${title}: this many or more`, (title) => `${title}不低于某分的概率`],
  rounded: [
    "The values were rounded to draw this; the average is exact.",
    "为了作图，分值已取近似；期望值仍是精确的。",
  ],
  ranks: [(places: string) => `Sum of places ${places} on one board`, (places) => `一轮中第 ${places} 高的分值之和`],
  rank: [(place: string) => `Value in place ${place} on one board`, (place) => `一轮中第 ${place} 高的分值`],
  tops: [
    (n: Nouns) => `${capitalised(n.items)} that show the top value in one ${n.day}`,
    (n) => `一${n.day}中出现过最高分的${n.items}数`,
  ],
  tokens: ["Tokens, given and bought", "代币总数（含赠送）"],
  byTokens: ["Total points by tokens", "代币数与总分"],
  mean: ["Average", "期望"],
  low: ["If unlucky (1 in 20)", "运气差（后 5%）"],
  high: ["If lucky (1 in 20)", "运气好（前 5%）"],
  reach: ["Reaching the target", "达到目标的概率"],
  rewards: ["Rewards", "奖励"],
  rewardsBy: ["Worth of the rewards by spending", "花费与奖励价值"],
  spent: [(n: Nouns) => `${capitalised(n.currency)} spent`, (n) => `花费的${n.currency}`],
  worth: ["Worth", "价值"],
  returns: ["Return", "性价比"],
  oneMore: [(n: Nouns) => `Worth of one more ${n.coin}`, (n) => `再花一${n.coin}的价值`],
  bar: ["Your bar", "我的底线"],
  stop: ["Stop here", "到此收手"],
});

/** A chart leaves out the ends that are too low to see. */
const VISIBLE = 2e-4;

/** The stretch of `ys` over which `chances` can be seen. */
function visible(xs: number[], ys: number[], chances = ys): Point[] {
  const seen = xs.filter((_, at) => (chances[at] ?? 0) >= VISIBLE);
  const points = xs.map((x, at): Point => [x, ys[at] ?? 0]);
  return seen.length < 2 ? points : points.filter(([x]) => x >= Math.min(...seen) && x <= Math.max(...seen));
}

function distribution(id: string, title: string, shape: Shape | undefined, sampled = false): Chart[] {
  if (!shape) return [];
  const { points, chances, at_least } = shape;
  const common = {
    card: id,
    x: { label: t.points, unit: { ...units.score, digits: scoreDigits(shape) }, whole: scoreDigits(shape) === 0 },
    y: { label: t.chance, unit: CHANCE },
    caption: shape.rounded ? t.rounded : undefined,
    sampled,
  };
  const bars = (ys: number[]): Series[] => [{ name: t.chance, style: "bars", points: visible(points, ys, chances) }];
  return [
    { ...common, id, title, tab: t.exactly, series: bars(chances) },
    { ...common, id: `${id}-at-least`, title: t.orMore(title), tab: t.atLeast, series: bars(at_least) },
  ];
}

/** Decimals for a result: none where every result is whole. */
export const scoreDigits = (shape: Shape | undefined): number =>
  !shape || shape.points.every((points) => Math.abs(points - Math.round(points)) < 1e-6) ? 0 : 2;

const totalsAreSampled = ({ report }: PicksAnswered): boolean => !!report.margins?.["detail.event.total.median"];

function spendingCharts(answered: PicksAnswered, { rows, stop }: SpendingCurve): Chart[] {
  const { scenario, report } = answered;
  const { given = 0, bought = 0, cost = 0 } = scenario.event?.tokens ?? {};
  const nouns = nounsOf(answered);
  const sampled = totalsAreSampled(answered);
  const line = (name: string, x: "tokens" | "cost", y: keyof TokenRow, reference = false): Series => ({
    name,
    reference,
    points: rows.flatMap((row): Point[] =>
      row[y] === undefined || (x === "cost" && row.tokens < given) ? [] : [[row[x], row[y]]],
    ),
  });
  const mark = (x: number, y: number | undefined, unit: Unit): NonNullable<Chart["marks"]> =>
    y === undefined ? [] : [{ x, y, label: formatEstimate(y, unit, sampled) }];
  const byTokens = { card: "spending", sampled, x: { label: t.tokens, unit: units.tokens, whole: true } };
  const byCost = { card: "rewards", sampled, x: { label: t.spent(nouns), unit: { name: nouns.currency } } };
  const slopes = line(t.worth, "cost", "slope");
  const bar = slopes.points.map(([x]): Point => [x, scenario.event?.break_even ?? 0]);
  const chance: Chart = {
    ...byTokens,
    id: "target",
    title: t.reach,
    tab: t.chance,
    y: { label: t.chance, unit: CHANCE, max: 1 },
    series: [{ ...line(t.chance, "tokens", "chance"), style: "area" }],
    marks: mark(given + bought, report.event?.chance, CHANCE),
  };
  const points: Chart = {
    ...byTokens,
    id: "tokens",
    title: t.byTokens,
    tab: t.points,
    y: { label: t.points, unit: units.total, min: rows[0]?.low },
    series: [line(t.mean, "tokens", "mean"), line(t.high, "tokens", "high", true), line(t.low, "tokens", "low", true)],
    marks: mark(given + bought, report.event?.mean, units.total),
  };
  const rewards: Chart = {
    ...byCost,
    id: "rewards",
    title: t.rewardsBy,
    tab: t.rewards,
    y: { label: t.worth, unit: PLAIN },
    series: [line(t.worth, "cost", "reward")],
    marks: stop
      ? [{ x: stop.cost, y: stop.reward, label: t.stop }]
      : mark(bought * cost, report.event?.reward_mean, PLAIN),
  };
  const returns: Chart = {
    ...byCost,
    id: "returns",
    title: t.oneMore(nouns),
    tab: t.returns,
    y: { label: t.worth, unit: { digits: 2 } },
    series: [slopes, { name: t.bar, points: bar, reference: true }],
  };
  return [
    ...(report.event?.chance === undefined ? [] : [chance]),
    points,
    ...(report.event?.reward_mean === undefined ? [] : [rewards, returns]),
  ];
}

export function charts(answered: PicksAnswered): Chart[] {
  const { scenario, report } = answered;
  const { detail } = report;
  const nouns = nounsOf(answered);
  const places = (scenario.ranks ?? upTo(scenario.picks)).map(String);
  const day = distribution("day", t.day(nouns), detail.points, !!report.margins?.chance);
  const total = distribution("total", t.total, detail.event?.total, totalsAreSampled(answered));
  const ranks = distribution("ranks", (places.length > 1 ? t.ranks : t.rank)(formatList(places)), detail.ranks);
  const tops: Chart = {
    id: "tops",
    title: t.tops(nouns),
    x: { label: capitalised(nouns.items), unit: PLAIN, whole: true },
    y: { label: t.chance, unit: CHANCE },
    series: [{ name: t.chance, style: "bars", points: visible([...detail.tops.keys()], detail.tops) }],
  };
  const spending = detail.event?.spending ? spendingCharts(answered, detail.event.spending) : [];
  return [...spending, ...total, ...day, ...ranks, tops];
}
