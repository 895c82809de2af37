import type { Scenario } from "../www/src/engine/engine";
import { getAt, setAt } from "../www/src/model/paths";

type Move = [path: string, by: (run: number) => number];

/** For each calculator, settings that all its work depends on, and how far a run moves them. */
const MOVES: Move[] = [
  ["pulls.banners.0.rate", (run) => run * -1e-12],
  ["reroll.offers.0.chance", (run) => run * 1e-9],
  ["reroll.offers.1.chance", (run) => run * -1e-9],
  ["draw.cards.0.count", (run) => run % 2],
  ["deckbuilder.turns", (run) => -(run % 2)],
  ...[0, 1, 2, 3, 4, 5].map((index): Move => [`picks.values.${index}`, (run) => -(run % 2)]),
  ["match.fair_gap", (run) => run / 100],
  ["match.population.seed", (run) => run],
];

/** `count` scenarios, each different from the last, so that no cache can answer. */
export function variations(scenario: Scenario, count: number, first = 1): Scenario[] {
  return Array.from({ length: count }, (_, index) =>
    MOVES.reduce(
      (varied, [path, by]) => {
        const value = getAt(varied, path);
        return typeof value === "number" ? setAt(varied, path, value + by(first + index)) : varied;
      },
      setAt(scenario, `${Object.keys(scenario)[0]}.seed`, first + index),
    ),
  );
}
