import { range, type Sizes } from "../sizes";

const bigDay = { items: 50, values: range(100).map((value) => value + 1), rounds: 24, picks: 10, known_bonus: 20 };

export const sizes: Sizes = {
  growing: {
    "5 items, 6 values": (times) => ({
      picks: { items: 5 * times, values: range(6 * times).map((value) => value + 10), rounds: 3, picks: 3 },
    }),
  },
  corners: {
    "50 items, 100 values, 24 rounds, 120 days": {
      picks: { ...bigDay, event: { days: 120, bonuses: [{ name: "b", points: 20, known: 0.5 }] } },
    },
    "the day with 10 rerolls": { picks: { ...bigDay, rerolls: 10 } },
  },
  moves: { ...Object.fromEntries(range(6).map((index) => [`values.${index}`, (run: number) => -(run % 2)])) },
};
