import { names, range, type Sizes } from "../sizes";

const offers = [0.4, 0.3, 0.2, 0.1].map((chance, index) => ({ count: index + 2, chance }));

const tries = { budget: 1000, confidence: 0.9 };

const bigReroll = {
  groups: 8,
  offers: [
    { count: 6, chance: 0.5 },
    { count: 9, chance: 0.3 },
    { count: 11, chance: 0.15 },
    { count: 12, chance: 0.05 },
  ],
  pity: [9, 11, 12].map((at_least, tier) => ({ at_least, within: 198 + tier })),
  budget: 10_000_000,
  confidence: 0.99,
};

export const sizes: Sizes = {
  growing: {
    "pity within 10 and 20": (times) => ({
      reroll: {
        groups: 3,
        slots: 2,
        attributes: [{ name: "a", values: names(55) }],
        offers,
        pity: [
          { at_least: 4, within: 10 * times },
          { at_least: 5, within: 20 * times },
        ],
        goal: { allow: {}, same: ["a"] },
        ...tries,
      },
    }),
  },
  corners: {
    "8 groups, three tiers of 200": {
      reroll: {
        ...bigReroll,
        slots: 2,
        attributes: [{ name: "a", values: names(64) }],
        goal: { allow: {}, same: ["a"] },
      },
    },
    "the same with 6 slots and 64⁴ weighted kinds": {
      reroll: {
        ...bigReroll,
        slots: 6,
        attributes: names(4).map((name) => ({
          name,
          values: names(64),
          weights: range(64).map((weight) => weight + 1),
        })),
        goal: { allow: {}, same: names(4) },
      },
    },
  },
  moves: { "offers.0.chance": (run) => run * 1e-9, "offers.1.chance": (run) => run * -1e-9 },
};
