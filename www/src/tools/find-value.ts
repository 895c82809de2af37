/** Finds the value of a setting that brings a figure to a target. */

import type { Knob } from "../calculators/calculator";
import { spread } from "./spread";

export interface Sample {
  value: number;
  figure: number;
}

export interface Finding {
  /** The value whose figure is nearest the target. */
  best: Sample;
  /** For a whole setting, the next value, whose figure is on the target's other side. */
  neighbour?: Sample;
  /** Set if the target lies beyond every figure: the span that was tried. */
  unreached?: [number, number];
}

type Measure = (value: number) => Promise<number | undefined>;

const FIRST_LOOK = 9;
const MOST_HALVINGS = 40;
const SIGNIFICANT_DIGITS = 5;

/** Values past the slider's ends, growing fourfold up to the setting's limits. */
function beyond({ range: [low, high], limits: [least, most] }: Knob): number[] {
  const values = [least];
  for (let value = high * 4; value > 0 && value < most && values.length < 8; value *= 4) values.push(value);
  return [...values, most].filter((value) => value < low || value > high);
}

/** The value halfway between two, or undefined once they are as close as is worth showing. */
function between(knob: Knob, a: number, b: number): number | undefined {
  const middle = knob.whole ? Math.floor((a + b) / 2) : Number(((a + b) / 2).toPrecision(SIGNIFICANT_DIGITS));
  return middle > a && middle < b ? middle : undefined;
}

export async function findValue(knob: Knob, target: number, measure: Measure): Promise<Finding | undefined> {
  const tried = new Map<number, number | undefined>();
  const look = async (values: number[]): Promise<void> => {
    for (const value of values) if (!tried.has(value)) tried.set(value, await measure(value));
  };
  const ordered = (): [number, number | undefined][] => [...tried].sort(([a], [b]) => a - b);
  const samples = (): Sample[] =>
    ordered().flatMap(([value, figure]) => (figure === undefined ? [] : { value, figure }));
  const miss = ({ figure }: Sample): number => Math.abs(figure - target);

  /** The lowest pair of neighbours with the target between their figures. */
  const bracket = (): [Sample, Sample] | undefined =>
    samples()
      .map((low, index, all): [Sample, Sample] => [low, all[index + 1] ?? low])
      .find(([low, high]) => (low.figure - target) * (high.figure - target) <= 0);

  /** The target may lie between the last value that the core takes and the first that it refuses. */
  const edges = (): number[] =>
    ordered().flatMap(([value, figure], index, all) => {
      const next = all[index + 1];
      return (
        (next && (figure === undefined) !== (next[1] === undefined) ? between(knob, value, next[0]) : undefined) ?? []
      );
    });

  await look([...spread(knob, ...knob.range, FIRST_LOOK), knob.value ?? knob.range[0]]);
  for (const value of beyond(knob)) if (!bracket()) await look([value]);
  for (let round = 0; round < 12 && !bracket(); round++) await look(edges());

  let pair = bracket();
  for (let halving = 0; pair && pair[0].figure !== target && halving < MOST_HALVINGS; halving++) {
    const middle = between(knob, pair[0].value, pair[1].value);
    if (middle === undefined || tried.has(middle)) break;
    await look([middle]);
    pair = bracket();
  }

  const [best, other] = (pair ?? samples()).sort((a, b) => miss(a) - miss(b));
  if (!best) return undefined;
  if (!pair) return { best, unreached: [Math.min(...tried.keys()), Math.max(...tried.keys())] };
  return { best, neighbour: knob.whole && miss(best) > 0 ? other : undefined };
}
