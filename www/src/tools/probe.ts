/** Asks the core what the shown scenario gives with some knobs turned. */

import type { Figure } from "../calculators/calculator";
import { present, type Shown } from "../calculators/shown";
import { marginOf } from "../controls/Figures";
import { evaluate, type Refusal } from "../engine/engine";
import { turnKnob } from "../model/knob";
import { allFigures } from "./comparison";

export type Turn = readonly [path: string, value: number];

export interface Probe {
  /** Empty if the core refused. */
  figures: (Figure & { sampled: boolean })[];
  error?: Refusal;
}

export async function probe(
  { calculator, answered, question }: Shown,
  turns: Turn[],
  signal: AbortSignal,
): Promise<Probe> {
  const turned = turns.reduce((scenario, [path, value]) => {
    const knob = calculator.knobs({ ...answered, scenario }).find((each) => each.path === path);
    return knob ? turnKnob(knob, scenario, value) : scenario;
  }, answered.scenario);
  const scenario = { [calculator.id]: turned };
  const reply = await evaluate(scenario, "brief", signal);
  if (reply.error) return { figures: [], error: reply.error };
  const figures = allFigures(present({ ...question, scenario }, reply.report));
  return { figures: figures.map((figure) => ({ ...figure, sampled: marginOf(figure, reply.report) !== undefined })) };
}

export const probed = (found: Probe | undefined, path: string): Probe["figures"][number] | undefined =>
  found?.figures.find((figure) => figure.path === path);
