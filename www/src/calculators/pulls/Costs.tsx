/** A plan's chances goal by goal, and what it costs. */

import type { JSX } from "preact";
import { Hint } from "../../controls/Field";
import { Figures, figureText } from "../../controls/Figures";
import { Card } from "../../controls/layout";
import { Table } from "../../controls/Table";
import { CHANCE, capitalised, formatNumber, formatSetting, RATE } from "../../text/format";
import { words } from "../../text/language";
import type { Figure } from "../calculator";
import { currencyUnit, goalName, tryNames } from "./names";
import type { PullsAnswer } from "./present";

const t = words({
  title: ["Goal by goal", "每一步的概率"],
  meanCost: ["Average cost", "平均花费"],
  neededCost: [(share: string) => `Cost to be ${share} sure`, (share) => `${share} 把握需备`],
  short: ["You are short by", "你还差"],
  goal: ["Goal", "目标"],
  pulls: ["Pulls by then", "届时累计可抽"],
  chance: ["Chance", "概率"],
  hint: ["Each chance is for that goal together with all those before it.", "每行是拿到该目标及其之前所有目标的概率。"],
});

export function Goals(answered: PullsAnswer): JSX.Element | null {
  const { scenario, report } = answered;
  const { step_chances, deadlines } = report.detail;
  if (step_chances.length < 2) return null;
  const rows = scenario.plan.map((step, at) => [
    `${at + 1}. ${capitalised(goalName(answered, step))}`,
    formatNumber(deadlines[at] ?? 0, 0),
    figureText({ path: `detail.step_chances.${at}`, value: step_chances[at], unit: CHANCE }, report),
  ]);
  return (
    <Card title={t.title}>
      <Table label={t.title} head={[t.goal, t.pulls, t.chance]} rows={rows} />
      <Hint>{t.hint}</Hint>
    </Card>
  );
}

/** In currency where pulls have a price, else in pulls. */
function costs(answered: PullsAnswer): Figure[] {
  const { mean_cost, needed_cost, short_cost, short, to_save } = answered.report.detail;
  const needed = t.neededCost(formatSetting(answered.scenario.confidence, RATE));
  if (mean_cost === undefined) {
    const unit = { ...tryNames(answered).unit, digits: 0 };
    return [
      { path: "detail.to_save", label: needed, value: to_save, unit },
      { path: "detail.short", label: t.short, value: short, unit },
    ];
  }
  const unit = currencyUnit(answered);
  return [
    { path: "detail.mean_cost", label: t.meanCost, value: mean_cost, unit },
    { path: "detail.needed_cost", label: needed, value: needed_cost, unit },
    { path: "detail.short_cost", label: t.short, value: short_cost, unit },
  ];
}

export const Costs = (answered: PullsAnswer): JSX.Element => (
  <Figures figures={costs(answered)} report={answered.report} />
);
