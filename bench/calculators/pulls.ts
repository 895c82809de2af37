import { range, type Sizes } from "../sizes";

const character = { rate: 0.006, ramps: [{ from: 74, step: 0.06 }], hard_pity: 90, featured: { streak: [0.5, 1] } };

const states = range(64).map((state) => [
  { chance: 0.5, wanted: true, next: (state * 7) % 64 },
  { chance: 0.5, next: (state + 1) % 64 },
]);

const hardBanner = {
  rate: 0.0001,
  hard_pity: 10_000,
  featured: { states },
  guarantees: [
    { kind: "force", at: 9999, repeats: true },
    { kind: "extra", at: 10_000, repeats: true },
  ],
};

const tries = { budget: 1000, confidence: 0.9 };

export const sizes: Sizes = {
  growing: {
    "7 copies": (times) => ({ pulls: { banners: [character], plan: [{ banner: 0, copies: 7 * times }], ...tries } }),
    "a loot table of 5 items, with pity": (times) => {
      const items = range(5 * times).map((at) => ({ name: `item ${at}`, weight: 5 + (at % 5), top: at === 0 }));
      return { pulls: { banners: [{ hard_pity: 20 }], plan: [{ banner: 0, copies: 1 }], loot: { items }, ...tries } };
    },
  },
  corners: {
    "20 steps of 100 copies": {
      pulls: {
        banners: range(8).map(() => character),
        plan: range(20).map((step) => ({ banner: step % 8, copies: 100 })),
        budget: 200_000,
        confidence: 0.9,
      },
    },
    "the same with pity 10,000 and 64 states": {
      pulls: {
        banners: range(8).map(() => hardBanner),
        plan: range(20).map((step) => ({ banner: step % 8, copies: 100 })),
        budget: 10_000_000,
        confidence: 0.9,
      },
    },
  },
  moves: { "banners.0.rate": (run) => run * -1e-12 },
};
