/** What the benchmark asks of each calculator: `bench/calculators/<scenario key>.ts` exports its `sizes`. */

import type { Scenario } from "../www/src/engine/engine";

export interface Sizes {
  /** By what grows: the scenario at `times` its usual size. */
  growing: Record<string, (times: number) => Scenario>;
  /** Questions at the corners of the limits. */
  corners: Record<string, Scenario>;
  /** By path: settings that all the work depends on, and how far a run moves them so that no cache can answer. */
  moves: Record<string, (run: number) => number>;
}

export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
export const names = (count: number): string[] => range(count).map((index) => `n${index}`);
