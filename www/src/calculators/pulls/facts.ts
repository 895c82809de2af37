/** What a `pulls` answer assumes, besides its knobs. */

import type { Banner } from "../../generated/pulls";
import { capitalised } from "../../text/format";
import { local, words } from "../../text/language";
import type { Fact } from "../calculator";
import { labels } from "./knobs";
import { bannerName, goalName } from "./names";
import { stateName } from "./Standing";
import { chosenVariant, extraOf, isSure, type PullsSetting, statesOf, usedBanners } from "./scenario";

const t = words({
  goal: ["Goal", "目标"],
  standing: ["Guarantee", "保底状态"],
  guaranteed: ["with a guarantee", "大保底"],
  batch: ["Pulls at a time", "每次连抽"],
  inBatches: [(size: number) => `pulling ${size} at a time`, (size) => `每次 ${size} 连`],
  items: ["Items wanted", "想要的种类"],
});

function bannerFacts(setting: PullsSetting, banner: Banner, index: number): Fact[] {
  const extra = extraOf(setting, index);
  const { variants } = extra;
  const states = statesOf(banner);
  const state = banner.start?.state ?? 0;
  const chosen = variants ? chosenVariant(banner, variants) : -1;
  const variant = variants?.options[chosen];
  const fresh = variant?.rules ?? setting.preset?.scenario.banners.find(({ name }) => name === banner.name);
  const text = stateName(banner, extra, state);
  const standing: Fact = {
    path: `banners.${index}.start.state`,
    label: t.standing,
    text,
    usual: state === (fresh?.start?.state ?? 0),
    phrase: isSure(states[state]) && !extra.counter && !extra.states ? t.guaranteed : text,
  };
  return [
    ...(states.length > 1 ? [standing] : []),
    ...(variants && variant ? [{ label: local(variants.label), text: local(variant.label), usual: chosen === 0 }] : []),
  ];
}

export function facts(setting: PullsSetting): Fact[] {
  const { plan, batch = 1 } = setting.scenario;
  const used = usedBanners(setting.scenario);
  const ofBanners = used.flatMap(([banner, index]) => {
    const owner = capitalised(bannerName(setting, index));
    const owned = (fact: Fact): Fact => ({
      ...fact,
      label: labels.of(owner, fact.label),
      phrase: fact.phrase && labels.on(fact.phrase, bannerName(setting, index)),
    });
    return bannerFacts(setting, banner, index).map((fact) => (used.length > 1 ? owned(fact) : fact));
  });
  const ofSets = plan.flatMap(({ items = [], copies }, index): Fact[] => {
    const groups = items.map((item) => `${item.count ?? 1} × ${item.copies ?? copies} (${item.weight ?? 1})`);
    return groups.length > 0
      ? [{ path: `plan.${index}.items`, label: t.items, text: groups.join(" + "), role: "listed" }]
      : [];
  });
  return [
    { label: t.goal, text: plan.map((step) => goalName(setting, step)).join(" → "), role: "goal" },
    ...ofSets,
    ...ofBanners,
    { path: "batch", label: t.batch, text: String(batch), usual: batch === 1, phrase: t.inBatches(batch) },
  ];
}
