import { names, type Sizes } from "../sizes";

const money = (times: number): object[] => [
  { name: "Copper", count: 7 * times, coins: 1 },
  { name: "Estate", count: 3 * times },
  { name: "Silver", count: 2 * times, coins: 2, cost: 3 },
];

const engine = names(40).map((name, index) => ({
  name,
  count: 5,
  coins: index % 5,
  cost: index,
  points: index % 3,
  ...(index % 4 === 0 && { links: 2, draws: 2 }),
}));

export const sizes: Sizes = {
  growing: {
    "12 cards": (times) => ({
      deckbuilder: { cards: money(times), hand: 5, turns: 4, goal: { hand: [{ coins: 6 }] } },
    }),
  },
  corners: {
    "200 cards, hand 20, 60 turns, 10 buys": {
      deckbuilder: {
        cards: engine,
        hand: 20,
        turns: 60,
        buys: 10,
        goal: { points: 1000 },
        buy: names(40)
          .reverse()
          .slice(0, 20)
          .map((card) => ({ card })),
      },
    },
  },
  moves: { turns: (run) => -(run % 2) },
};
