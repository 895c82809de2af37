/** The queue's rules. */

import type { JSX } from "preact";
import { Fold } from "../../controls/layout";
import { LIMITS, type Widening, type WidthAfter } from "../../generated/match";
import { formatList, formatValue } from "../../text/format";
import { words } from "../../text/language";
import { KnobField, ListEditor, Segmented, Toggle, useAt, useEditor } from "./controls";
import { choices, optionsOf, seconds, t } from "./messages";
import { SeedField } from "./SeedField";

const q = words({
  byRating: ["Match by rating", "按分数匹配"],
  step: [(step: number) => `step ${step}`, (step) => `第 ${step} 段`],
  after: ["After (s)", "等待（秒）"],
  width: ["Window (±)", "范围（±）"],
  addStep: ["Add a step", "添加一段"],
  growth: ["Between steps", "每段之间"],
  growthHint: [
    "After the last step it keeps that pace, up to the widest window.",
    "最后一段之后按同样的速度继续放宽，直到上限。",
  ],
  none: ["None", "无"],
  never: ["Never", "不放弃"],
  atOnce: ["At once", "即时"],
  countsHints: [
    {
      longer: "A match starts once it fits the window of whoever has waited longest.",
      shorter: "A match starts only once it fits every player’s window.",
    },
    { longer: "只要符合等得最久的人的范围就开局。", shorter: "必须符合每个人的范围才开局。" },
  ],
  endsHint: [
    "At 20%, players 400 above or below the middle get 80 more.",
    "设为 20% 时，比平均分高或低 400 分的玩家额外放宽 80 分。",
  ],
  timing: ["Waves and giving up", "批量匹配与放弃排队"],
  waveHint: ["Leave empty to match as soon as possible.", "留空表示一旦凑齐就立即开局。"],
});

/** Carries the curve on: as long again as the last step, and half as wide again. */
function nextStep({ start, points = [] }: Widening): WidthAfter {
  const [last = { wait: 0, width: start }, before = { wait: 0 }] = [...points].reverse();
  return { wait: last.wait + (last.wait - before.wait || 30), width: Math.round(last.width * 1.5) || 100 };
}

function WideningControls({ window }: { window: Widening }): JSX.Element {
  const { growth = "steps", counts = "longer", points = [] } = window;
  return (
    <Fold title={t.widening} summary={points.length > 0 ? choices.growth[growth] : q.none}>
      <ListEditor
        path="queue.window.points"
        itemName={(_, index) => q.step(index + 1)}
        add={{ label: q.addStep, make: () => nextStep(window) }}
        max={LIMITS.MOST_POINTS}
      >
        {(_, path) => (
          <>
            <KnobField path={`${path}.wait`} label={q.after} layout="cell" />
            <KnobField path={`${path}.width`} label={q.width} layout="cell" />
          </>
        )}
      </ListEditor>
      <Segmented
        path="queue.window.growth"
        label={q.growth}
        options={optionsOf(choices.growth)}
        fallback="steps"
        hint={growth !== "steps" && q.growthHint}
      />
      <KnobField path="queue.window.cap" empty={q.none} slider={false} />
      <Segmented
        path="queue.window.counts"
        label={t.counts}
        options={optionsOf(choices.counts)}
        fallback="longer"
        hint={q.countsHints[counts]}
      />
      <KnobField path="queue.window.ends" hint={q.endsHint} />
    </Fold>
  );
}

export function QueueControls(): JSX.Element {
  const { set, keep, kept } = useEditor();
  const window = useAt("queue.window");
  const wave = useAt("queue.wave");
  const patience = useAt("queue.patience");

  function matchByRating(on: boolean): void {
    if (!on) keep("window", window);
    set("queue.window", on ? (kept("window") ?? { start: 100 }) : undefined);
  }

  const timing = [
    wave === undefined ? q.atOnce : formatValue(wave, seconds()),
    patience === undefined ? q.never : formatValue(patience, seconds()),
  ];
  return (
    <>
      <Toggle path="queue.window" label={q.byRating} value={window !== undefined} onChange={matchByRating} />
      {window && <WideningControls window={window} />}
      <Fold title={q.timing} summary={formatList(timing)}>
        <KnobField path="queue.wave" empty={q.atOnce} slider={false} hint={q.waveHint} />
        <KnobField path="queue.patience" empty={q.never} />
        <SeedField path="queue.seed" />
      </Fold>
    </>
  );
}
