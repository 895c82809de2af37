/** Gacha pity for any game. */

import type { Pulls, PullsFault, PullsReport } from "../../generated/pulls";
import { words } from "../../text/language";
import type { Calculator, FaultMessages } from "../calculator";
import { triesLuck } from "../tries";
import { facts } from "./facts";
import { Inputs } from "./Inputs";
import { knobs } from "./knobs";
import { tryNames } from "./names";
import { type PullsAnswer, present } from "./present";
import { type Extra, itemCount, resetRules, withPulls } from "./scenario";
import { sections } from "./sections";
import { situation } from "./situation";

const t = words({
  exact: [
    "Every way that your pulls can go is added up with its chance, starting from your pity. Nothing is sampled.",
    "从你当前的保底状态出发，把每种可能的抽卡过程按概率加总，不做抽样。",
  ],
  sampled: [
    "This question is too large to add up, so figures marked ≈ come from playing it many times.",
    "这个问题太大，无法逐一加总；带 ≈ 的数字来自多次模拟。",
  ],
  assumes: [
    "A pull depends only on the rules shown, and you stop as soon as you have your goal. Lower rarities are left out.",
    "每一抽只取决于所列规则，拿到目标就停手；不考虑低稀有度。",
  ],
  plan: [
    "Each goal is a new run of its banner: pity and the 50/50 carry over, while spark counts and spare copies do not. Only the chances count deadlines; the other figures ignore them.",
    "每个目标算新的一期：垫抽和大保底继承，井的进度和多出的不继承。只有概率考虑各期截止，其余数字不考虑。",
  ],
  extras: [
    "Sparks, gifts and free pulls give copies without moving your pity.",
    "井、赠送和免费抽只给目标，不影响垫抽数。",
  ],
  set: [
    "A spark is kept until it completes the set, so it is never spent on something that drops later.",
    "井会留到能补齐全套时再换，不会浪费在之后能抽到的目标上。",
  ],
  batch: [
    "The spare pulls of your last ten still move pity, and can even use up a guarantee.",
    "最后一次十连里多出的几抽照样计入垫抽，也可能用掉大保底。",
  ],
  refund: ["Pull counts include those paid for by refunds; costs do not.", "抽数包含用返还换来的抽；花费不包含。"],
});

const faults = words<FaultMessages<PullsFault>>({
  repeated_pull: [
    ({ pull }) => `Pull ${pull} already has its own rate.`,
    ({ pull }) => `第 ${pull} 抽已经单独设过概率。`,
  ],
  no_wanted_outcome: [
    () => "This banner promises the featured item, so every state needs a featured outcome.",
    () => "这个卡池有必出目标的保底，所以每个状态都要有一个“是目标”的结果。",
  ],
  only_for_extras: [
    () => "Only a spark, gift or free pull has its own draws and chance. Choose the kind again.",
    () => "只有井、赠送或免费抽才能设置次数和概率，请重新选择类型。",
  ],
  pity_past_hard_pity: [
    ({ hard_pity }) => `Hard pity is ${hard_pity}, so your count can be at most ${hard_pity - 1}.`,
    ({ hard_pity }) => `硬保底是 ${hard_pity} 抽，所以最多只能垫 ${hard_pity - 1} 抽。`,
  ],
  set_size: [({ max }) => `Ask for 1 to ${max} copies in all.`, ({ max }) => `各种目标合计要在 1 到 ${max} 个之间。`],
  no_top_item: [
    ({ always }) =>
      `The rate stays at 0%, so the goal ${always ? "can" : "may"} never be met. Raise it, or add a hard pity.`,
    ({ always }) => `概率会一直是 0%，目标${always ? "" : "可能"}永远无法达成。请提高概率或加上硬保底。`,
  ],
  no_wanted_item: [
    ({ always }) =>
      `The featured chance stays at 0%, so the goal ${always ? "can" : "may"} never be met. Raise it, or add a guarantee.`,
    ({ always }) => `不歪的概率会一直是 0%，目标${always ? "" : "可能"}永远无法达成。请提高概率或加上保底。`,
  ],
});

function method({ scenario: { banners, plan, batch = 1, refund }, report }: PullsAnswer): string[] {
  const hasExtras = plan.some(({ banner }) => banners[banner]?.guarantees?.some(({ kind }) => kind === "extra"));
  return [
    report.method === "exact" ? t.exact : t.sampled,
    t.assumes,
    plan.length > 1 && t.plan,
    hasExtras && t.extras,
    hasExtras && plan.some((step) => itemCount(step) > 1) && t.set,
    batch > 1 && t.batch,
    !!refund && t.refund,
  ].filter((line) => line !== false);
}

export const pulls: Calculator<Pulls, PullsReport, Extra> = {
  id: "pulls",
  Inputs,
  sections,
  situation,
  knobs,
  facts,
  present,
  luck: (answered) => triesLuck(answered.report, tryNames(answered), (took) => withPulls(answered.scenario, took)),
  method,
  faults,
  resetRules,
};
