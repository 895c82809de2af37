/** Ranked choices: this turn's purchases, and one card more or fewer. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Hint } from "../../controls/Field";
import { figureNumber, marginOf } from "../../controls/Figures";
import { Card, Progress } from "../../controls/layout";
import { Table } from "../../controls/Table";
import type { Choice } from "../../generated/deckbuilder";
import { CHANCE, formatNumber, PLAIN } from "../../text/format";
import { words } from "../../text/language";
import type { Reported } from "../calculator";
import { hundredths, t as shared } from "./messages";
import type { DeckAnswer } from "./types";
import { type Advised, useAdvice } from "./useAdvice";

/** A longer game is ranked only on request, as that takes seconds. */
const QUICK_STEPS = 2_000_000;
const FEW_ROWS = 8;

const t = words({
  buy: ["Buy", "购买"],
  buyNothing: ["Nothing", "不买"],
  versusPlan: ["Against your plan", "比原计划"],
  purchasesHint: [
    "Best first. Later turns follow your buy order, and so does this one if its draws leave the card too dear.",
    "从好到差排列。之后的回合照你的购买顺序；若本回合抽牌后仍买不起，也照原顺序。",
  ],
  whatIf: ["One card more or fewer", "多一张或少一张"],
  change: ["Change", "改动"],
  goalChance: ["Goal chance", "达成概率"],
  turns: ["Turns needed", "所需回合"],
  coins: ["Coins a hand", "每手金币"],
  whatIfHint: [
    "Best first, whatever the card costs. Chances change in percentage points; coins are those of a freshly shuffled hand.",
    "从好到差排列，不考虑费用。概率的变化以百分点计；金币指刚洗完牌的一手。",
  ],
  rank: ["Rank every card", "逐张比较"],
  slow: ["This plays the whole game again for each card, and takes a few seconds.", "每张牌都要重算整局，需要几秒钟。"],
  showAll: [(rows: number) => `Show all ${rows}`, (rows) => `显示全部 ${rows} 项`],
  showFewer: ["Show fewer", "收起"],
  tooLong: ["This game is too long to compare. Look fewer turns ahead.", "这局太长，无法比较。请减少计算的回合数。"],
});

/** A signed change; a sampled one comes with its margin. */
function change(report: Reported<unknown>, path: string, value: number | undefined, scale = 1): string {
  if (value === undefined) return "—";
  const [margin, digits] = [marginOf({ path }, report), scale === 1 ? 2 : 1];
  const size = formatNumber(value * scale, digits);
  const text = Number(size) > 0 ? `+${size}` : size;
  return margin === undefined ? text : `${text} ±${formatNumber(margin * scale, digits)}`;
}

interface RankingProps {
  side: Advised;
  list: "purchases" | "what_if";
  head: string[];
  label(name: string): string;
  /** `card` is the name of the choice's card, and `path` the choice's own in the report. */
  row(choice: Choice, card: string | undefined, path: string, report: Reported<unknown>): ComponentChildren[];
}

function Ranking({ side, list, head, label, row }: RankingProps): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const { report, cards } = side;
  const choices = report?.detail.advice?.[list] ?? [];
  if (side.error) return <Hint>{t.tooLong}</Hint>;
  const rows = choices.slice(0, showsAll ? undefined : FEW_ROWS).map((choice, index) => {
    const name = cards[choice.card ?? -1]?.name;
    return report ? row(choice, name && label(name), `detail.advice.${list}.${index}`, report) : [];
  });
  return (
    <div aria-busy={side.pending} class="advice">
      {rows.length > 0 && <Table label={head.join(" · ")} head={head} rows={rows} highlight={(at) => at === 0} />}
      <Progress value={side.progress} />
      {choices.length > FEW_ROWS && (
        <button type="button" class="link" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t.showFewer : t.showAll(choices.length)}
        </button>
      )}
    </div>
  );
}

export function Purchases({ scenario, label }: DeckAnswer): JSX.Element {
  const side = useAdvice({ ...scenario, advice: { purchases: true } });
  return (
    <Card title={shared.purchases}>
      <Ranking
        side={side}
        list="purchases"
        label={label}
        head={[t.buy, t.goalChance, t.versusPlan, shared.meanTurns]}
        row={(choice, card, path, report) => [
          card ?? t.buyNothing,
          figureNumber({ path: `${path}.chance`, value: choice.chance, unit: CHANCE }, report),
          change(report, `${path}.chance_change`, choice.chance_change, 100),
          figureNumber({ path: `${path}.turns_mean`, value: choice.turns_mean, unit: hundredths(PLAIN) }, report),
        ]}
      />
      <Hint>{t.purchasesHint}</Hint>
    </Card>
  );
}

export function WhatIf({ scenario, report: main, label }: DeckAnswer): JSX.Element {
  const [asked, setAsked] = useState(false);
  const runs = asked || (main.method === "exact" && main.detail.steps < QUICK_STEPS);
  const side = useAdvice(runs ? { ...scenario, advice: { what_if: true } } : undefined);
  return (
    <Card title={t.whatIf}>
      {runs ? (
        <Ranking
          side={side}
          list="what_if"
          label={label}
          head={[t.change, t.goalChance, t.turns, t.coins]}
          row={(choice, card, path, report) => [
            `${choice.copies > 0 ? "+1" : "−1"} ${card}`,
            change(report, `${path}.chance_change`, choice.chance_change, 100),
            change(report, `${path}.turns_change`, choice.turns_change),
            change(report, `${path}.coins_change`, choice.coins_change),
          ]}
        />
      ) : (
        <button type="button" onClick={() => setAsked(true)}>
          {t.rank}
        </button>
      )}
      <Hint>{runs ? t.whatIfHint : t.slow}</Hint>
    </Card>
  );
}
