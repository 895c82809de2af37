/** What a `reroll` answer assumes, besides its knobs. */

import { capitalised, formatList, formatSetting, PLAIN, RATE } from "../../text/format";
import type { Fact } from "../calculator";
import { t } from "./messages";
import { className, filling, goalInFull, items, sharedValues } from "./names";
import { filledGroups, mustAgree, type RerollSetting } from "./scenario";

/** They matter only where groups must agree with one another. */
function choiceFacts(setting: RerollSetting): Fact[] {
  const { scenario } = setting;
  const held = formatList(filledGroups(scenario).map((shared) => className(setting, sharedValues(scenario, shared))));
  const commits = scenario.strategy === "commit";
  return [
    { path: "held", label: t.held, text: held || t.nothing, usual: held === "", phrase: t.holding(held) },
    {
      path: "strategy",
      label: t.strategy,
      text: commits ? t.commit(filling(scenario)) : t.best,
      usual: !commits,
      phrase: t.committing(filling(scenario)),
    },
  ];
}

function ruleFacts(setting: RerollSetting): Fact[] {
  const { offers, attributes, pity, forced = "rescaled" } = setting.scenario;
  const ofAttributes = attributes.map(({ name, values, weights }, index) => {
    const weighted = (value: string, at: number): string =>
      weights ? `${setting.label(value)} ×${formatSetting(weights[at] ?? 1, PLAIN)}` : setting.label(value);
    return { path: `attributes.${index}`, label: setting.label(name), text: formatList(values.map(weighted)) };
  });
  const sizes = offers.map(({ count, chance }) => t.labelled(String(count), formatSetting(chance, RATE)));
  return [
    { path: "offers", label: capitalised(t.offers(items(setting))), text: formatList(sizes) },
    ...(pity?.length ? [{ path: "forced", label: t.forced, text: t[forced] }] : []),
    ...ofAttributes,
  ].map((fact) => ({ ...fact, role: "rule" }));
}

export const facts = (setting: RerollSetting): Fact[] => [
  { path: "goal", label: t.goal, text: goalInFull(setting).trim(), role: "goal" },
  ...(mustAgree(setting.scenario).length > 0 ? choiceFacts(setting) : []),
  ...ruleFacts(setting),
];
