/** What the player wants: one goal, or several in order. */

import type { JSX } from "preact";
import { type Option, Segmented, Select, Toggle } from "../../controls/choices";
import { useEditor } from "../../controls/editor";
import { Field, Hint } from "../../controls/Field";
import { figureText } from "../../controls/Figures";
import { ListEditor } from "../../controls/ListEditor";
import { Fold, Row } from "../../controls/layout";
import { KnobField, NumberField } from "../../controls/NumberField";
import type { Item, Pulls, PullsReport, Step } from "../../generated/pulls";
import { CHANCE } from "../../text/format";
import { words } from "../../text/language";
import { labels } from "./knobs";
import { bannerName, capitalised, rankName } from "./names";
import { type Extra, extraOf, MOST } from "./scenario";

const t = words({
  banner: ["Banner", "卡池"],
  have: ["You already have", "已经有"],
  none: ["None", "没有"],
  want: ["You want", "想抽到"],
  each: ["Copies of each", "每种要几个"],
  add: ["Add another goal", "再加一个目标"],
  order: [
    "Goals are pulled for in this order. Pity carries over to the next goal on the same banner.",
    "按顺序抽；同类卡池的垫抽和大保底会继承。",
  ],
  soFar: [(chance: string) => `Chance to get this far: ${chance}`, (chance) => `抽到这一步的概率：${chance}`],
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
  path: string;
}

function Copies({ step, path }: StepProps): JSX.Element {
  const editor = useEditor<Pulls, unknown, Extra>();
  const { banner, copies, owned = 0, items } = step;
  const most = extraOf(editor, banner).ranks?.count ?? 0;
  if (items?.length || owned + copies > most) {
    return <KnobField path={`${path}.copies`} label={items?.length ? t.each : labels.copies} stepper />;
  }
  const ranks = Array.from(
    { length: most },
    (_, at): Option<number> => [at + 1, rankName(editor, banner, at + 1) ?? ""],
  );
  const aim = (held: number, total: number): void =>
    editor.set(path, { ...step, copies: Math.max(1, total - held), owned: held || undefined });
  // A box in a plan is too narrow for a strip of ranks.
  const Ranks = editor.scenario.plan.length > 1 ? Select : Segmented;
  return (
    <>
      <Ranks
        path={`${path}.copies`}
        label={t.want}
        options={ranks.slice(owned)}
        value={owned + copies}
        onChange={(total) => aim(owned, total)}
      />
      <Select
        path={`${path}.owned`}
        label={t.have}
        options={[[0, t.none], ...ranks.slice(0, -1)]}
        fallback={0}
        onChange={(held) => aim(held, owned + copies)}
      />
    </>
  );
}

function Items({ step, path }: StepProps): JSX.Element {
  return (
    <ListEditor<Item>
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
  const editor = useEditor<Pulls, PullsReport, Extra>();
  const { scenario, report, set } = editor;
  const banners = scenario.banners.map((_, at): Option<number> => [at, capitalised(bannerName(editor, at))]);
  const BannerChoice = banners.length > 2 ? Select : Segmented;
  const [isSet, chances] = [!!step.items?.length, report?.detail.step_chances ?? []];
  const chance = { path: `detail.step_chances.${index}`, value: chances[index], unit: CHANCE };
  const isAlone = scenario.plan.length === 1;
  const income = <KnobField path={`${path}.income`} label={labels.income} slider={false} />;
  return (
    <Field class="row">
      {(banners.length > 1 || step.banner > 0) && (
        <BannerChoice
          path={`${path}.banner`}
          label={t.banner}
          bare={banners.length <= 2}
          options={banners}
          onChange={(banner) => set(path, { banner, copies: 1, by: step.by, income: step.income })}
        />
      )}
      <Copies step={step} path={path} />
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
      {!isAlone && <Hint>{t.soFar(report ? figureText(chance, report) : "—")}</Hint>}
    </Field>
  );
}

export function Plan(): JSX.Element {
  const { banners, plan } = useEditor<Pulls>().scenario;
  const nextBanner = ((plan[plan.length - 1]?.banner ?? -1) + 1) % Math.max(1, banners.length);
  return (
    <ListEditor<Step>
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
