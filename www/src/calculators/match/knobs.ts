/** The numeric settings. */

import type { Match, Queue, Season } from "../../generated/match";
import { getAt } from "../../model/paths";
import { PLAIN, RATE, type Unit } from "../../text/format";
import { words } from "../../text/language";
import type { Knob } from "../calculator";
import { MOST, points, seconds, t } from "./messages";

const k = words({
  ratingSd: ["Spread of ratings (sd)", "分数的标准差"],
  errorSd: ["Rating error (sd)", "评分误差（标准差）"],
  fairGap: ["Fair up to a skill gap of", "实力差不超过多少算公平"],
  blowoutGap: ["A blowout from a skill gap of", "实力差达到多少算碾压"],
  players: ["Players", "玩家人数"],
  games: ["Games each", "每人场数"],
  skillSd: ["Spread of true skill (sd)", "真实实力的标准差"],
  seasons: ["Seasons to play", "模拟赛季数"],
  k: ["K factor", "K 值"],
  placementK: ["K in placement games", "定级赛 K 值"],
  placementGames: ["Placement games", "定级赛场数"],
  deviation: ["Starting deviation (RD)", "初始偏差（RD）"],
  volatility: ["Starting volatility", "初始波动率"],
  tau: ["Change in volatility (τ)", "波动率的变化（τ）"],
  sigma: ["Starting uncertainty (σ)", "初始不确定度（σ）"],
  beta: ["Luck in a game (β)", "单局的运气成分（β）"],
  myRating: ["My rating", "我的分数"],
  arrivals: ["Players joining a minute", "每分钟进队人数"],
  teamSize: ["Players a team", "每队人数"],
  patience: ["Give up after, on average (s)", "平均等多久放弃（秒）"],
  wave: ["Seconds between waves", "每批间隔（秒）"],
  start: ["Window on joining (±)", "初始分差范围（±）"],
  cap: ["Widest window (±)", "范围上限（±）"],
  ends: ["Extra width toward the ends", "高低分段额外放宽"],
  stepWait: [(step: number) => `Step ${step}: after (s)`, (step) => `第 ${step} 段：等待（秒）`],
  stepWidth: [(step: number) => `Step ${step}: window (±)`, (step) => `第 ${step} 段：范围（±）`],
});

type Span = readonly [number, number];
/** A knob whose value is still to be read from the scenario; `value` is its default. */
type Draft = Omit<Knob<Match>, "value"> & { value?: number };

const knob = (path: string, label: string, unit: Unit, limits: Span, range: Span, more?: Partial<Draft>): Draft => ({
  path,
  label,
  unit,
  limits,
  range,
  ...more,
});

const SD: Span = [0, 10_000];
const WIDTH: Span = [0, MOST.width];
const SECONDS: Span = [0.001, MOST.seconds];

function ratingKnobs({ rating }: Season): Draft[] {
  const setting = (name: string, label: string, limits: Span, range: Span, more?: Partial<Draft>) =>
    knob(`population.rating.${name}`, label, PLAIN, limits, range, more);
  switch (rating.system) {
    case "elo":
      return [
        setting("k", k.k, [0, 1000], [4, 100]),
        setting("placement_games", k.placementGames, [0, 1000], [0, 50], { whole: true, value: 0 }),
        setting("placement_k", k.placementK, [0, 1000], [4, 200], { value: rating.k }),
      ];
    case "glicko2":
      return [
        setting("deviation", k.deviation, [1, 1000], [30, 500], { value: 350 }),
        setting("volatility", k.volatility, [0.001, 0.3], [0.01, 0.2], { value: 0.06 }),
        setting("tau", k.tau, [0.1, 2], [0.2, 1.2], { value: 0.5 }),
      ];
    case "openskill":
      return [
        setting("sigma", k.sigma, [0.1, 100], [1, 20], { value: 8.3333 }),
        setting("beta", k.beta, [0.1, 100], [1, 20], { value: 4.1667 }),
      ];
  }
}

