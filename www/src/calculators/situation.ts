/** Moves the player's situation between scenarios and what is remembered of it. */

import { keyOf, recall, remember } from "../model/mine";
import { type AnyOwn, readOwn, writeOwn } from "../model/own";
import { isObject, same, setAt } from "../model/paths";
import type { Setting } from "../model/setting";
import { readStored } from "../model/storage";
import type { Calculator } from "./calculator";

type AnySetting = Setting<unknown>;

/** A part of the situation in one scenario, with the key that it is remembered under. */
export interface Part extends AnyOwn {
  key: string;
  value: unknown;
}

export function partsOf(calculator: Calculator, setting: AnySetting): Part[] {
  const place = { calculator: calculator.id, preset: setting.preset };
  const parts: AnyOwn[] = calculator.situation(setting);
  return parts.map((part) => {
    const key = keyOf(place, part);
    return { ...part, key, value: readOwn(part, setting.scenario, readStored(key) ?? undefined) };
  });
}

const presetParts = (calculator: Calculator, setting: AnySetting): Part[] =>
  setting.preset ? partsOf(calculator, { ...setting, scenario: setting.preset.scenario }) : [];

/**
 * Writes the values that `valueFor` gives, where `null` removes. Writing one part may bring others, as a second
 * goal brings its banner's pity, so the situation is asked for again after each.
 */
function withParts(calculator: Calculator, setting: AnySetting, valueFor: (part: Part) => unknown): unknown {
  const written = new Set<string>();
  let { scenario } = setting;
  let parts = partsOf(calculator, setting);
  for (let part = parts[0]; part; part = parts.find(({ key }) => !written.has(key))) {
    written.add(part.key);
    const value = valueFor(part);
    if (value === undefined || same(value ?? undefined, part.value)) continue;
    if (value === null && part.read) continue;
    scenario = writeOwn(part, scenario, value ?? undefined);
    parts = partsOf(calculator, { ...setting, scenario });
  }
  return scenario;
}

/** Puts the player's situation into a scenario, but only the parts that `takes`. */
export type Personaliser = (calculator: Calculator, setting: AnySetting, takes: (key: string) => boolean) => unknown;

/** A preset's scenario with what the player has entered for its game. */
export const withRemembered: Personaliser = (calculator, setting, takes) =>
  withParts(calculator, setting, ({ key }) => (takes(key) ? recall(key) : undefined));

/** A link's question and rules in the player's own situation. What they never entered is the preset's. */
export const withMine: Personaliser = (calculator, setting, takes) => {
  const defaults = presetParts(calculator, setting);
  return withParts(calculator, setting, ({ key, scope }) => {
    if (scope === "question") return undefined;
    const mine = takes(key) ? recall(key) : undefined;
    const usual = defaults.find((part) => part.key === key);
    return mine === undefined && usual ? (usual.value ?? null) : mine;
  });
};

/** Back and Forward undo and redo what was remembered too. A value that is the preset's again is an example again. */
export function noteReturn(calculator: Calculator, left: AnySetting, reached: AnySetting): void {
  const earlier = partsOf(calculator, left);
  const defaults = presetParts(calculator, reached);
  for (const { key, value, read } of partsOf(calculator, reached)) {
    const isAt = (parts: Part[]): boolean => parts.some((part) => part.key === key && same(part.value, value));
    // What was left must be what is remembered: a save that was only opened never was.
    const wasEntered = earlier.some((part) => part.key === key && same(part.value ?? null, recall(key)));
    const isRedone = recall(key) === undefined && !(read && value === undefined);
    if (!isAt(earlier) && (wasEntered || isRedone))
      remember(key, isAt(defaults) ? undefined : (value ?? (read ? undefined : null)));
  }
}

/** The preset's rules in this scenario's situation: what counts as unchanged. */
export function baselineOf(calculator: Calculator, setting: AnySetting): unknown {
  const { scenario, preset } = setting;
  if (!preset) return undefined;
  if (calculator.resetRules) return calculator.resetRules(scenario, preset.scenario, preset.extra);
  const parts = partsOf(calculator, setting);
  return withParts(calculator, { ...setting, scenario: preset.scenario }, ({ key }) => {
    const part = parts.find((each) => each.key === key);
    return part && (part.value ?? null);
  });
}

/** The paths of the values that are still the preset's made-up ones. */
export function examplesOf(calculator: Calculator, setting: AnySetting): string[] {
  const defaults = presetParts(calculator, setting);
  const isUntouched = ({ key, value }: Part): boolean =>
    recall(key) === undefined && defaults.some((part) => part.key === key && same(part.value, value));
  return partsOf(calculator, setting).flatMap((part) => (part.example && isUntouched(part) ? part.path : []));
}

/**
 * Remembers what an edit changed, and gives the edited scenario less the examples that it replaces. On a link, a
 * list or group that the player already has is not replaced, since most of the edited one is still the author's.
 */
export function noteEdit(calculator: Calculator, before: AnySetting, edited: unknown, borrowed: boolean): unknown {
  const earlier = partsOf(calculator, before);
  const changedIn = (scenario: unknown): Part[] =>
    partsOf(calculator, { ...before, scenario }).filter(({ key, value }) =>
      earlier.some((part) => part.key === key && !same(part.value, value)),
    );
  const replaced = borrowed ? [] : changedIn(edited).flatMap(({ value, clears = [] }) => (value ? clears : []));
  const examples = replaced.length > 0 ? examplesOf(calculator, { ...before, scenario: edited }) : [];
  const scenario = replaced.filter((path) => examples.includes(path)).reduce((now, at) => setAt(now, at, 0), edited);

  const changed = changedIn(scenario);
  const added = partsOf(calculator, { ...before, scenario }).filter(
    ({ key }) => !earlier.some((part) => part.key === key),
  );
  for (const { key, value, read } of changed) {
    const isAuthors = borrowed && isObject(value) && recall(key) !== undefined;
    if (!isAuthors && !(read && value === undefined)) remember(key, value ?? null);
  }
  // A part that this edit brought into play starts from what the player entered for it before.
  const isAdded = (key: string): boolean => !borrowed && added.some((part) => part.key === key);
  return withParts(calculator, { ...before, scenario }, ({ key }) => (isAdded(key) ? recall(key) : undefined));
}
