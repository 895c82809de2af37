/** A plan's chances, goal by goal. */

import type { JSX } from "preact";
import { Hint } from "../../controls/Field";
import { figureText } from "../../controls/Figures";
import { Card } from "../../controls/layout";
import { Table } from "../../controls/Table";
import { CHANCE, formatNumber } from "../../text/format";
import { words } from "../../text/language";
import { capitalised, goalName } from "./names";
import type { PullsAnswer } from "./present";

const t = words({
  title: ["Goal by goal", "每一步的概率"],
  goal: ["Goal", "目标"],
  pulls: ["Pulls by then", "届时累计可抽"],
  chance: ["Chance", "概率"],
  hint: ["Each chance is for that goal together with all those before it.", "每行是拿到该目标及其之前所有目标的概率。"],
});

export function Details(answered: PullsAnswer): JSX.Element | null {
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
