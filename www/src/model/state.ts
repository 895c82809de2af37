/** The page's whole state, which a link encodes, and what follows from it. */

import files from "presets";
import type { Calculator, Preset, Setting, View } from "../calculators/calculator";
import { CALCULATOR_IDS, type CalculatorId, loadedCalculators } from "../calculators/registry";
import type { Scenario } from "../engine/engine";
import { local } from "../text/language";
import { own } from "./paths";

export interface Question {
  scenario: Scenario;
  preset?: string;
  view?: View;
}

export interface PageState extends Question {
  pinned?: Question;
}

export function idOf({ scenario }: Pick<Question, "scenario">): CalculatorId {
  return CALCULATOR_IDS.find((id) => id in scenario) ?? "pulls";
}

/** Only for a scenario that is being shown, whose calculator is therefore loaded. */
export function calculatorOf(question: Question): Calculator {
  const calculator = loadedCalculators.get(idOf(question));
  if (!calculator) throw new Error("The calculator is not loaded.");
  return calculator;
}

const presetsById = new Map<string, Preset[]>();
for (const file of [...files].sort((a, b) => a.order - b.order)) {
  for (const [id, scenario] of Object.entries(file.scenario)) {
    presetsById.set(id, [...(presetsById.get(id) ?? []), { ...file, scenario }]);
  }
}

export const presetsOf = (id: string): Preset[] => presetsById.get(id) ?? [];

export function stateOfPreset(calculator: CalculatorId, presetId?: string): PageState {
  const presets = presetsOf(calculator);
  const preset = presets.find(({ id }) => id === presetId) ?? presets[0];
  return { scenario: { [calculator]: preset?.scenario }, preset: preset?.id, view: preset?.view };
}

export function settingOf(question: Question): Setting<unknown> {
  const calculator = idOf(question);
  const preset = presetsOf(calculator).find(({ id }) => id === question.preset);
  return {
    scenario: question.scenario[calculator],
    preset,
    view: question.view ?? {},
    label(name) {
      const text = own(preset?.labels, name);
      return text ? local(text) : name;
    },
  };
}

export const presetName = ({ game, title }: Preset): string => `${local(game)} · ${local(title)}`;
