/** What the player wants: one goal, or several in order. */

import type { JSX } from "preact";
import type { Option } from "../../controls/choices";
import { Fold, Row } from "../../controls/layout";
import type { Step } from "../../generated/pulls";
import { capitalised } from "../../text/format";
import { words } from "../../text/language";
import {
  Field,
  KnobField,
  ListEditor,
  NumberField,
  Segmented,
  Select,
  Toggle,
  useAt,
  useEditor,
  usePick,
} from "./controls";
import { labels } from "./knobs";
import { bannerName, rankName } from "./names";
import { extraOf, MOST } from "./scenario";

const t = words({
  banner: ["Banner", "卡池"],
  have: ["I own", "已有"],
  none: ["None", "没有"],
  want: ["Goal", "目标"],
  each: ["Copies of each", "每种要几个"],
  add: ["Add another goal", "再加一个目标"],
  order: [
    "Goals are pulled for in this order. Pity carries over to the next goal on the same banner.",
    "按顺序抽；同类卡池的垫抽和大保底会继承。",
  ],
  more: ["More about this goal", "更多目标设置"],
  noLimit: ["no limit", "不限"],
  several: ["I want several different items", "我要集齐多种目标"],
  severalHint: [
    "Each featured item is one of these, in proportion to its weight. Give 0 copies to any that you do not need. Sparks and gifts go to what is missing.",
    "每次不歪时按权重得到其中一种；不需要的填 0 个。井和赠送会用来补缺的。",
  ],
  group: [(number: number) => `group ${number}`, (number) => `第 ${number} 组`],
  addGroup: ["Add items with other odds", "添加概率不同的一组"],
  count: ["Items", "种数"],
  weight: ["Weight each", "每种权重"],
  copies: ["Copies, if other", "单独设个数"],
});

interface StepProps {
  step: Step;
  path: `plan.${number}`;
}

/** A goal, with the game's names for its ranks if it lies among them. */
function useRanks(index: number): { step: Step | undefined; ranks: Option<number>[] } {
  return usePick((editor) => {
    const step = editor.scenario.plan[index];
    const most = step ? (extraOf(editor, step.banner).ranks?.count ?? 0) : 0;
    const isRanked = step && !step.items?.length && (step.owned ?? 0) + step.copies <= most;
    const rank = (_: unknown, at: number): Option<number> => [
      at + 1,
      rankName(editor, step?.banner ?? 0, at + 1) ?? "",
    ];
    return { step, ranks: Array.from({ length: isRanked ? most : 0 }, rank) };
  });
}

const aimed = (step: Step, held: number, total: number): Step => ({
  ...step,
  copies: Math.max(1, total - held),
  owned: held || undefined,
});

export function Goal({ index }: { index: number }): JSX.Element | null {
  const { set } = useEditor();
  const { step, ranks } = useRanks(index);
  if (!step) return null;
  const path = `plan.${index}` as const;
  const { copies, owned = 0, items } = step;
  if (ranks.length === 0) {
    return <KnobField path={`${path}.copies`} label={items?.length ? t.each : labels.copies} stepper />;
  }
  return (
    <Select
      path={`${path}.copies`}
      label={t.want}
      options={ranks.slice(owned)}
      value={owned + copies}
      onChange={(total) => set(path, aimed(step, owned, total))}
    />
  );
}

export function Owned({ index }: { index: number }): JSX.Element | null {
  const { set } = useEditor();
  const { step, ranks } = useRanks(index);
  if (!step || ranks.length === 0) return null;
  return (
    <Select
      path={`plan.${index}.owned`}
      label={t.have}
      options={[[0, t.none], ...ranks.slice(0, -1)]}
      fallback={0}
      onChange={(held) => set(`plan.${index}`, aimed(step, held, (step.owned ?? 0) + step.copies))}
    />
  );
}

function Items({ step, path }: StepProps): JSX.Element {
  return (
    <ListEditor
      path={`${path}.items`}
      itemName={(_, at) => t.group(at + 1)}
      add={{ label: t.addGroup, make: () => ({}) }}
      min={1}
      max={200}
      hint={t.severalHint}
    >
      {(_, item) => (
        <Row>
          <NumberField path={`${item}.count`} label={t.count} layout="cell" whole limits={[1, 1000]} fallback={1} />
          <NumberField path={`${item}.weight`} label={t.weight} layout="cell" limits={[1e-6, 1e6]} fallback={1} />
          <NumberField
            path={`${item}.copies`}
            label={t.copies}
            layout="cell"
            whole
            limits={[0, MOST.copies]}
            empty={String(step.copies)}
          />
        </Row>
      )}
    </ListEditor>
  );
}

function StepFields({ step, path, index }: StepProps & { index: number }): JSX.Element {
  const { set, keep, kept } = useEditor();
  const { banners, isAlone } = usePick((editor) => ({
    banners: editor.scenario.banners.map((_, at): Option<number> => [at, capitalised(bannerName(editor, at))]),
    isAlone: editor.scenario.plan.length === 1,
  }));
  const BannerChoice = banners.length > 2 ? Select : Segmented;
  const isSet = !!step.items?.length;

  // Ranks mean something else on another banner, so each banner's goal waits on the shelf.
  function chooseBanner(banner: number): void {
    const { by, income, ...goal } = step;
    keep(`goal.${index}.${step.banner}`, goal);
    set(path, { copies: 1, ...kept<Step>(`goal.${index}.${banner}`), banner, by, income });
  }

  const income = <KnobField path={`${path}.income`} label={labels.income} slider={false} />;
  return (
    <Field class="row">
      {(banners.length > 1 || step.banner > 0) && (
        <BannerChoice
          path={`${path}.banner`}
          label={t.banner}
          bare={banners.length <= 2}
          options={banners}
          onChange={chooseBanner}
        />
      )}
      <Goal index={index} />
      <Owned index={index} />
      {isSet && <Items step={step} path={path} />}
      {!isAlone && income}
      <Fold title={t.more} open={step.by !== undefined || (isAlone && !!step.income)}>
        {isAlone && income}
        <KnobField path={`${path}.by`} label={labels.by} empty={t.noLimit} slider={false} />
        <Toggle
          label={t.several}
          value={isSet}
          onChange={(on) => set(path, { ...step, copies: 1, owned: undefined, items: on ? [{ count: 2 }] : undefined })}
        />
      </Fold>
    </Field>
  );
}

export function Plan(): JSX.Element {
  const plan = useAt("plan") ?? [];
  const banners = usePick(({ scenario }) => scenario.banners.length);
  const nextBanner = ((plan[plan.length - 1]?.banner ?? -1) + 1) % Math.max(1, banners);
  return (
    <ListEditor
      path="plan"
      itemName={(_, at) => labels.goal(at + 1)}
      add={{ label: t.add, make: () => ({ banner: nextBanner, copies: 1 }) }}
      min={1}
      max={MOST.steps}
      reorder
      boxed={plan.length > 1}
      hint={plan.length > 1 && t.order}
    >
      {(step, path, index) => <StepFields step={step} path={path} index={index} />}
    </ListEditor>
  );
}
