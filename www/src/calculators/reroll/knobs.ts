/** The settings that can be slid, swept and compared. */

import type { Reroll } from "../../generated/reroll";
import { setAt } from "../../model/paths";
import { formatList, PLAIN, RATE } from "../../text/format";
import type { Fact, Knob } from "../calculator";
import { budgetKnob, confidenceKnob, MOST_BUDGET } from "../tries";
import { t } from "./messages";
import { balanced, filledGroups, MOST_GROUPS, mustAgree, type RerollSetting, withDone, withGroups } from "./scenario";
import { className, filling, goalInFull, items, rerolls, sharedValues, tierName } from "./wording";

const MOST_WITHIN = 200;

function count(path: string, label: string, value: number, limits: [number, number]): Knob<Reroll> {
  return { path, label, value, unit: PLAIN, whole: true, limits, range: limits };
}

function pityKnobs(setting: RerollSetting): Knob<Reroll>[] {
  return (setting.scenario.pity ?? []).flatMap((tier, index): Knob<Reroll>[] => {
    const [path, name, misses] = [`pity.${index}`, tierName(setting, tier), tier.misses ?? 0];
    return [
      {
        ...count(`${path}.within`, t.within(name), tier.within, [1, MOST_WITHIN]),
        unit: rerolls(),
        range: [1, tier.within > 50 ? MOST_WITHIN : 50],
        // A count of misses cannot reach the pity that it counts toward.
        write: (scenario, within) => {
          const moved = setAt(scenario, `${path}.within`, within);
          return (scenario.pity?.[index]?.misses ?? 0) < within ? moved : setAt(moved, `${path}.misses`, within - 1);
        },
      },
      {
        ...count(`${path}.misses`, t.misses(name), misses, [0, Math.max(0, tier.within - 1)]),
        unit: rerolls(),
      },
    ];
  });
}

function offerKnobs(setting: RerollSetting): Knob<Reroll>[] {
  const { offers } = setting.scenario;
  return (offers.length > 1 ? offers : []).map((offer, index) => {
    const path = `offers.${index}.chance`;
    return {
      path,
      label: t.chanceOf(t.exactly(offer.count, items(setting))),
      value: offer.chance,
      unit: RATE,
      limits: [0, 1],
      range: [0.01, 0.99],
      write: (scenario, chance) => ({ ...scenario, offers: balanced(setAt(scenario, path, chance).offers, index) }),
    };
  });
}

function weightKnobs({ scenario, label }: RerollSetting): Knob<Reroll>[] {
  return scenario.attributes.flatMap(({ values, weights }, index) =>
    values.map((value, at): Knob<Reroll> => {
      const path = `attributes.${index}.weights`;
      return {
        path: `${path}.${at}`,
        label: t.weightOf(label(value)),
        value: weights?.[at] ?? 1,
        unit: PLAIN,
        limits: [0, 1e12],
        range: [0.1, 3 * Math.max(1, ...(weights ?? []))],
        write(latest, weight) {
          const all = values.map((_, other) =>
            other === at ? weight : (latest.attributes[index]?.weights?.[other] ?? 1),
          );
          return setAt(latest, path, all.every((each) => each === 1) ? undefined : all);
        },
      };
    }),
  );
}

export function budget({ scenario }: RerollSetting): Knob<Reroll> {
  return budgetKnob(
    scenario,
    t.budget,
    rerolls(),
    Math.min(MOST_BUDGET, Math.max(20, Math.round(2.5 * scenario.budget))),
  );
}

export function knobs(setting: RerollSetting): Knob<Reroll>[] {
  const { scenario } = setting;
  const done = { ...count("done", t.done, filledGroups(scenario).length, [0, scenario.groups]), write: withDone };
  return [
    budget(setting),
    confidenceKnob(scenario),
    ...(mustAgree(scenario).length === 0 ? [done] : []),
    ...pityKnobs(setting),
    { ...count("groups", t.groups, scenario.groups, [1, MOST_GROUPS]), write: withGroups },
    count("slots", t.slots, scenario.slots, [1, 6]),
    ...offerKnobs(setting),
    ...weightKnobs(setting),
  ];
}

export function facts(setting: RerollSetting): Fact[] {
  const { scenario } = setting;
  const held = filledGroups(scenario).map((shared) => className(setting, sharedValues(scenario, shared)));
  const choices = [
    { label: t.strategy, text: scenario.strategy === "commit" ? t.commit(filling(scenario)) : t.best },
    { label: t.held, text: held.length > 0 ? formatList(held) : t.nothing },
  ];
  return [
    { label: t.goal, text: goalInFull(setting).trim() },
    ...(mustAgree(scenario).length > 0 ? choices : []),
    ...(scenario.pity?.length ? [{ label: t.forced, text: t[scenario.forced ?? "rescaled"] }] : []),
  ];
}
