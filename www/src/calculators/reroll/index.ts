/** Rerolling groups of items until all of them match a goal. */

import { figureNumber } from "../../controls/Figures";
import type { Reroll, RerollReport } from "../../generated/reroll";
import { CHANCE, formatValue } from "../../text/format";
import { local } from "../../text/language";
import type { Calculator, Presentation } from "../calculator";
import { type TryNames, triesCharts, triesFigures, triesLuck } from "../tries";
import { unported } from "../unported";
import { Controls } from "./Controls";
import { Details } from "./Details";
import { facts, knobs } from "./knobs";
import { faults, method, t } from "./messages";
import { type RerollAnswer, resetRules, type Wording } from "./scenario";
import { goalName, rerolls } from "./wording";

const names = (): TryNames => ({ unit: rerolls(), axis: t.rerollsAxis });

function present(answered: RerollAnswer): Presentation {
  const { scenario, report, preset } = answered;
  const unit = { ...rerolls(), digits: 0 };
  const game = preset?.extra && local(preset.extra.game);
  const sentence = t.sentence(game, goalName(answered), formatValue(scenario.budget, unit));
  const [low = "", high = ""] = (["low", "high"] as const).map((end) =>
    figureNumber({ path: `detail.spread.${end}`, value: report.detail.spread[end], unit }, report),
  );
  const [done, exactly] = triesCharts(report, scenario.budget, names());
  return {
    headline: { path: "within_budget", label: t.headline, value: report.within_budget, unit: CHANCE, sentence },
    figures: triesFigures(report, scenario.confidence, names()),
    charts: [{ ...done, caption: t.range(low, high) }, exactly],
  };
}

export const reroll: Calculator<Reroll, RerollReport, Wording> = {
  id: "reroll",
  ...unported(["budget", "confidence", "done"], Controls, Details, facts),
  knobs,
  present,
  luck: ({ scenario, report }) => triesLuck(report, names(), (budget) => ({ ...scenario, budget })),
  method: ({ scenario, report }) => [
    method.model,
    method[scenario.strategy ?? "best"],
    report.method === "exact" ? method.exact : method.sampled,
  ],
  faults,
  resetRules,
};