function populationKnobs({ population }: Match): Draft[] {
  const error = knob("population.error_sd", k.errorSd, points(), SD, [0, 200], { step: 1 });
  if (population.model === "listed") return population.skills && population.error_sd === undefined ? [] : [error];
  if (population.model === "normal") {
    return [knob("population.rating_sd", k.ratingSd, points(), SD, [20, 500], { step: 1 }), error];
  }
  const counted = { whole: true };
  return [
    knob("population.players", k.players, { name: t.players }, [2, 100_000], [20, 20_000], { ...counted, log: true }),
    knob("population.games", k.games, { name: t.games }, [0, 1000], [1, 300], counted),
    knob("population.skill.sd", k.skillSd, points(), SD, [20, 500], { step: 5 }),
    knob("population.seasons", k.seasons, PLAIN, [1, 100], [1, 100], { whole: true }),
    ...ratingKnobs(population),
  ];
}

/** The ratings that "My rating" slides over. */
export function ratingSpan({ population }: Match): Span {
  if (population.model === "listed" && population.ratings.length > 0) {
    const { ratings } = population;
    return [Math.floor(ratings.reduce((a, b) => Math.min(a, b))), Math.ceil(ratings.reduce((a, b) => Math.max(a, b)))];
  }
  const sd =
    population.model === "normal" ? population.rating_sd : population.model === "season" ? population.skill.sd : 0;
  const reach = Math.max(100, Math.round((3.2 * sd) / 100) * 100);
  return [1500 - reach, 1500 + reach];
}

function queueKnobs(scenario: Match, { window }: Queue): Draft[] {
  const rule = window && [
    knob("queue.window.start", k.start, points(), WIDTH, [10, 500], { step: 5 }),
    knob("queue.window.cap", k.cap, points(), WIDTH, [window.start, window.start + 1000], { step: 10 }),
    knob("queue.window.ends", k.ends, RATE, [0, 1], [0, 1], { value: 0 }),
    ...(window.points ?? []).flatMap((_, index) => [
      knob(`queue.window.points.${index}.wait`, k.stepWait(index + 1), seconds(), SECONDS, [1, 300]),
      knob(`queue.window.points.${index}.width`, k.stepWidth(index + 1), points(), WIDTH, [0, 1000]),
    ]),
  ];
  return [
    knob("queue.my_rating", k.myRating, PLAIN, [-100_000, 100_000], ratingSpan(scenario)),
    knob("queue.arrivals_per_minute", k.arrivals, PLAIN, [0.001, 1e6], [1, 1000], { log: true }),
    knob("queue.team_size", k.teamSize, PLAIN, [1, 10], [1, 10], { whole: true }),
    ...(rule ?? []),
    knob("queue.patience", k.patience, seconds(), SECONDS, [10, 600], { step: 5 }),
    knob("queue.wave", k.wave, seconds(), [0.01, 86_400], [1, 120], { step: 1 }),
  ];
}

export function knobs({ scenario }: { scenario: Match }): Knob<Match>[] {
  const [low, high] = ratingSpan(scenario);
  const widest = Math.min(MOST.width, Math.max(100, Math.ceil((0.8 * (high - low)) / 100) * 100));
  const drafts = [
    ...(scenario.queue ? queueKnobs(scenario, scenario.queue) : []),
    knob("windows.0", t.window, points(), WIDTH, [0, widest], { step: widest > 300 ? 5 : 1 }),
    ...populationKnobs(scenario),
    knob("fair_gap", k.fairGap, points(), WIDTH, [0, 400], { step: 5 }),
    knob("blowout_gap", k.blowoutGap, points(), WIDTH, [100, 800], { step: 10 }),
  ];
  return drafts.map((draft) => ({
    ...draft,
    value: (getAt(scenario, draft.path) as number | undefined) ?? draft.value,
  }));
}
