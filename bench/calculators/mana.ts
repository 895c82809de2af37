import { range, type Sizes } from "../sizes";

const COLOURS = [..."WUBRG"];

/** Every land of one, two or three of the first `count` colours; those of three are tapped. */
function lands(count: number, copies: number): object[] {
  const made = range(2 ** count).map((bits) => COLOURS.filter((_, at) => (bits >> at) & 1).join(""));
  return made
    .filter((makes) => makes.length >= 1 && makes.length <= 3)
    .map((makes) => ({ name: makes, count: copies, makes, tapped: makes.length === 3 }));
}

/** Five costs for each of the first `count` colours. */
function spells(count: number, copies: number): object[] {
  const costs = COLOURS.slice(0, count).flatMap((colour, at) => {
    const [own, next] = [`{${colour}}`, `{${COLOURS[(at + 1) % count]}}`];
    return [own, `{1}${own}`, `{2}${own}${own}`, own + next, `{1}${own}${own}${next}`];
  });
  return costs.map((cost) => ({ name: cost, count: copies, cost }));
}

export const sizes: Sizes = {
  growing: {
    "60 cards, three colours": (times) => ({
      mana: {
        cards: [
          ...lands(3, 3 * times),
          { name: "Wastes", count: 3 * times, makes: "C" },
          ...spells(3, 2 * times),
          { name: "Other", count: 6 * times },
        ],
        costs: ["{W}{U}{B}"],
      },
    }),
  },
  corners: {
    "Commander, five colours and 26 kinds of land": {
      mana: {
        cards: [
          ...lands(5, 1),
          { name: "Any", count: 12, makes: "WUBRG" },
          ...spells(5, 2),
          { name: "Other", count: 12 },
        ],
        costs: ["{W}{U}{B}{R}{G}"],
        free_mulligan: true,
        on_draw: true,
      },
    },
  },
  moves: { "cards.0.count": (run) => run % 2 },
};
