/** Finds what there is to time: each calculator's sizes and heavy questions. */

import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { casesOf } from "../tests/browser/samples";
import type { Scenario } from "../www/src/engine/engine";
import { getAt, setAt } from "../www/src/model/paths";
import type { Sizes } from "./sizes";

/** By scenario key. */
export const SIZES = new Map<string, Sizes>();
for (const file of readdirSync(join(import.meta.dirname, "calculators")).sort()) {
  SIZES.set(basename(file, ".ts"), (await import(`./calculators/${file}`)).sizes);
}

export const keyOf = (scenario: Scenario): string => Object.keys(scenario)[0] ?? "";

export const heavyQuestions = (key: string): { name: string; scenario: Scenario }[] =>
  existsSync(`tests/cases/${key}/heavy.json`) ? casesOf(key, "heavy") : [];

/** `count` scenarios, each different from the last, so that no cache can answer. Run 0 is the scenario itself. */
export function variations(scenario: Scenario, count: number, first = 1): Scenario[] {
  const key = keyOf(scenario);
  const moves = Object.entries(SIZES.get(key)?.moves ?? {});
  return Array.from({ length: count }, (_, index) =>
    moves.reduce((varied, [path, by]) => {
      const value = getAt(varied, `${key}.${path}`);
      return typeof value === "number" ? setAt(varied, `${key}.${path}`, value + by(first + index)) : varied;
    }, scenario),
  );
}
