import type { JSX } from "preact";
import { Hint } from "../../controls/Field";
import { figureNumber } from "../../controls/Figures";
import { Card } from "../../controls/layout";
import { Table } from "../../controls/Table";
import { CHANCE, formatChance, type Unit } from "../../text/format";
import { words } from "../../text/language";
import { least, needCards } from "../cards/combos";
import { Mulligans } from "./Mulligans";
import { type Answer, deckSize } from "./scenario";
import { WhatIf } from "./WhatIf";

const COPIES: Unit = { digits: 2 };

const m = words({
  copies: ["Average copies in hand", "手里平均有几张"],
  withPrizes: ["Average copies in hand, and prizes", "手里平均有几张，以及奖赏卡"],
  card: ["Card", "卡牌"],
  opening: ["Opening hand", "起手"],
  atEnd: [(turn: number) => `By turn ${turn}`, (turn) => `到第 ${turn} 回合`],
  prized: ["Every copy prized", "全部进奖赏卡"],
  sizes: ["Deck size against copies", "卡组张数与投入张数"],
  deck: ["Deck", "卡组"],
  sizesHint: [
    (least: number, cards: string, seen: number) =>
      `The chance of at least ${least} ${cards} in ${seen} cards, by the copies in the deck, with no mulligans or draw cards.`,
    (least, cards, seen) => `投入不同张数时，${seen} 张牌里至少有 ${least} 张「${cards}」的概率，不计调度和抽滤。`,
  ],
});

function Copies({ scenario, report, label }: Answer): JSX.Element | null {
  const { in_opening, at_end, turn } = report.detail;
  if (in_opening.length === 0) return null;
  const all: [head: string, path: string, values: number[], unit: Unit][] = [
    [m.opening, "detail.in_opening", in_opening, COPIES],
    [m.atEnd(turn), "detail.at_end", scenario.drawn ? at_end : [], COPIES],
    [m.prized, "all_prized", report.all_prized ?? [], CHANCE],
  ];
  const columns = all.filter(([, , values]) => values.length > 0);
  const row = (index: number): string[] =>
    columns.map(([, path, values, unit]) =>
      figureNumber({ path: `${path}.${index}`, value: values[index], unit }, report),
    );
  const title = report.all_prized ? m.withPrizes : m.copies;
  return (
    <Card title={title}>
      <Table
        label={title}
        head={[m.card, ...columns.map(([head]) => head)]}
        rows={scenario.cards.flatMap(({ name, count }, index) =>
          count > 0 ? [[`${label(name)} ×${count}`, ...row(index)]] : [],
        )}
      />
    </Card>
  );
}

function Sizes({ scenario, report, label }: Answer): JSX.Element | null {
  const { sizes } = report.detail;
  const need = scenario.want.flatMap((combo) => combo.all ?? []).find((need) => least(need) > 0);
  if (!sizes || !need) return null;
  const { decks, copies, chances } = sizes;
  const cell = (chance: number | undefined): string => (chance === undefined ? "—" : formatChance(chance));
  return (
    <Card title={m.sizes}>
      <Hint>{m.sizesHint(sizes.least, needCards(need, label), sizes.seen)}</Hint>
      <Table
        label={m.sizes}
        head={[m.deck, ...copies.map((count) => `×${count}`)]}
        rows={decks.map((deck, row) => [deck, ...copies.map((_, column) => cell(chances[row]?.[column]))])}
        highlight={(row, column) => decks[row] === deckSize(scenario) && copies[column - 1] === sizes.own_copies}
      />
    </Card>
  );
}

export function Details(answer: Answer): JSX.Element {
  return (
    <div class="card-tables">
      <WhatIf {...answer} />
      <Mulligans {...answer} />
      <Copies {...answer} />
      <Sizes {...answer} />
    </div>
  );
}
