/** Reading and changing a `draw` scenario, where one change touches several fields. */

import type { Need } from "../../generated/cards";
import type { Card, Combo, Draw, DrawReport } from "../../generated/draw";
import { setAt } from "../../model/paths";
import type { Answered, Setting } from "../calculator";
import { answersTo, rewordCombos, wordsOf } from "../cards/combos";
import type { ListedCard } from "../cards/DeckImport";

/** What a preset may add. */
export interface Extra {
  /** What the player chooses on the first screen, where it is no fixed rule: going second, or the hand's size. */
  tile?: "second" | "hand";
}

export type DrawSetting = Setting<Draw, Extra>;
export type Answer = Answered<Draw, DrawReport, Extra>;

export const MOST = { cards: 1000, names: 250, seen: 100, mulligans: 7, perEffect: 10, perTurn: 20, games: 1000 };

export const deckSize = ({ cards }: Draw): number => cards.reduce((sum, card) => sum + card.count, 0);

const perTurn = (draw: Draw): number => draw.per_turn || 1;

export const firstTurn = (draw: Draw): number => (draw.on_draw ? 0 : 1);

/** The turn on which the last of so many later draws is made. */
export const turnOf = (draw: Draw, drawn = draw.drawn ?? 0): number =>
  Math.ceil(drawn / perTurn(draw)) + firstTurn(draw);

/** The most later draws that the deck and the limit on cards seen allow. */
export const mostDrawn = (draw: Draw): number =>
  Math.max(0, Math.min(deckSize(draw) - (draw.prizes ?? 0), MOST.seen) - draw.hand);

/** The draw that empties the deck is cut short. A later turn is left for the core to refuse. */
export function withTurn(draw: Draw, turn: number): Draw {
  const drawn = Math.max(0, turn - firstTurn(draw)) * perTurn(draw);
  const isLast = turn === turnOf(draw, mostDrawn(draw));
  return { ...draw, drawn: isLast ? mostDrawn(draw) : drawn };
}

/** Gives turn 1 its draw or takes it away, and keeps to the turn asked about. */
export const withFirstDraw = (draw: Draw, hasDraw: boolean): Draw =>
  withTurn(setAt(draw, "on_draw", hasDraw || undefined), turnOf(draw));

export const fillerIndex = (draw: Draw): number => draw.cards.findIndex(({ name }) => name === draw.what_if?.filler);

/** The filler, if there is one, makes up the difference as far as it can. */
export function withCount(draw: Draw, index: number, count: number): Draw {
  const filler = fillerIndex(draw);
  const added = count - (draw.cards[index]?.count ?? 0);
  const changed = (card: Card, at: number): Card =>
    at === index ? { ...card, count } : at === filler ? { ...card, count: Math.max(0, card.count - added) } : card;
  return { ...draw, cards: draw.cards.map(changed) };
}

const COMBO_PATHS = ["want", "given", "mulligan.keep"];
const comboLists = (draw: Draw): (Combo[] | undefined)[] => [draw.want, draw.given, draw.mulligan?.keep];

export const needsOf = (draw: Draw): Need[] =>
  comboLists(draw).flatMap((combos) => combos?.flatMap((combo) => combo.all ?? []) ?? []);

export const usedWords = (draw: Draw): string[] => [...new Set(needsOf(draw).flatMap((need) => need.of))];

/** Words that a combo uses and no card answers to. */
export const strayWords = (draw: Draw): string[] =>
  usedWords(draw).filter((word) => !draw.cards.some((card) => answersTo(card, word)));

/** The combos without the lines that ask for this word alone; undefined if that would empty a combo. */
export function withoutWord(draw: Draw, word: string): Draw | undefined {
  let next = draw;
  for (const [list, combos] of comboLists(draw).entries()) {
    if (!combos) continue;
    const kept = rewordCombos(combos, (other) => (other === word ? [] : [other])).map((combo) => ({
      ...combo,
      all: combo.all?.filter((need) => need.of.length > 0),
    }));
    if (kept.some(({ all }) => all?.length === 0)) return undefined;
    next = setAt(next, COMBO_PATHS[list] ?? "", kept);
  }
  return next;
}

/** Combos and the filler follow the card. Its old name stays in them while it is also a tag. */
export function renamed(draw: Draw, index: number, name: string): Draw {
  const old = draw.cards[index]?.name;
  let next = setAt(draw, `cards.${index}.name`, name);
  const lives = old !== undefined && next.cards.some((card) => answersTo(card, old));
  const reword = (word: string): string[] => (word !== old ? [word] : lives ? [word, name] : [name]);
  comboLists(draw).forEach((combos, list) => {
    if (combos) next = setAt(next, COMBO_PATHS[list] ?? "", rewordCombos(combos, reword));
  });
  return draw.what_if?.filler === old ? setAt(next, "what_if.filler", name) : next;
}

const withCards = (draw: Draw, cards: Card[]): Draw =>
  setAt({ ...draw, cards }, "what_if.filler", cards.find(({ name }) => name === draw.what_if?.filler)?.name);

export function withoutCard(draw: Draw, index: number): Draw {
  const cards = withCount(draw, index, 0).cards.filter((_, at) => at !== index);
  return withCards(draw, cards);
}

/** Exactly the cards at `indices` have the tag. */
export function withTag(draw: Draw, tag: string, indices: number[]): Draw {
  const retag = (card: Card, index: number): Card => {
    const tags = [...(card.tags ?? []).filter((other) => other !== tag), ...(indices.includes(index) ? [tag] : [])];
    return setAt(card, "tags", tags.length > 0 ? tags : undefined);
  };
  return { ...draw, cards: draw.cards.map(retag) };
}

/**
 * The combos stay as they are, and a card of the same name keeps its tags and effect. A word that
 * the combos use becomes a tag of the cards that the list calls by nearly that word ("Lands", 地).
 */
export function imported(draw: Draw, listed: ListedCard[], label: (name: string) => string): Draw {
  const stem = (word: string): string => word.toLowerCase().replace(/s$/, "");
  const spellings = (word: string): string[] => [stem(word), stem(label(word))];
  const cards = listed.map(({ name, count, tags }): Card => {
    const old = draw.cards.find((card) => card.name === name || label(card.name) === name);
    const own = [name, ...tags].map(stem);
    const alike = usedWords(draw).filter((word) => word !== name && spellings(word).some((one) => own.includes(one)));
    const all = [...new Set([...tags, ...(old?.tags ?? []), ...alike])];
    return { name, count, ...(all.length > 0 && { tags: all }), ...(old?.effect && { effect: old.effect }) };
  });
  return withCards(draw, cards);
}

/** A first combo for a condition or a keep rule: the first wanted need. */
export const starterCombos = (draw: Draw): Combo[] => [
  { all: [draw.want[0]?.all?.[0] ?? { of: wordsOf(draw.cards).slice(0, 1) }] },
];
