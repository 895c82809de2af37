/** The settings as the shell sees them: numbers that can be swept, and the rest in words. */

import type { BuyRule, Copies, Deckbuilder } from "../../generated/deckbuilder";
import { getAt } from "../../model/paths";
import { formatList, PLAIN, type Unit } from "../../text/format";
import { words } from "../../text/language";
import type { Fact, Knob } from "../calculator";
import { describeCard, describeGoal, describeLimits, t as shared, units } from "./messages";
import { deadlineOf, goalCoins, goalPoints, MOST_CARDS, withCount, withDeadline, withTurns } from "./scenario";
import type { DeckSetting } from "./types";

const t = words({
  coins: ["Coins in one hand", "一手金币"],
  points: ["Points to reach", "目标分数"],
  deadline: ["Turns you can wait", "几回合内"],
  turns: ["Turns to look ahead", "最多算到几回合"],
  hand: ["Cards in a hand", "手牌张数"],
  buys: ["Buys a turn", "每回合购买次数"],
  turn: ["Current turn", "当前回合"],
  scored: ["Points in your Domain", "直辖地已有分数"],
  extra: ["Points besides your cards", "卡牌以外的分数"],
  rivalPoints: ["Opponent’s points", "对手分数"],
  rivalPace: ["Opponent’s points a turn", "对手每回合得分"],
  backingCoins: ["Coins to back a princess", "拥立所需金币"],
  backingPoints: ["The princess’s points", "公主的分数"],
  territories: ["Territories set aside", "移入直辖地的领地"],
  copies: [(card: string) => `Copies of ${card}`, (card) => `${card}张数`],
  yes: ["Yes", "是"],
});

const SCORES = [-100_000, 100_000] as const;
const COINS = [0, 100_000] as const;

type Span = readonly [number, number];

export function knobs({ scenario, label }: DeckSetting): Knob<Deckbuilder>[] {
  const list: Knob<Deckbuilder>[] = [];
  function add(path: string, name: string, unit: Unit, limits: Span, range: Span, more?: Partial<Knob<Deckbuilder>>) {
    const value = getAt(scenario, path) as number | undefined;
    list.push({ path, label: name, unit, limits, range, whole: true, value, ...more });
  }
  const { domain, opponent, points = 0, buys = 1 } = scenario;
  const [coins, target] = [goalCoins(scenario), goalPoints(scenario)];
  const deadline = { value: deadlineOf(scenario), write: withDeadline };
  add("deadline", t.deadline, units.turns, [1, 60], [1, target === undefined ? 15 : 35], deadline);
  if (coins !== undefined) add("goal.hand.0.coins", t.coins, units.coins, COINS, [1, 20], { value: coins });
  if (target !== undefined) {
    add("goal.points", t.points, units.points, SCORES, [1, 50]);
    add("points", domain ? t.scored : t.extra, units.points, SCORES, [0, 30], { value: points });
  }
  if (opponent) {
    add("opponent.points", t.rivalPoints, units.points, SCORES, [0, 30]);
    add("opponent.per_turn", t.rivalPace, units.points, COINS, [0, 8], { whole: false, step: 0.1 });
  }
  scenario.cards.forEach(({ name }, index) => {
    const write = (next: Deckbuilder, count: number): Deckbuilder => withCount(next, index, count);
    add(`cards.${index}.count`, t.copies(label(name)), units.cards, [0, MOST_CARDS], [0, 10], { write });
  });
  add("hand", t.hand, units.cards, [1, 20], [1, 10]);
  add("buys", t.buys, PLAIN, [0, 10], [1, 5], { value: buys });
  if (domain) {
    add("domain.coins", t.backingCoins, units.coins, COINS, [1, 15]);
    add("domain.points", t.backingPoints, units.points, SCORES, [0, 10]);
    add("domain.territories", t.territories, units.cards, [0, MOST_CARDS], [0, 5]);
  }
  add("start.turn", t.turn, PLAIN, [1, 1000], [1, 30], { value: scenario.start?.turn ?? 1 });
  add("turns", t.turns, units.turns, [1, 60], [1, 40], { write: withTurns });
  return list;
}

export function facts(setting: DeckSetting): Fact[] {
  const { scenario, preset, label } = setting;
  const { cards, buy, domain, trash = [], start, opponent } = scenario;
  const copies = (list: Copies[] = []): string =>
    formatList(list.filter(({ count }) => count > 0).map(({ card, count }) => `${label(card)} ×${count}`));
  const order = (rules: BuyRule[] = []): string =>
    rules.map((rule) => label(rule.card) + (describeLimits(rule) && ` (${describeLimits(rule)})`)).join(" > ");
  const trashes = cards.some(
    (card) =>
      card.trashes &&
      (card.count > 0 || [...(buy ?? []), ...(domain?.buy ?? [])].some((rule) => rule.card === card.name)),
  );
  const printed = preset?.scenario.cards.map((card) => card.name + describeCard(card)) ?? [];
  const ownCards = cards.filter((card) => !printed.includes(card.name + describeCard(card)));
  return [
    { label: shared.goal, text: describeGoal(setting) },
    { label: shared.deck, text: copies(cards.map(({ name, count }) => ({ card: name, count }))) },
    { label: shared.buyOrder, text: start?.backed ? "" : order(buy) },
    { label: shared.buyOnceBacked, text: order(domain?.buy) },
    { label: shared.trashOrder, text: trashes ? trash.map(label).join(" > ") : "" },
    { label: shared.inHand, text: copies(start?.hand) },
    { label: shared.discard, text: copies(start?.discard) },
    { label: shared.backed, text: start?.backed ? t.yes : "" },
    { label: shared.movesFirst, text: opponent?.moves_first ? t.yes : "" },
    ...ownCards.map((card) => ({ label: label(card.name), text: describeCard(card) })),
  ].filter(({ text }) => text !== "");
}
