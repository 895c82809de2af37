/** The ways to score a piece. Each is only a set of weights, so a scenario's is told from those. */

import type { Gear, Stat } from "../../generated/gear";
import { own, same } from "../../model/paths";
import type { Unit } from "../../text/format";
import { local, words } from "../../text/language";
import type { GearSetting, Points } from "./scenario";

/** A place in the preset's `scores`, or one of the two that any game has. */
export type Scoring = number | "useful" | "own";

type Scored = Pick<GearSetting, "scenario" | "preset">;

const t = words({
  useful: ["useful rolls", "有效词条"],
  own: ["own weights", "自定权重"],
  points: ["points", "分"],
});

/** The weight at which an average roll is one point. */
function perRoll({ rolls, roll_weights }: Stat): number {
  const weights = rolls.map((_, tier) => roll_weights?.[tier] ?? 1);
  const total = rolls.reduce((sum, roll, tier) => sum + roll * (weights[tier] ?? 0), 0);
  return total === 0 ? 0 : weights.reduce((sum, weight) => sum + weight, 0) / total;
}

export const usefulPoints = ({ stats }: Gear, names: string[]): Points =>
  Object.fromEntries(stats.filter(({ name }) => names.includes(name)).map((stat) => [stat.name, perRoll(stat)]));

/** In the order of the game's stats. */
export const scoredStats = ({ stats, score }: Gear): string[] =>
  stats.map(({ name }) => name).filter((name) => own(score, name));

export function scoringOf({ scenario, preset }: Scored): Scoring {
  const ready = preset?.extra?.scores?.findIndex(({ points }) => same(points, scenario.score)) ?? -1;
  if (ready >= 0) return ready;
  return same(scenario.score ?? {}, usefulPoints(scenario, scoredStats(scenario))) ? "useful" : "own";
}

export function scoringName({ preset }: Pick<GearSetting, "preset">, scoring: Scoring): string {
  if (typeof scoring === "string") return t[scoring];
  const ready = preset?.extra?.scores?.[scoring];
  return ready ? local(ready.name) : t.own;
}

export function scoreUnit(setting: Scored): Unit {
  const scoring = scoringOf(setting);
  return { name: scoring === "own" ? t.points : scoringName(setting, scoring), digits: 1 };
}

/** The weights and the goal that a scoring starts from. Own weights start from those on screen. */
export function startOf({ scenario, preset }: Scored, scoring: Scoring): { points: Points; goal: number } {
  const { scores, useful } = preset?.extra ?? {};
  const ready = typeof scoring === "number" ? scores?.[scoring] : undefined;
  if (ready) return ready;
  if (scoring !== "useful") return { points: scenario.score ?? {}, goal: scenario.goal.score ?? 0 };
  const points = usefulPoints(scenario, useful?.stats ?? scoredStats(scenario));
  return { points, goal: useful?.goal ?? scenario.upgrades };
}

/** The most that the lines could come to, roughly: the end of a slider. */
export function topScore({ stats, score, lines, upgrades, starts }: Gear): number {
  const best = stats.map(({ name, rolls }) => (own(score, name) ?? 0) * Math.max(...rolls)).sort((a, b) => b - a);
  const raises = Math.max(0, upgrades - lines + Math.max(0, ...(starts ?? []).map((start) => start.lines)));
  return best.slice(0, lines).reduce((sum, points) => sum + Math.max(0, points), raises * (best[0] ?? 0));
}
