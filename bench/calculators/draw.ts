import { names, range, type Sizes } from "../sizes";

const need = (name: string, min = 1): object => ({ of: [name], min });

const bigDeck = names(250).map((name, index) => ({ name, count: 4, tags: [`t${index % 10}`, `u${index % 7}`] }));

const combos = range(20).map((combo) => ({ all: range(10).map((index) => need(`n${combo * 10 + index}`)) }));

export const sizes: Sizes = {
  growing: {
    "60 cards, 4 later draws": (times) => ({
      draw: {
        cards: [24, 4, 32].map((count, index) => ({ name: `n${index}`, count: count * times })),
        hand: 7,
        drawn: 4 * times,
        want: [{ all: [need("n0", 3), need("n1")] }],
        mulligan: { rule: "london", times: 2 },
      },
    }),
  },
  corners: {
    "1,000 cards, 100 seen, 20 combos of 10": { draw: { cards: bigDeck, hand: 50, drawn: 50, want: combos } },
    "the same with 7 London mulligans": {
      draw: { cards: bigDeck, hand: 50, drawn: 50, want: combos, mulligan: { rule: "london", times: 7 } },
    },
  },
  moves: { "cards.0.count": (run) => run % 2 },
};
