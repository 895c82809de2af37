import { range, type Sizes } from "../sizes";

const question = { prices: { spare: 1_000_000_007 }, budget: 40e9, confidence: 0.9 };

/** Like Star Force: a failure may destroy the item and cost up to three levels, unless it is safeguarded. */
const star = (level: number) => {
  const cost = 71_316_500 + 12_345_600 * (level % 10);
  const failure = [
    { to: level, weight: 63 },
    { to: Math.max(0, level - 3), weight: 7, destroys: true, cost: { spare: 1 } },
  ];
  return {
    options: [
      { name: "plain", cost, chance: 0.3, failure },
      { name: "safeguard", cost: 5 * cost, chance: 0.3 },
    ],
  };
};

/** Like honing: boosters, a rising chance and a meter. */
const hone = (level: number) => ({
  options: [1, 2, 3].map((times) => ({
    name: `${times}`,
    cost: 8_170_013 + 4_911_007 * times + level,
    chance: 0.03 * times,
  })),
  ramps: [
    { from: 2, step: 0.003 },
    { from: 12, step: 0 },
  ],
  meter: 2.15,
});

const ladder = (levels: object[]) => ({ upgrade: { levels, target: levels.length, boost: 1, ...question } });

export const sizes: Sizes = {
  growing: {
    "10 levels with safeguard": (times) => ladder(range(10 * times).map(star)),
    "2 levels with a meter": (times) => ladder(range(2 * times).map(hone)),
  },
  corners: {
    "100 levels with pity 2,000": ladder(
      range(100).map(() => ({ options: [{ name: "plain", cost: 450_001, chance: 0.001 }], hard_pity: 2000 })),
    ),
  },
  moves: { "prices.spare": (run) => run, budget: (run) => run },
};
