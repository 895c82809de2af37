/** Reading a scenario, and the edits that touch several of its parts. */

import type { Advice, BuyRule, Card, Deckbuilder, HandCombo } from "../../generated/deckbuilder";
import { rewordCombos } from "../cards/combos";

export const MOST_NAMES = 40;
export const MOST_CARDS = 200;

export const goalPoints = ({ goal }: Deckbuilder): number | undefined => ("points" in goal ? goal.points : undefined);
export const goalHands = ({ goal }: Deckbuilder): HandCombo[] => ("hand" in goal ? goal.hand : []);
export const deadlineOf = (scenario: Deckbuilder): number => scenario.deadline ?? scenario.turns;
export const firstTurn = (scenario: Deckbuilder): number => scenario.start?.turn ?? 1;
export const deckSize = ({ cards }: Deckbuilder): number => cards.reduce((sum, { count }) => sum + count, 0);

/** The goal's coins, if it asks for nothing else. */
export function goalCoins(scenario: Deckbuilder): number | undefined {
  const [first, ...others] = goalHands(scenario);
  return first && others.length === 0 && !first.all?.length ? (first.coins ?? 0) : undefined;
}

/** A number of coins worth aiming for: the goal's, else what the Domain or the dearest buy takes. */
export function usefulCoins(scenario: Deckbuilder): number {
  const { cards, buy = [], domain, start } = scenario;
  const planned = cards.filter(({ name }) => [...buy, ...(domain?.buy ?? [])].some(({ card }) => card === name));
  const backing = start?.backed ? undefined : domain?.coins;
  return goalHands(scenario)[0]?.coins || backing || Math.max(0, ...planned.map(({ cost = 0 }) => cost)) || 6;
}

export const withDeadline = (scenario: Deckbuilder, deadline: number): Deckbuilder => ({
  ...scenario,
  deadline,
  turns: Math.max(scenario.turns, deadline),
});

export const withTurns = (scenario: Deckbuilder, turns: number): Deckbuilder => ({
  ...scenario,
  turns,
  deadline: Math.min(deadlineOf(scenario), turns),
});

export const copiesIn = (scenario: Deckbuilder, place: "hand" | "discard", name: string): number =>
  (scenario.start?.[place] ?? []).reduce((sum, { card, count }) => sum + (card === name ? count : 0), 0);

export function withCopiesIn(
  scenario: Deckbuilder,
  place: "hand" | "discard",
  card: string,
  count: number,
): Deckbuilder {
  const others = (scenario.start?.[place] ?? []).filter((copies) => copies.card !== card);
  return { ...scenario, start: { ...scenario.start, [place]: count > 0 ? [...others, { card, count }] : others } };
}

/** Sets a card's count. Copies that no longer exist leave the discard pile, then the hand. */
export function withCount(scenario: Deckbuilder, index: number, count: number): Deckbuilder {
  const name = scenario.cards[index]?.name ?? "";
  let next = { ...scenario, cards: scenario.cards.map((card, at) => (at === index ? { ...card, count } : card)) };
  for (const place of ["discard", "hand"] as const) {
    const excess = copiesIn(next, "hand", name) + copiesIn(next, "discard", name) - count;
    if (excess > 0) next = withCopiesIn(next, place, name, copiesIn(next, place, name) - excess);
  }
  return next;
}

/** Adds copies by card, or removes them where negative. */
export const withChanges = (scenario: Deckbuilder, changes: [card: number, copies: number][]): Deckbuilder =>
  changes.reduce((next, [card, copies]) => withCount(next, card, (next.cards[card]?.count ?? 0) + copies), scenario);

/** Renames a card wherever it is named. Without a new name the card goes, and so does all that names it. */
export function renamed(scenario: Deckbuilder, from: string, to?: string): Deckbuilder {
  const follow = (name: string): string[] => (name !== from ? [name] : to === undefined ? [] : [to]);
  const entries = <T extends { card: string }>(list: T[]): T[] =>
    list.flatMap((entry) => follow(entry.card).map((card) => ({ ...entry, card })));
  const { cards, goal, buy, trash, domain, start } = scenario;
  const hands = rewordCombos(goalHands(scenario), follow).map((combo) => ({
    ...combo,
    all: combo.all?.filter(({ of }) => of.length > 0),
  }));
  return {
    ...scenario,
    cards: cards.flatMap((card) => follow(card.name).map((name) => ({ ...card, name }))),
    goal: "hand" in goal ? { hand: hands } : goal,
    buy: buy && entries(buy),
    trash: trash?.flatMap(follow),
    domain: domain && { ...domain, buy: entries(domain.buy) },
    start: start && { ...start, hand: entries(start.hand ?? []), discard: entries(start.discard ?? []) },
  };
}

/** Replaces the deck. Cards that the game knows, by any of `namesOf` them, keep their rules. */
export function withImport(scenario: Deckbuilder, list: Card[], namesOf: (card: Card) => string[]): Deckbuilder {
  const isSame = (card: Card, { name }: Card): boolean =>
    namesOf(card).some((known) => known.toLowerCase() === name.toLowerCase());
  const known = scenario.cards.map((card) => {
    const listed = list.filter((entry) => isSame(card, entry));
    const { coins = card.coins, cost = card.cost, points = card.points, tags } = listed[0] ?? {};
    const count = listed.reduce((sum, entry) => sum + entry.count, 0);
    return { ...card, coins, cost, points, tags: tags?.length ? tags : card.tags, count };
  });
  const cards = [...known, ...list.filter((entry) => !scenario.cards.some((card) => isSame(card, entry)))];
  const imported = { ...scenario, cards, start: scenario.start && { ...scenario.start, hand: [], discard: [] } };
  // Where the two lists together are too long, the game's unused cards make room.
  const unused = known.filter(({ count }) => count === 0).reverse();
  const spare = unused.slice(0, Math.max(0, cards.length - MOST_NAMES));
  return spare.reduce<Deckbuilder>((next, { name }) => renamed(next, name), imported);
}

/** The preset's hand, buys, Domain and card values, with the player's deck, plan and own cards. */
export function resetRules(scenario: Deckbuilder, preset: Deckbuilder): Deckbuilder {
  const cards = scenario.cards.map((card) => {
    const printed = preset.cards.find(({ name }) => name === card.name);
    return printed ? { ...printed, count: card.count, tags: card.tags } : card;
  });
  const domain = scenario.domain && { ...scenario.domain, ...preset.domain, buy: scenario.domain.buy };
  return { ...scenario, cards, domain, hand: preset.hand, buys: preset.buys };
}

/** A first plan for scoring: the cards with points that are on sale, dearest first. */
export function scoringOrder({ cards }: Deckbuilder): BuyRule[] {
  const scoring = cards.filter(({ points = 0, cost }) => points > 0 && cost !== undefined);
  return scoring.sort((a, b) => (b.cost ?? 0) - (a.cost ?? 0)).map(({ name }) => ({ card: name }));
}

/** Asks for advice that does not depend on the goal, leaving out all that would slow or repeat it. */
export function oneTurnWith({ cards, hand, trash, start, seed }: Deckbuilder, advice: Advice): Deckbuilder {
  const piles = start && { hand: start.hand, discard: start.discard };
  return { cards, hand, trash, seed, advice, start: piles, turns: 1, goal: { hand: [{}] } };
}
