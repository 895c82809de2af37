/** How to use tokens, and where buying them stops paying. */

import type { JSX } from "preact";
import { Hint } from "../../controls/Field";
import { Card, Fold } from "../../controls/layout";
import { Table } from "../../controls/Table";
import { formatChance, formatNumber, formatSetting, RATE } from "../../text/format";
import { words } from "../../text/language";
import { totalsAreSampled } from "./charts";
import { USUAL_CONFIDENCE } from "./knobs";
import { exact, type Nouns, nounsOf } from "./terms";
import type { PicksAnswered } from "./types";

const t = words({
  title: ["Where spending stops paying", "花到哪里就不划算了"],
  stop: [
    (n: Nouns, bought: string, cost: string, points: string) =>
      `Stop after buying ${bought} ${bought === "1" ? "token" : "tokens"} (${cost} ${n.currency}), at about ${points} points.`,
    (n, bought, cost, points) => `买到 ${bought} 枚（${cost} ${n.currency}）、约 ${points} 分时收手。`,
  ],
  buyNone: ["Buy no tokens: they would not pay for themselves.", "不要买代币：回报抵不上花费。"],
  always: ["Spending keeps paying for as long as the rewards repeat.", "只要循环奖励还在，就一直划算。"],
  bar: [
    (n: Nouns, bar: string) =>
      `Each ${n.coin} must bring rewards worth at least ${bar}; change that under “Confidence and value for money”.`,
    (n, bar) => `按每${n.coin}至少换回 ${bar} 的价值计算，可在“把握与性价比”里修改。`,
  ],
  stretch: ["Points", "分数段"],
  slope: [(n: Nouns) => `Repeating rewards for one ${n.coin}`, (n) => `每${n.coin}换到的循环奖励`],
  from: [(from: string) => `${from} and up`, (from) => `${from} 以上`],
  tokens: ["How to use tokens", "代币怎么用"],
  use: [
    (n: Nouns, daily: string, reserve: string, sure: string) =>
      `Keep up to ${reserve} for ${n.items} that show the top value but get no free pick: there are ${daily} a day, and each may still win a bonus. That covers them all ${sure} of the time. Spend any others on any top value.`,
    (n, daily, reserve, sure) =>
      `最多预留 ${reserve} 枚，用在显示最高分却轮不到免费选取的${n.items}上：平均每天 ${daily} 个，每个都还可能中加分。这个数量有 ${sure} 的把握够用。多出来的代币见到最高分就用掉。`,
  ],
  noSpares: ["Spend tokens on any top value; there is no reason to keep some back.", "见到最高分就用，不需要预留。"],
  rareTop: [
    (chance: string) =>
      `On ${chance} of days the top value never shows. The figures assume that every token gets it, so they may be too high.`,
    (chance) => `有 ${chance} 的日子不会出现最高分。这里假定每枚代币都用在最高分上，结果可能偏高。`,
  ],
  byDays: ["The reserve as the days run out", "不同剩余天数的预留量"],
  daysLeft: ["Full days left", "剩余完整天数"],
  keep: ["Tokens to keep", "预留代币"],
});

/** Past this chance of a day without the top value, the player is warned. */
const RARE_TOP = 0.1;

function marker(answered: PicksAnswered): (text: string) => string {
  return (text) => (totalsAreSampled(answered) ? `≈${text}` : text);
}

export function StopPoint(answered: PicksAnswered): JSX.Element | null {
  const [event, spending] = [answered.scenario.event, answered.report.detail.event?.spending];
  if (!event?.ladder?.length || !spending) return null;
  const [nouns, about] = [nounsOf(answered), marker(answered)];
  const { stop, stretches } = spending;
  const bought = (stop?.tokens ?? 0) - (event.tokens?.given ?? 0);
  const advice =
    stop && bought > 0 && t.stop(nouns, about(exact(bought)), about(exact(stop.cost)), formatNumber(stop.mean, 0));
  const rows = stretches.map(({ from, to, slope }) => [
    to === undefined ? t.from(exact(from)) : `${exact(from)} – ${exact(to)}`,
    formatNumber(slope, 2),
  ]);
  return (
    <Card title={t.title}>
      <p class="finding" id="stop">
        <strong>{advice || (stop ? t.buyNone : t.always)}</strong>
      </p>
      <Hint>{t.bar(nouns, exact(event.break_even ?? 0))}</Hint>
      {rows.length > 0 && <Table label={t.title} head={[t.stretch, t.slope(nouns)]} rows={rows} />}
    </Card>
  );
}

export function TokenUse(answered: PicksAnswered): JSX.Element | null {
  const { scenario, report } = answered;
  const [reserve, detail] = [report.event?.reserve, report.detail.event];
  if (reserve === undefined || !detail) return null;
  const [nouns, about] = [nounsOf(answered), marker(answered)];
  const sure = formatSetting(scenario.event?.confidence ?? USUAL_CONFIDENCE, RATE);
  const [noTop = 0] = report.detail.tops;
  const rows = detail.reserves.map((tokens, at) => [at + 1, about(exact(tokens))]).reverse();
  return (
    <Card title={t.tokens}>
      <p>
        {reserve
          ? t.use(nouns, about(formatNumber(detail.daily_spares ?? 0, 2)), about(exact(reserve)), sure)
          : t.noSpares}
      </p>
      {noTop > RARE_TOP && <p class="warning">{t.rareTop(formatChance(noTop))}</p>}
      {reserve > 0 && (
        <Fold title={t.byDays}>
          <Table label={t.byDays} head={[t.daysLeft, t.keep]} rows={rows} />
        </Fold>
      )}
    </Card>
  );
}
