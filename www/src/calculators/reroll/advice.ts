/** The solved policy in words. */

import type { Advice, Keep, Reroll, Step } from "../../generated/reroll";
import { t } from "./detail-messages";
import { className, filling, sharedValues } from "./names";
import { filledGroups, holdings, isFilled, mustAgree, type RerollAnswer, type RerollSetting } from "./scenario";

/** A class goes by its name if it is the only one that likely, else by a letter. */
function pileNames(setting: RerollSetting, { held }: Step): string[] {
  let letters = 0;
  return held.map((pile) => (pile.alike === 1 ? className(setting, pile.class) : "ABCDEFGH".charAt(letters++)));
}

export function stageName(setting: RerollSetting, step: Step): string {
  if (step.held.length === 0) return t.holdingNothing;
  if (mustAgree(setting.scenario).length === 0) return t.groupsFilled(step.held[0]?.groups ?? 0);
  const names = pileNames(setting, step);
  const piles = step.held.map(({ groups }, pile) => (groups > 1 ? `${groups} × ${names[pile]}` : names[pile]));
  return t.holding(piles.join(" + ").replace(/ ([+×]) /g, "\u00a0$1\u00a0"));
}

export function stepText(setting: RerollSetting, { uneven }: Advice, step: Step): string {
  const { scenario } = setting;
  const names = pileNames(setting, step);
  const nameOf = (pile: number | undefined): string => names[pile ?? 0] ?? "";
  const found = (keeps: Keep[]): string => keeps.map(({ matching }) => nameOf(matching)).join(t.or);
  const matches = step.keeps.filter(({ matching }) => matching !== undefined);
  const others = step.keeps.filter(({ matching }) => matching === undefined);
  const oneIsLeft = step.held.reduce((sum, { groups }) => sum + groups, 1) === scenario.groups;
  const sentences: string[] = [];

  if (matches.length > 0) {
    sentences.push((others.length > 0 ? t.keepMatch : oneIsLeft ? t.untilMatch : t.onlyMatch)(found(matches)));
  }
  const spares = [...new Set(matches.flatMap(({ gives_up }) => gives_up ?? []))];
  if (spares.length > 0 && scenario.groups === 3 && matches.every((keep) => keep.gives_up !== keep.matching)) {
    sentences.push(t.thenOdd);
  } else {
    for (const spare of spares) {
      sentences.push(t.thenReroll(found(matches.filter(({ gives_up }) => gives_up === spare)), nameOf(spare)));
    }
  }
  for (const { rarest, gives_up } of others) {
    const which = rarest ? t.noRarer(className(setting, rarest)) : t.anyClass;
    if (gives_up !== undefined) sentences.push(t.swap(filling(scenario), nameOf(gives_up), which));
    else sentences.push((step.held.length === 0 ? t.keepFirst : t.keepOther)(filling(scenario), which));
  }
  for (const [index, pile] of step.held.entries()) {
    if (uneven && pile.alike > 1) sentences.push(t.asLikelyAs(nameOf(index), className(setting, pile.class)));
  }
  if (step.varies) sentences.push(t.varies);
  return sentences.join(t.space);
}

export const hasChoice = (scenario: Reroll): boolean => scenario.groups > 1 && mustAgree(scenario).length > 0;

/** Which group to reroll now, once the player holds something. */
export function nextGroup(setting: RerollSetting, { next_group }: Advice): string[] {
  const { scenario } = setting;
  if (filledGroups(scenario).length === 0) return [];
  const shared = holdings(scenario)[next_group];
  if (!shared || !isFilled(scenario, shared)) return [t.nowEmpty];
  return [t.nowHeld(className(setting, sharedValues(scenario, shared)), filling(scenario))];
}

/** For the first screen and for posts: what to do from here, up to the first real choice. */
export function adviceNow(answered: RerollAnswer): string[] {
  const { advice } = answered.report.detail;
  if (!advice || !hasChoice(answered.scenario)) return [];
  const step = advice.steps.find(({ held }) => held.length > 0);
  if (!step) return [];
  // Out of its table, a letter needs saying what it stands for.
  const [only, second] = step.held;
  const isOneLetter = only?.groups === 1 && only.alike > 1 && !second;
  const stage = isOneLetter ? t.holdingOne(filling(answered.scenario)) : stageName(answered, step);
  const text = t.lead(stage) + stepText(answered, advice, step);
  return [[...nextGroup(answered, advice), text].join(t.space)];
}
