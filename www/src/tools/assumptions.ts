/** What a published figure assumes, in words, from the one list of facts. */

import type { Preset } from "../calculators/calculator";
import { presetName } from "../calculators/loaded";
import type { Shown } from "../calculators/shown";
import { words } from "../text/language";

type Facts = Shown["facts"];

const t = words({
  fact: [(label: string, text: string) => `${label}: ${text}`, (label, text) => `${label}：${text}`],
  rules: [(name: string, date: string) => `Rules: ${name}, ${date}`, (name, date) => `规则：${name}，${date}`],
  changed: [(rules: string) => `${rules}, changed`, (rules) => `${rules}，有改动`],
  sentence: [(parts: string[]) => `${parts.join("; ")}.`, (parts) => `${parts.join("；")}。`],
});

/** The player's own settings are stated even at their usual values ("pity 0"), while they are this few. */
const MOST_USUAL_STATED = 4;

/** The facts that every list has, with the same text. */
export function commonFacts([first = [], ...rest]: Facts[]): Facts {
  const texts = rest.map((facts) => new Map(facts.map(({ key, text }) => [key, text])));
  return first.filter(({ key, text }) => texts.every((other) => other.get(key) === text));
}

/** The preset's name stands for its unchanged rules. `method` says whether the figures are exact. */
export function assumptions(facts: Facts, presets: (Preset | undefined)[], method?: string): string[] {
  const usualOwn = facts.filter(({ role, usual }) => role === "own" && usual);
  const stated = facts.filter(
    (fact) => !fact.usual || (usualOwn.includes(fact) && usualOwn.length <= MOST_USUAL_STATED),
  );
  const [preset] = presets;
  const rules = preset && presets.every((other) => other === preset) && t.rules(presetName(preset), preset.date);
  const isChanged = stated.some(({ role }) => role === "rule");
  const settings = stated.map(({ label, text }) => t.fact(label, text));
  const basis = [rules && (isChanged ? t.changed(rules) : rules), method].filter((part) => typeof part === "string");
  return [settings, basis].filter((parts) => parts.length > 0).map(t.sentence);
}
