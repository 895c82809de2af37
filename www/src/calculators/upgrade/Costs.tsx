/** Where the cost goes: by level, and by material. */

import type { JSX } from "preact";
import { Hint } from "../../controls/Field";
import { figureNumber } from "../../controls/Figures";
import { Table } from "../../controls/Table";
import type { LevelAdvice } from "../../generated/upgrade";
import { own } from "../../model/paths";
import { CHANCE, formatBare, formatValue, type Unit } from "../../text/format";
import { words } from "../../text/language";
import { AMOUNT, money, stepName } from "./names";
import type { UpgradeAnswer } from "./scenario";

const t = words({
  levels: ["The average cost of each level", "每一级的平均花费"],
  level: ["Level", "等级"],
  mean: ["Average", "平均花费"],
  soFar: ["In all", "累计"],
  chance: ["Success", "成功率"],
  oneTry: ["One try", "单次费用"],
  tries: ["Tries", "平均次数"],
  destroyed: ["Destroyed", "平均损坏"],
  note: [
    "A level’s average includes climbing back after its setbacks. Levels below your start count only within those.",
    "每一级的平均花费包含失败后重新升回来的花费。低于起点的等级只在掉下去时才会用到。",
  ],
  whole: [(cost: string) => `The whole climb costs ${cost} on average.`, (cost) => `全程平均花费 ${cost}。`],
  none: ["There is no level to list.", "没有可列出的等级。"],
  materials: ["What the climb uses on average", "平均消耗的材料"],
  material: ["Material", "材料"],
  amount: ["On average", "平均用量"],
});

/** The digits that the solver keeps. */
const KNOWN_DIGITS = 13;

const inFull = (cost: number, { name }: Unit): string =>
  formatValue(Number(cost.toPrecision(KNOWN_DIGITS)), { name, digits: cost < 1e6 ? 2 : 0 });

export function LevelCosts(answered: UpgradeAnswer): JSX.Element {
  const { levels } = answered.report.detail;
  if (!levels) return <p>{t.none}</p>;
  const amount = (value: number | undefined): string => (value === undefined ? "—" : formatBare(value, AMOUNT));
  const columns: [string, (level: LevelAdvice) => number | undefined][] = [
    [t.mean, ({ cost }) => cost],
    [t.soFar, ({ cost_so_far }) => cost_so_far],
    [t.oneTry, ({ try_cost }) => try_cost],
    [t.tries, ({ tries }) => tries],
  ];
  if (levels.some(({ destructions }) => destructions > 0))
    columns.push([t.destroyed, ({ destructions }) => destructions]);
  const whole = t.whole(inFull(answered.report.mean, money(answered)));
  const values = levels.map((level) => columns.map(([, read]) => read(level)));
  return (
    <>
      <p class="finding">{whole}</p>
      <Table
        label={t.levels}
        lead={[whole]}
        notes={[t.note]}
        head={[t.level, ...columns.map(([name]) => name), t.chance]}
        rows={levels.map(({ level, chance }, row) => [
          stepName(answered, level),
          ...(values[row] ?? []).map(amount),
          formatBare(chance, CHANCE),
        ])}
        describe={(row, column) => ({ full: values[row]?.[column - 1]?.toString() })}
        foot={<Hint>{t.note}</Hint>}
      />
    </>
  );
}

export function Materials({ scenario, report, label }: UpgradeAnswer): JSX.Element {
  const amounts = Object.keys(scenario.prices ?? {}).map((item) => ({ item, value: own(report.items, item) }));
  const rows = amounts.map(({ item, value }) => [
    label(item),
    figureNumber({ path: `items.${item}`, value, unit: AMOUNT }, report),
  ]);
  return (
    <Table
      label={t.materials}
      head={[t.material, t.amount]}
      rows={rows}
      describe={(row, column) => (column === 1 ? { full: amounts[row]?.value?.toString() } : undefined)}
    />
  );
}
