/** The page's whole state, which a link encodes, and what follows from it. */

import files from "presets";
import type { Calculator, Preset, Setting, View } from "../calculators/calculator";
import { calculators } from "../calculators/registry";
import { own } from "../controls/paths";
import type { Scenario } from "../engine/engine";
import { local } from "../text/language";

export interface Question {
  scenario: Scenario;
  preset?: string;
  view?: View;
}

export interface PageState extends Question {
  pinned?: Question;
}

export function calculatorOf({ scenario }: Pick<Question, "scenario">): Calculator {
  const calculator = calculators.find(({ id }) => id in scenario);
  if (!calculator) throw new Error("The scenario names no calculator.");
  return calculator;
}

const presetsById = new Map<string, Preset[]>();
for (const file of [...files].sort((a, b) => a.order - b.order)) {
  for (const [id, scenario] of Object.entries(file.scenario)) {
    presetsById.set(id, [...(presetsById.get(id) ?? []), { ...file, scenario }]);
  }
}

export const presetsOf = ({ id }: Calculator): Preset[] => presetsById.get(id) ?? [];

export function stateOfPreset(calculator: Calculator, presetId?: string): PageState {
  const presets = presetsOf(calculator);
  const preset = presets.find(({ id }) => id === presetId) ?? presets[0];
  return { scenario: { [calculator.id]: preset?.scenario }, preset: preset?.id, view: preset?.view };
}

export function settingOf(question: Question): Setting<unknown> {
  const calculator = calculatorOf(question);
  const preset = presetsOf(calculator).find(({ id }) => id === question.preset);
  return {
    scenario: question.scenario[calculator.id],
    preset,
    view: question.view ?? {},
    label(name) {
      const text = own(preset?.labels, name);
      return text ? local(text) : name;
    },
  };
}

export const presetName = ({ game, title }: Preset): string => `${local(game)} · ${local(title)}`;
