/** Whether a simulation bears out a worked-out figure. */

import type { Margin } from "../../generated/core";

export interface Estimated {
  value: number;
  /** Undefined if it is exact. */
  margin?: Margin;
}

/** Exact figures that should be equal can differ in their last digits. */
const SLACK = 1e-9;

export function agrees(solved: Estimated, simulated: Estimated): boolean {
  const ours = solved.margin?.margin ?? 0;
  const theirs = simulated.margin?.margin ?? 0;
  // Two sampling errors are independent, and partly cancel. A bound may be reached in full.
  const room = solved.margin?.kind === "bounded" ? ours + theirs : Math.hypot(ours, theirs);
  return Math.abs(simulated.value - solved.value) <= room + SLACK;
}

/**
 * A draft counts only if it plays as the worked-out figure does. While best play is still being solved, the core
 * may send a draft played by a rule of thumb, which estimates another figure.
 */
export const playsAlike = (solved: Estimated, simulated: Estimated): boolean =>
  (solved.margin?.kind === "rule_of_thumb") === (simulated.margin?.kind === "rule_of_thumb");
