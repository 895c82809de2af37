/** The best play as tables that a guide can print. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Select, Toggle } from "../../controls/choices";
import { Hint } from "../../controls/Field";
import { Table } from "../../controls/Table";
import type { KnownPolicy, RerollRule } from "../../generated/picks";
import { capitalised, formatChance, formatList } from "../../text/format";
import { words } from "../../text/language";
import { thresholdText } from "./advice";
import { labels } from "./labels";
import { exact, fine, type Nouns, nounsOf, upTo } from "./names";
import { faces, type PicksAnswered } from "./scenario";

const t = words({
  title: ["The least value to take", "多少分以上就拿"],
  round: [(round: number) => `Round ${round}`, (round) => `第 ${round} 轮`],
  left: [(left: number) => `${left} ${left === 1 ? "pick" : "picks"} left`, (left) => `剩 ${left} 次`],
  best: ["the highest", "挑最高的"],
  howToRead: [
    "Start from the highest value, and look again after each pick.",
    "从最高的分值看起，每拿一个就按剩余次数重新查表。",
  ],
  spent: [(n: Nouns) => ` This holds once no ${n.reroll} is left.`, (n) => `此表适用于没有${n.reroll}可用时。`],
  known: [(n: Nouns) => `The ${n.known} itself`, (n) => `${n.known}本身`],
  beside: [(n: Nouns) => `The others, while the ${n.known} waits`, (n) => `${n.known}还没拿时，其他${n.items}`],
  after: [(n: Nouns) => `The others, once the ${n.known} is picked`, (n) => `${n.known}拿走之后，其他${n.items}`],
  lastRound: [
    "In the last round, add the bonus to its value and take the highest.",
    "最后一轮把加分算进去，挑最高的拿。",
  ],
  fewer: ["Checking in less often", "少看几轮会亏多少"],
  seen: ["Rounds seen", "看的轮数"],
  mean: ["Average points", "期望得分"],
  lost: ["Points lost", "少得的分"],
  rerollTitle: [(n: Nouns) => `When to spend ${n.rerolls}`, (n) => `${n.rerolls}什么时候用`],
  stock: [
    (n: Nouns, gain: string) => `Your ${n.rerolls} add ${gain} points over the event, when each is spent at its best.`,
    (n, gain) => `${n.rerolls}都用在最合适的时候，整期平均多得 ${gain} 分。`,
  ],
  gain: ["Points added", "共多得"],
  adds: ["The last one adds", "最后一个多得"],
  inHand: [(n: Nouns) => `${capitalised(n.rerolls)} in hand`, (n) => `手上的${n.rerolls}`],
  knownWaits: [(n: Nouns) => `The ${n.known} is not picked yet`, (n) => `${n.known}还没选`],
  keep: ["keep it", "先留着"],
  knownUpTo: [(n: Nouns, value: string) => `${n.known} ≤ ${value}`, (n, value) => `${n.known} ≤ ${value}`],
  plainUpTo: [(value: string) => `worst pick ≤ ${value}`, (value) => `最差候选 ≤ ${value}`],
  rerollHint: [
    "The percentage is how often one is spent in that round. Above the values shown it never pays; at or below them it may, and “What do I do now?” settles it. “Worst pick” is the lowest value you would get by using all your picks now; the one to reroll is then the lowest on the board.",
    "百分比是这一轮会用掉它的概率。高于表中的分值一定不用；不高于时可能值得用，具体请看“现在该怎么选？”。“最差候选”指现在把次数全用掉时会拿到的最低分值，这时刷新的是盘面上最低的那个。",
  ],
});

/** By round, then by picks left from most to fewest: the order in which a day meets them. */
function RoundTable({ label, cells, notes }: { label: string; cells: string[][]; notes: string[] }): JSX.Element {
  const head = upTo(cells[0]?.length ?? 0)
    .map(t.left)
    .reverse();
  return (
    <div class="rounds">
      <Table
        label={label}
        notes={notes}
        head={["", ...head]}
        rows={cells.map((row, at) => [t.round(at + 1), ...[...row].reverse()])}
      />
    </div>
  );
}

