/** Finds the game's cards behind the names of a pasted list. */

import { type Card, type Deckbuilder, LIMITS } from "../../generated/deckbuilder";
import type { ListedCard } from "../../generated/decklist";
import { own } from "../../model/paths";
import type { DeckSetting } from "./controls";
import { renamed } from "./scenario";

/** Without case, spaces or punctuation. */
const bare = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** A name with what it may be the plural of: Coppers, Witches, Smithies. */
const singulars = (name: string): string[] => [
  name,
  name.replace(/s$/, ""),
  name.replace(/es$/, ""),
  name.replace(/ies$/, "y"),
];

/** The card that a listed name means: by its name in either language, or by what it was listed as before. */
export function findCard({ scenario, preset }: DeckSetting, listed: string): Card | undefined {
  const namesOf = ({ name, listed_as }: Card): string[] =>
    [name, listed_as ?? name, ...Object.values(own(preset?.labels, name) ?? {})].map(bare);
  const found = singulars(bare(listed)).map((form) => scenario.cards.find((card) => namesOf(card).includes(form)));
  return found.find((card) => card !== undefined);
}

/** A sheet's columns can say what a card does, so that nobody need be asked. */
export const isDescribed = ({ coins, points }: ListedCard): boolean => coins !== undefined || points !== undefined;

/** Replaces the deck. `meant` gives the name of the game's card for an entry, or nothing for a new card. */
export function withImport(
  scenario: Deckbuilder,
  list: ListedCard[],
  meant: (entry: ListedCard) => string | undefined,
): Deckbuilder {
  const known = scenario.cards.map((card): Card => {
    const entries = list.filter((entry) => meant(entry) === card.name);
    const { coins = card.coins, cost = card.cost, points = card.points, tags, name } = entries[0] ?? {};
    const count = entries.reduce((sum, entry) => sum + entry.count, 0);
    return { ...card, coins, cost, points, tags: tags?.length ? tags : card.tags, count, listed_as: name };
  });
  const added = list
    .filter((entry) => meant(entry) === undefined)
    .map(
      ({ name, count, coins, cost, points, tags }): Card => ({
        name,
        count,
        coins,
        cost,
        points,
        tags,
        listed_as: name,
      }),
    );
  const cards = [...known, ...added];
  // Where the two lists together are too long, the game's unused cards make room.
  const unused = known.filter(({ count }) => count === 0).reverse();
  const spare = unused.slice(0, Math.max(0, cards.length - LIMITS.MOST_NAMES));
  return spare.reduce<Deckbuilder>((next, { name }) => renamed(next, name), { ...scenario, cards });
}
