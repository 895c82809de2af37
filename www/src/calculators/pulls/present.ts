/** The answer in words, figures and charts. */

import type { Chart } from "../../charts/chart";
import type { Pulls, PullsReport } from "../../generated/pulls";
import { CHANCE, formatValue, PLAIN } from "../../text/format";
import { words } from "../../text/language";
import type { Answered, Presentation } from "../calculator";
import { triesCharts, triesFigures, triesPlain } from "../tries";
import { bannerName, copiesName, goalName, rankName, tryNames } from "./names";
import { type Extra, extraOf } from "./scenario";

export type PullsAnswer = Answered<Pulls, PullsReport, Extra>;

/** A longer plan is counted, not listed. */
const MOST_GOALS_NAMED = 3;

const t = words({
  chance: ["Chance", "概率"],
  sentence: [
    (game: string, goal: string, pulls: string, timed: boolean) =>
      `chance to get ${goal} within ${pulls}${timed ? ", each in time" : ""}${game && ` in ${game}`}`,
    (game, goal, pulls, timed) =>
      `${game && `${game}：`}${pulls}内${timed ? "按期" : ""}拿到${/^\w/.test(goal) ? " " : ""}${goal}的概率`,
  ],
  goals: [(count: number) => `all ${count} goals`, (count) => `全部 ${count} 个目标`],
  timed: [
    "The curve ignores deadlines; the dot counts them, so it lies lower.",
    "曲线不考虑各期的截止；圆点考虑了，所以更低。",
  ],
  copiesTitle: [(name: string) => `How far your budget goes: ${name}`, (name) => `全部抽完能拿几个${name}`],
  atLeast: ["At least", "至少"],
  copiesCaption: [
    "The chance of getting at least that far, if you spend everything.",
    "把预算全部抽完时，至少达到各档的概率。",
  ],
  afterOthers: [" It includes getting the earlier goals first.", "其中包含先完成前面各目标的概率。"],
});

function copiesChart(answered: PullsAnswer): Chart[] {
  const { plan } = answered.scenario;
  const { banner, copies, owned = 0 } = plan[plan.length - 1] ?? { banner: 0, copies: 1 };
  const ranked = rankName(answered, banner, owned + copies) !== undefined;
  const most = ranked ? (extraOf(answered, banner).ranks?.count ?? 0) - owned : Infinity;
  const chances = answered.report.detail.copies.slice(0, most);
  if (chances.length < 2) return [];
  const names = chances.map((_, at) => (ranked && rankName(answered, banner, owned + at + 1)) || copiesName(at + 1));
  const goal = chances[copies - 1];
  return [
    {
      id: "copies",
      title: t.copiesTitle(bannerName(answered, banner)),
      x: { label: t.atLeast, unit: PLAIN, names },
      y: { label: t.chance, unit: CHANCE, max: 1 },
      series: [{ name: t.chance, points: chances.map((chance, at) => [at, chance]), style: "bars" }],
      marks: goal === undefined ? [] : [{ x: copies - 1, y: goal, label: formatValue(goal, CHANCE) }],
      caption: t.copiesCaption + (plan.length > 1 ? t.afterOthers : ""),
    },
  ];
}

export function present(answered: PullsAnswer): Presentation {
  const { scenario, game, report } = answered;
  const [names, { deadlines }] = [tryNames(answered), report.detail];
  const budget = deadlines[deadlines.length - 1] ?? 0;
  const timed = deadlines.some((deadline) => deadline < budget);
  const goals = scenario.plan.map((step) => goalName(answered, step));
  const goal = goals.length > MOST_GOALS_NAMED ? t.goals(goals.length) : goals.join(" + ");
  const sentence = t.sentence(game, goal, formatValue(budget, { ...names.unit, digits: 0 }), timed);
  const [done, exactly] = triesCharts(report, budget, names);
  return {
    headline: { path: "within_budget", label: t.chance, value: report.within_budget, unit: CHANCE, sentence },
    plain: triesPlain(report, scenario.confidence, timed ? undefined : report.detail.short),
    figures: triesFigures(report, scenario.confidence, names),
    charts: [{ ...done, caption: timed ? t.timed : undefined }, exactly, ...copiesChart(answered)],
  };
}