export function Thresholds(answered: PicksAnswered): JSX.Element {
  const { scenario, report } = answered;
  const nouns = nounsOf(answered);
  const shown = faces(scenario);
  const [bottom = 0] = shown;
  const top = shown[shown.length - 1] ?? 0;
  const least = (value: number | undefined): string => thresholdText(answered, value);
  const plain = report.take_at_least.map((row) => row.map(least));
  const known = report.detail.known_policy;
  // Written out, so that 0.1 + 0.7 is not under 0.8.
  const alwaysBest = Number((bottom + (scenario.known_bonus ?? 0)).toPrecision(14)) >= top;
  const ofKnown = (cell: (policy: KnownPolicy) => string): string[][] => (known ?? []).map((row) => row.map(cell));
  const tables: [string, string[][]][] = [
    [t.known(nouns), ofKnown((policy) => (policy.last_round && !alwaysBest ? t.best : least(policy.known)))],
    [t.beside(nouns), ofKnown((policy) => (policy.last_round ? t.best : least(policy.plain)))],
    [t.after(nouns), plain.map((row) => row.slice(0, -1))],
  ];
  const howToRead = t.howToRead + (scenario.rerolls ? t.spent(nouns) : "");
  return (
    <>
      <Hint>{howToRead}</Hint>
      {!known && <RoundTable label={t.title} cells={plain} notes={[howToRead]} />}
      {known &&
        tables
          .filter(([, cells]) => cells[0]?.length)
          .map(([label, cells]) => (
            <div key={label}>
              <h3>{label}</h3>
              <RoundTable label={`${t.title}: ${label}`} cells={cells} notes={[howToRead, t.lastRound]} />
            </div>
          ))}
      <Hint>{known && t.lastRound}</Hint>
    </>
  );
}

export function FewerRounds({ report }: PicksAnswered): JSX.Element {
  const rows = report.detail.by_rounds.map((mean, at) => [at + 1, fine(mean), fine(report.mean - mean)]).reverse();
  return <Table label={t.fewer} head={[t.seen, t.mean, t.lost]} rows={rows} highlight={(row) => row === 0} />;
}

/** `means` with 0, 1, … rerolls. */
function Gains({
  label,
  means,
  head,
  nouns,
}: {
  label: string;
  means: number[];
  head: string;
  nouns: Nouns;
}): JSX.Element {
  const rows = means.map((mean, count) => [
    String(count),
    fine(mean),
    count ? `+${fine(mean - (means[count - 1] ?? 0))}` : "",
  ]);
  return <Table label={label} head={[capitalised(nouns.rerolls), head, t.adds]} rows={rows} />;
}

function ruleText(rule: RerollRule, nouns: Nouns): string {
  if (!rule.chance) return t.keep;
  const limits = [
    rule.known_up_to === undefined ? "" : t.knownUpTo(nouns, exact(rule.known_up_to)),
    rule.plain_up_to === undefined ? "" : t.plainUpTo(exact(rule.plain_up_to)),
  ];
  return [formatChance(rule.chance), ...limits.filter(Boolean)].join("\n");
}

function Today(answered: PicksAnswered): JSX.Element | null {
  const { scenario, report } = answered;
  const { by_rerolls: means, reroll_rules: rules } = report.detail;
  const [chosen, choose] = useState(Infinity);
  const [knownWaits, setKnownWaits] = useState(true);
  if (!scenario.rerolls || !rules) return null;
  const nouns = nounsOf(answered);
  const inHand = Math.min(chosen, scenario.rerolls);
  const known = knownWaits && !!scenario.known_bonus;
  const own = rules.filter((rule) => rule.rerolls === inHand && rule.known === known);
  const cells = upTo(scenario.rounds).map((round) =>
    own.filter((rule) => rule.round === round).map((rule) => ruleText(rule, nouns)),
  );
  const when = [`${t.inHand(nouns)}: ${inHand}`, ...(known ? [t.knownWaits(nouns)] : [])];
  const options = upTo(scenario.rerolls).map((count) => [count, String(count)] as const);
  return (
    <>
      <Gains label={labels.rerolls(nouns)} means={means} head={t.mean} nouns={nouns} />
      {options.length > 1 && <Select label={t.inHand(nouns)} options={options} value={inHand} onChange={choose} />}
      {!!scenario.known_bonus && <Toggle label={t.knownWaits(nouns)} value={knownWaits} onChange={setKnownWaits} />}
      <RoundTable label={t.rerollTitle(nouns)} cells={cells} notes={[formatList(when), t.rerollHint]} />
      <Hint>{t.rerollHint}</Hint>
    </>
  );
}

function Stock(answered: PicksAnswered): JSX.Element | null {
  const gains = answered.report.detail.event?.reroll_gains ?? [];
  if (gains.length < 2) return null;
  const nouns = nounsOf(answered);
  return (
    <>
      <p>{t.stock(nouns, fine(answered.report.event?.reroll_gain ?? 0))}</p>
      <Gains label={labels.stock(nouns)} means={gains} head={t.gain} nouns={nouns} />
    </>
  );
}

export function Rerolls(answered: PicksAnswered): JSX.Element {
  return (
    <>
      <Stock {...answered} />
      <Today {...answered} />
    </>
  );
}
