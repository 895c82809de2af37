/** The table of levels, and the rules that hold at all of them. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Hint } from "../../controls/Field";
import { type Level, LIMITS, type Outcome, type Upgrade } from "../../generated/upgrade";
import { own } from "../../model/paths";
import { RATE } from "../../text/format";
import { local, words } from "../../text/language";
import { Field, KnobField, NumberField, TextField, useEditor, usePick } from "./controls";
import { COST, LevelEditor, t as labels } from "./LevelEditor";
import { outcomesText, stepName } from "./names";
import { Paste } from "./Paste";
import { extraOf, firstLevel, withNamed } from "./scenario";

const t = words({
  level: ["Level", "等级"],
  of: [(step: string, what: string) => `${step}: ${what}`, (step, what) => `${step}：${what}`],
  onFailure: [(outcomes: string) => `On failure: ${outcomes}`, (outcomes) => `失败时：${outcomes}`],
  options: [(count: number) => `${count} options`, (count) => `${count} 种做法`],
  items: ["materials", "材料"],
  edit: ["all its rules", "全部规则"],
  add: ["Add a level", "添加一级"],
  remove: ["Remove the top level", "删除最高一级"],
  newItem: ["Add a material called", "添加材料，名称"],
});

function LevelRow({ index }: { index: number }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { level, step, summary, paysMoney } = usePick((editor) => {
    const level = firstLevel(editor.scenario) + index;
    const options = editor.scenario.levels[index]?.options ?? [];
    const failure = t.onFailure(outcomesText(editor, level, options[0]?.failure));
    const summary = options.length > 1 ? `${failure} · ${t.options(options.length)}` : failure;
    return { level, step: stepName(editor, level), summary, paysMoney: typeof options[0]?.cost === "number" };
  });
  const path = `levels.${index}.options.0` as const;
  return (
    <Field path={`levels.${index}`} class="level">
      <div class="level-row">
        <span class="name">{step}</span>
        <NumberField
          path={`${path}.chance`}
          label={t.of(step, labels.chance)}
          layout="bare"
          unit={RATE}
          limits={[0, 1]}
        />
        {paysMoney ? (
          <NumberField path={`${path}.cost`} label={t.of(step, labels.cost)} layout="bare" {...COST} />
        ) : (
          <span class="hint">{t.items}</span>
        )}
        <button
          type="button"
          class="icon quiet"
          aria-expanded={isOpen}
          aria-label={t.of(step, t.edit)}
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? "▴" : "▾"}
        </button>
      </div>
      {isOpen ? <LevelEditor index={index} level={level} /> : <Hint>{summary}</Hint>}
    </Field>
  );
}

/** A copy of the top level, one higher. Falls keep their length, and destruction its landing. */
function withLevelAdded(scenario: Upgrade): Upgrade {
  const { use: _, ...top }: Level = scenario.levels[scenario.levels.length - 1] ?? {
    options: [{ name: "plain", cost: 1, chance: 0.5 }],
  };
  const raised = (outcomes: Outcome[] | undefined): Outcome[] | undefined =>
    outcomes?.map((outcome) => (outcome.destroys ? outcome : { ...outcome, to: outcome.to + 1 }));
  const options = top.options.map((option) => ({
    ...option,
    success: raised(option.success),
    failure: raised(option.failure),
  }));
  return { ...scenario, levels: [...scenario.levels, { ...top, options }] };
}

export function Rules(): JSX.Element {
  const { set, update } = useEditor();
  const count = usePick(({ scenario }) => scenario.levels.length);
  const note = usePick((editor) => editor.scenario.changes && extraOf(editor).table_note);
  const hasRoom = usePick(({ scenario }) => Object.keys(scenario.prices ?? {}).length < LIMITS.MOST_ITEMS);
  const addItem = (name: string): void =>
    update((scenario) => (name ? withNamed(scenario, "prices", name, own(scenario.prices, name) ?? 0) : scenario));
  return (
    <>
      <Paste />
      <Field path="changes">
        <Hint>{note && local(note)}</Hint>
      </Field>
      <Field path="levels">
        <div class="level-row hint" aria-hidden="true">
          <span>{t.level}</span>
          <span>{labels.chance}</span>
          <span>{labels.cost}</span>
        </div>
        {Array.from({ length: Math.min(count, LIMITS.MOST_LEVELS) }, (_, index) => (
          <LevelRow key={index} index={index} />
        ))}
        <div class="actions">
          <button type="button" disabled={count >= LIMITS.MOST_LEVELS} onClick={() => update(withLevelAdded)}>
            + {t.add}
          </button>
          <button type="button" disabled={count <= 1} onClick={() => set(`levels.${count - 1}`, undefined)}>
            {t.remove}
          </button>
        </div>
      </Field>
      <KnobField path="boost" slider={false} />
      <KnobField path="sure_after_drops" slider={false} empty={labels.none} />
      {hasRoom && <TextField path="prices" label={t.newItem} value="" onChange={(name) => addItem(name.trim())} />}
    </>
  );
}
