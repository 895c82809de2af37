/** Reading and editing a scenario so that its parts keep referring to one another. */

import type { Attribute, ByName, Offer, Reroll, RerollReport } from "../../generated/reroll";
import { own } from "../../model/paths";
import type { Localised } from "../../text/language";
import type { Answered, Setting } from "../calculator";

/** A preset's own words: the game, what is rerolled (in the plural), and its goal. */
export interface Wording {
  game: Localised;
  items: Localised;
  goal: Localised;
}

export type RerollSetting = Setting<Reroll, Wording>;
export type RerollAnswer = Answered<Reroll, RerollReport, Wording>;
type Shared = ByName<string>;

export const MOST_GROUPS = 8;
export const MOST_CANDIDATES = 12;

export const allowed = ({ goal }: Reroll, { name, values }: Attribute): string[] => own(goal.allow, name) ?? values;

export const mustAgree = ({ attributes, goal }: Reroll): Attribute[] =>
  attributes.filter(({ name }) => goal.same?.includes(name));

/** `undefined` removes the entry. Names are the user's, so they cannot go in a dotted path. */
export function withEntry<T>(record: ByName<T> | undefined, name: string, value: T | undefined): ByName<T> {
  const others = Object.entries(record ?? {}).filter(([key]) => key !== name);
  return Object.fromEntries(value === undefined ? others : [...others, [name, value]]);
}

export function isFilled(scenario: Reroll, shared: Shared): boolean {
  return scenario.attributes.every((attribute) => {
    const value = own(shared, attribute.name);
    if (value === undefined) return !scenario.goal.same?.includes(attribute.name);
    return allowed(scenario, attribute).includes(value);
  });
}

/** What each group holds, with those of `done` spelt out. */
export function holdings(scenario: Reroll): Shared[] {
  const first = mustAgree(scenario).flatMap((attribute) => {
    const value = attribute.values.find((value) => allowed(scenario, attribute).includes(value));
    return value === undefined ? [] : [[attribute.name, value] as const];
  });
  const done = Array.from({ length: Math.min(scenario.done ?? 0, MOST_GROUPS) }, () => Object.fromEntries(first));
  return [...done, ...(scenario.held ?? [])];
}

export const filledGroups = (scenario: Reroll): Shared[] =>
  holdings(scenario).filter((shared) => isFilled(scenario, shared));

export function withHeld({ done: _, held: __, ...scenario }: Reroll, held: Shared[]): Reroll {
  const used = held.reduce((count, shared, group) => (Object.keys(shared).length > 0 ? group + 1 : count), 0);
  return used > 0 ? { ...scenario, held: held.slice(0, used) } : scenario;
}

export const withDone = (scenario: Reroll, done: number): Reroll => ({ ...withHeld(scenario, []), done });

export function withGroups(scenario: Reroll, groups: number): Reroll {
  if (holdings(scenario).length <= groups) return { ...scenario, groups };
  const done = Math.min(scenario.done ?? 0, groups);
  return { ...scenario, groups, done, held: scenario.held?.slice(0, groups - done) ?? [] };
}

/** Filled groups stay filled where the new goal asks less of them; a count of them names no class. */
export function withSame(scenario: Reroll, same: string[]): Reroll {
  const changed = { ...scenario, goal: { ...scenario.goal, same } };
  if (same.length === 0) return withDone(changed, filledGroups(scenario).length);
  return withHeld(changed, holdings(scenario));
}

/** Rewrites every mention of attribute `name`: `value` maps its values, and no `newName` removes it. */
function withMentions(
  scenario: Reroll,
  name: string,
  newName: string | undefined,
  value: (old: string) => string | undefined = (old) => old,
): Reroll {
  function moved<T>(record: ByName<T> | undefined, change: (old: T) => T | undefined): ByName<T> {
    const old = own(record, name);
    const without = withEntry(record, name, undefined);
    return old === undefined || newName === undefined ? without : withEntry(without, newName, change(old));
  }
  const { goal, held } = scenario;
  const allow = moved(goal.allow, (values) => values.flatMap((old) => value(old) ?? []));
  const same = (goal.same ?? []).flatMap((other) => (other === name ? (newName ?? []) : other));
  return { ...scenario, goal: { allow, same }, ...(held && { held: held.map((shared) => moved(shared, value)) }) };
}

