/** Each calculator at its usual size and at ten times that, and at the corners of its limits. */

import type { Scenario } from "../www/src/engine/engine";

const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const names = (count: number): string[] => range(count).map((index) => `n${index}`);
const tries = { budget: 1000, confidence: 0.9 };
const gaps = { fair_gap: 150, blowout_gap: 400 };
const character = { rate: 0.006, ramps: [{ from: 74, step: 0.06 }], hard_pity: 90, featured: { streak: [0.5, 1] } };
const offers = [0.4, 0.3, 0.2, 0.1].map((chance, index) => ({ count: index + 2, chance }));
const need = (name: string, min = 1): object => ({ of: [name], min });
const elo = { system: "elo", k: 32 };

const season = (players: number, games: number, seasons: number, rating: object = elo): object => ({
  model: "season",
  players,
  games,
  seasons,
  rating,
  skill: { shape: "bell", sd: 175 },
  seed: 1,
});

const money = (times: number): object[] => [
  { name: "Copper", count: 7 * times, coins: 1 },
  { name: "Estate", count: 3 * times },
  { name: "Silver", count: 2 * times, coins: 2, cost: 3 },
];

/** What grows, and the scenario at `times` its usual size. */
export const GROWING: [what: string, at: (times: number) => Scenario][] = [
  [
    "pulls: 7 copies",
    (times) => ({ pulls: { banners: [character], plan: [{ banner: 0, copies: 7 * times }], ...tries } }),
  ],
  [
    "reroll: pity within 10 and 20",
    (times) => ({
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
  ],
  [
    "draw: 60 cards, 4 later draws",
    (times) => ({
      draw: {
        cards: [24, 4, 32].map((count, index) => ({ name: `n${index}`, count: count * times })),
        hand: 7,
        drawn: 4 * times,
        want: [{ all: [need("n0", 3), need("n1")] }],
        mulligan: { rule: "london", times: 2 },
      },
    }),
  ],
  [
    "deckbuilder: 12 cards",
    (times) => ({ deckbuilder: { cards: money(times), hand: 5, turns: 4, goal: { hand: [{ coins: 6 }] } } }),
  ],
  [
    "picks: 5 items, 6 values",
    (times) => ({
      picks: { items: 5 * times, values: range(6 * times).map((value) => value + 10), rounds: 3, picks: 3 },
    }),
  ],
  [
    "match: 2,000 players",
    (times) => ({ match: { population: season(2000 * times, 80, 5), windows: [50, 100, 200, 400, 800], ...gaps } }),
  ],
];

const windows = range(50).map((index) => 20 * index + 10);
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
const bigDeck = names(250).map((name, index) => ({ name, count: 4, tags: [`t${index % 10}`, `u${index % 7}`] }));
const combos = range(20).map((combo) => ({ all: range(10).map((index) => need(`n${combo * 10 + index}`)) }));
const engine = names(40).map((name, index) => ({
  name,
  count: 5,
  coins: index % 5,
  cost: index,
  points: index % 3,
  ...(index % 4 === 0 && { links: 2, draws: 2 }),
}));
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
const bigDay = { items: 50, values: range(100).map((value) => value + 1), rounds: 24, picks: 10, known_bonus: 20 };

export const CORNERS: Record<string, Scenario> = {
  "pulls: 20 steps of 100 copies": {
    pulls: {
      banners: range(8).map(() => character),
      plan: range(20).map((step) => ({ banner: step % 8, copies: 100 })),
      budget: 200_000,
      confidence: 0.9,
    },
  },
  "pulls: the same with pity 10,000 and 64 states": {
    pulls: {
      banners: range(8).map(() => hardBanner),
      plan: range(20).map((step) => ({ banner: step % 8, copies: 100 })),
      budget: 10_000_000,
      confidence: 0.9,
    },
  },
  "reroll: 8 groups, three tiers of 200": {
    reroll: {
      ...bigReroll,
      slots: 2,
      attributes: [{ name: "a", values: names(64) }],
      goal: { allow: {}, same: ["a"] },
    },
  },
  "reroll: the same with 6 slots and 64⁴ weighted kinds": {
    reroll: {
      ...bigReroll,
      slots: 6,
      attributes: names(4).map((name) => ({ name, values: names(64), weights: range(64).map((weight) => weight + 1) })),
      goal: { allow: {}, same: names(4) },
    },
  },
  "draw: 1,000 cards, 100 seen, 20 combos of 10": { draw: { cards: bigDeck, hand: 50, drawn: 50, want: combos } },
  "draw: the same with 7 London mulligans": {
    draw: { cards: bigDeck, hand: 50, drawn: 50, want: combos, mulligan: { rule: "london", times: 7 } },
  },
  "deckbuilder: 200 cards, hand 20, 60 turns, 10 buys": {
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
  "picks: 50 items, 100 values, 24 rounds, 120 days": {
    picks: { ...bigDay, event: { days: 120, bonuses: [{ name: "b", points: 20, known: 0.5 }] } },
  },
  "picks: the day with 10 rerolls": { picks: { ...bigDay, rerolls: 10 } },
  "match: 100,000 players, 1,000 games, 2 seasons": {
    match: { population: season(100_000, 1000, 2), windows, ...gaps },
  },
  "match: the same with 670 games, the most that are played": {
    match: { population: season(100_000, 670, 2), windows, ...gaps },
  },
  "match: 100,000 players, 20 games, 100 seasons, Glicko-2": {
    match: { population: season(100_000, 20, 100, { system: "glicko2" }), windows, ...gaps },
  },
  "match: 100,000 listed players, ten a side": {
    match: {
      population: {
        model: "listed",
        ratings: range(100_000).map((index) => 1000 + ((index * 7919) % 100_003) / 100),
        error_sd: 50,
      },
      windows,
      ...gaps,
      queue: { arrivals_per_minute: 10, team_size: 10 },
    },
  },
};
