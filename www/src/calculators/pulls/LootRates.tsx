/** A loot table's rates without and with pity, fit for disclosure, and what its goal costs. */

import type { JSX } from "preact";
import { Hint } from "../../controls/Field";
import { Table } from "../../controls/Table";
import type { LootRate } from "../../generated/pulls";
import { formatBare, RATE } from "../../text/format";
import { words } from "../../text/language";
import { Spend } from "./Costs";
import type { PullsAnswer } from "./scenario";

const t = words({
  title: ["Drop rates", "概率公示"],
  item: ["Item", "物品"],
  base: ["Base rate", "基础概率"],
  withPity: ["With pity", "综合概率（含保底）"],
  top: ["Any ★ item", "★ 物品合计"],
  nothing: ["Nothing", "无掉落"],
  longRun: [
    "“With pity” is the share of all pulls that give the item in the long run. Pity raises the ★ items in proportion.",
    "综合概率是长期来看抽到该物品的比例；保底按比例提高 ★ 物品的概率。",
  ],
  hard: [(pulls: number) => ` One comes within ${pulls} pulls at the latest.`, (pulls) => `最多 ${pulls} 抽必得一件。`],
});

export function LootRates(answered: PullsAnswer): JSX.Element | null {
  const { scenario, report, label } = answered;
  const { loot } = report.detail;
  if (!loot || !scenario.loot) return null;
  const named = scenario.loot.items.map(({ name, top }) => (top ? `${label(name)} ★` : label(name)));
  const lines: [string | undefined, LootRate | undefined][] = [
    ...loot.items.map((rate, at): [string | undefined, LootRate] => [named[at], rate]),
    [t.nothing, loot.nothing],
    [t.top, loot.top],
  ];
  const rows = lines.flatMap(([name, rate]) => (rate ? [{ name, rates: [rate.base, rate.with_pity] }] : []));
  const hard = scenario.banners[0]?.hard_pity;
  const notes = loot.top ? [t.longRun + (hard ? t.hard(hard) : "")] : [];
  return (
    <>
      <Table
        label={t.title}
        head={[t.item, t.base, t.withPity]}
        rows={rows.map(({ name, rates }) => [
          name,
          ...rates.map((rate) => (rate === undefined ? "—" : formatBare(rate, RATE))),
        ])}
        describe={(row, column) => ({ full: rows[row]?.rates[column - 1]?.toString() })}
        notes={notes}
        foot={<Hint>{notes[0]}</Hint>}
      />
      <Spend {...answered} />
    </>
  );
}