const replaced = <T>(items: T[], index: number, item: T | undefined): T[] =>
  items.flatMap((old, at) => (at !== index ? [old] : item === undefined ? [] : [item]));

/** While two things share a name, a mention could mean either, so it is left alone. */
const clashes = (names: string[], index: number, name: string | undefined): boolean =>
  names.some((other, at) => at !== index && (other === name || other === names[index]));

/** Renames an attribute; `undefined` removes it. */
export function withAttributeName(scenario: Reroll, index: number, name: string | undefined): Reroll {
  const old = scenario.attributes[index];
  if (!old) return scenario;
  const names = scenario.attributes.map(({ name }) => name);
  const attributes = replaced(scenario.attributes, index, name === undefined ? undefined : { ...old, name });
  if (clashes(names, index, name)) return { ...scenario, attributes };
  const agreeing = mustAgree(scenario).filter((attribute) => attribute !== old);
  const losesLast = name === undefined && agreeing.length === 0;
  return { ...withMentions(losesLast ? withSame(scenario, []) : scenario, old.name, name), attributes };
}

/** Renames one of an attribute's values; `undefined` removes it, and its weight. */
export function withValueName(scenario: Reroll, index: number, at: number, name: string | undefined): Reroll {
  const old = scenario.attributes[index];
  if (!old) return scenario;
  const attribute = { ...old, values: replaced(old.values, at, name) };
  if (name === undefined && old.weights) attribute.weights = replaced(old.weights, at, undefined);
  const rename = (value: string): string | undefined => (value === old.values[at] ? name : value);
  const mentions = clashes(old.values, at, name) ? scenario : withMentions(scenario, old.name, old.name, rename);
  return { ...mentions, attributes: replaced(scenario.attributes, index, attribute) };
}

/** The offers scaled to sum to 1, with the one at `fixed` (if any) left as it is. */
export function balanced(offers: Offer[], fixed?: number): Offer[] {
  const others = offers.filter((_, index) => index !== fixed);
  const total = others.reduce((sum, { chance }) => sum + chance, 0);
  const room = 1 - (offers[fixed ?? -1]?.chance ?? 0);
  const scaled = (chance: number): number => room * (total > 0 ? chance / total : 1 / others.length);
  return offers.map((offer, index) => (index === fixed ? offer : { ...offer, chance: scaled(offer.chance) }));
}

/** The preset's rules, keeping whatever of the player's goal and situation still fits them. */
export function resetRules(scenario: Reroll, preset: Reroll): Reroll {
  const { attributes, offers, slots, forced } = preset;
  const pity = preset.pity?.map((tier, index) => {
    const misses = scenario.pity?.[index]?.misses;
    return misses === undefined ? tier : { ...tier, misses: Math.min(misses, tier.within - 1) };
  });
  const reset = withGroups({ ...scenario, attributes, offers, slots, forced, pity }, preset.groups);
  const exists = (name: string, values: string[]): boolean =>
    attributes.some(
      (attribute) => attribute.name === name && values.every((value) => attribute.values.includes(value)),
    );
  const mentions: [string, string[]][] = [
    ...Object.entries(reset.goal.allow ?? {}),
    ...(reset.goal.same ?? []).map((name): [string, string[]] => [name, []]),
    ...(reset.held ?? []).flatMap(Object.entries).map(([name, value]): [string, string[]] => [name, [value]]),
  ];
  return mentions.every(([name, values]) => exists(name, values))
    ? reset
    : { ...withHeld(reset, []), goal: preset.goal };
}
