import { names, range, type Sizes } from "../sizes";

/** Artifacts as Genshin makes them, where the first `scored` stats have unrelated weights. */
const artifact = (scored: number) => ({
  stats: names(10).map((name, index) => ({ name, weight: 3 + (index % 3), rolls: [7, 8, 9, 10] })),
  lines: 4,
  upgrades: 5,
  starts: [
    { lines: 3, chance: 0.8 },
    { lines: 4, chance: 0.2 },
  ],
  score: Object.fromEntries(names(scored).map((name, index) => [name, Math.log(2 + index)])),
  goal: { score: 30 },
  farm: { odds: [0.1], budget: 270 },
});

const unevenRolls = range(16).map((tier) => Math.sqrt(Math.log(2 + tier)));

export const sizes: Sizes = {
  growing: { "1 stat scored": (times) => ({ gear: artifact(times) }) },
  corners: {
    "5 stats with unrelated weights": { gear: artifact(5) },
    "32 stats, 6 lines, 12 upgrades, 16 rolls": {
      gear: {
        ...artifact(32),
        stats: names(32).map((name, index) => ({ name, weight: 1 + index, rolls: unevenRolls })),
        lines: 6,
        upgrades: 12,
      },
    },
  },
  moves: { "stats.0.weight": (run) => run * 1e-9 },
};
