/** A chance in words, for someone who knows no probability. */

import { formatNumber } from "./format";
import { words } from "./language";

/** Who or what is counted: "2 players in 3", "2 games in 3". */
export type Counted = "players" | "games" | "times" | "pieces" | "matches";

const nouns = words<Record<Counted, readonly [one: string, many: string]>>({
  players: [
    ["player", "players"],
    ["人", "人"],
  ],
  games: [
    ["game", "games"],
    ["局", "局"],
  ],
  times: [
    ["time", "times"],
    ["次", "次"],
  ],
  pieces: [
    ["piece", "pieces"],
    ["件", "件"],
  ],
  matches: [
    ["match", "matches"],
    ["局", "局"],
  ],
});

const t = words({
  certain: ["It is certain.", "必定达成。"],
  impossible: ["It cannot happen.", "不可能达成。"],
  nearlyAlways: ["Almost always.", "几乎必成。"],
  nearlyNever: ["Almost never.", "几乎不可能。"],
  share: [
    (part: string, whole: string, noun: string) => `About ${part} ${noun} in ${whole}.`,
    (part, whole, noun) => `大约每 ${whole} ${noun}有 ${part} ${noun}。`,
  ],
});

/** Wholes that are easy to picture, the simplest first. */
const WHOLES = [2, 3, 4, 5, 10, 6, 7, 8, 9, 20];
/** How far a fraction may lie from the chance, as a share of the rarer side. */
const TOLERANCE = 0.08;
/** Below this the rarer side is told as one in so many. */
const RARE = 0.09;

function fraction(chance: number): [part: number, whole: number] {
  const rarer = Math.min(chance, 1 - chance);
  if (rarer < RARE) {
    const whole = Math.round(Number((1 / rarer).toPrecision(2)));
    return [chance < 0.5 ? 1 : whole - 1, whole];
  }
  const fits = (whole: number): boolean => Math.abs(Math.round(chance * whole) / whole - chance) <= TOLERANCE * rarer;
  const whole = WHOLES.find(fits) ?? 100;
  return [Math.round(chance * whole), whole];
}

/** "About 2 players in 3." A chance that is not exact is never called certain or impossible. */
export function plainChance(chance: number, counted: Counted = "times", exact = true): string {
  if (exact && chance === 1) return t.certain;
  if (exact && chance === 0) return t.impossible;
  if (chance > 0.999) return t.nearlyAlways;
  if (chance < (exact ? 1e-7 : 1e-4)) return t.nearlyNever;
  const [part, whole] = fraction(chance);
  return t.share(formatNumber(part, 0), formatNumber(whole, 0), nouns[counted][part === 1 ? 0 : 1]);
}
