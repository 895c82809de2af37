import { range, type Sizes } from "../sizes";

const gaps = { fair_gap: 150, blowout_gap: 400 };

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

const windows = range(50).map((index) => 20 * index + 10);

export const sizes: Sizes = {
  growing: {
    "2,000 players": (times) => ({
      match: { population: season(2000 * times, 80, 5), windows: [50, 100, 200, 400, 800], ...gaps },
    }),
  },
  corners: {
    "100,000 players, 1,000 games, 2 seasons": {
      match: { population: season(100_000, 1000, 2), windows, ...gaps },
    },
    "the same with 670 games, the most that are played": {
      match: { population: season(100_000, 670, 2), windows, ...gaps },
    },
    "100,000 players, 20 games, 100 seasons, Glicko-2": {
      match: { population: season(100_000, 20, 100, { system: "glicko2" }), windows, ...gaps },
    },
    "100,000 listed players, ten a side": {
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
  },
  moves: { fair_gap: (run) => run / 100, "population.seed": (run) => run },
};
