/** A piece's lines as the game prints them, and the menu that follows its next upgrade. */

import type { JSX } from "preact";
import { ExampleMark } from "../../controls/Field";
import { LIMITS, type Printed } from "../../generated/gear";
import { words } from "../../text/language";
import { Field, NumberField, Select, useAt, useEditor, usePick } from "./controls";
import { inFull } from "./names";
import { withRoll, withStat } from "./scenario";

const t = words({
  stat: [(place: number) => `Line ${place}`, (place) => `第 ${place} 条`],
  value: [(place: number, stat: string) => `Line ${place}: ${stat}`, (place, stat) => `第 ${place} 条：${stat}`],
  add: ["+ Add a line", "+ 添加词条"],
  remove: ["(no line)", "（去掉这条）"],
  clear: ["Clear", "清空"],
  next: ["Next upgrade", "下一次强化"],
  rolled: ["I raised it once more, and it gave…", "又强化了一次，结果是…"],
});

interface LinesProps {
  path: "piece.lines" | "mine";
  title: string;
}

export function Lines({ path, title }: LinesProps): JSX.Element {
  const { set, label } = useEditor();
  const lines: Printed[] = useAt(path) ?? [];
  const { names, most } = usePick(({ scenario }) => ({
    names: scenario.stats.map(({ name }) => name),
    most: scenario.lines,
  }));
  const options = names.map((name) => [name, label(name)] as const);
  const unused = options.filter(([name]) => lines.every(({ stat }) => stat !== name));
  const owner = path === "mine" ? path : "piece";
  return (
    <Field path={path} class="gear-lines">
      <div class="line caption">
        <span class="name">{title}</span>
        <ExampleMark path={owner} />
        {lines.length > 0 && (
          <button type="button" class="link" onClick={() => set(owner, path === "mine" ? [] : { lines: [] })}>
            {t.clear}
          </button>
        )}
      </div>
      <div class="cells">
        {lines.map(({ stat }, place) => [
          <Select
            key={`stat ${place}`}
            bare
            path={`${path}.${place}.stat`}
            label={t.stat(place + 1)}
            options={[...options, ["", t.remove]]}
            onChange={(chosen) =>
              chosen ? set(path, withStat(lines, place, chosen)) : set(`${path}.${place}`, undefined)
            }
          />,
          <NumberField
            key={`value ${place}`}
            layout="bare"
            path={`${path}.${place}.shown`}
            label={t.value(place + 1, label(stat))}
            limits={[0, LIMITS.MOST_AMOUNT]}
            empty="?"
          />,
        ])}
        {lines.length < most && (
          <div class="add-line">
            <Select<string>
              bare
              label={t.add}
              prompt={t.add}
              options={unused}
              onChange={(stat) => set(path, [...lines, { stat }])}
            />
          </div>
        )}
      </div>
    </Field>
  );
}

/** Everything that the next upgrade can print. Choosing one moves the line and the level together. */
export function NextUpgrade(): JSX.Element | null {
  const { update, label } = useEditor();
  const { rolls, isDone } = usePick(({ scenario, report, fault }) => ({
    rolls: fault ? [] : (report?.detail.next ?? []),
    isDone: scenario.piece?.upgraded === scenario.upgrades,
  }));
  const options = rolls.flatMap(({ stat, shown }) =>
    shown.map((value) => [{ stat, shown: value }, `${label(stat)} → ${inFull(value)}`] as const),
  );
  if (isDone) return null;
  return (
    <div class="gear-next">
      <Select<Printed>
        bare
        label={t.next}
        prompt={t.rolled}
        options={options}
        onChange={(line) => update((scenario) => withRoll(scenario, line))}
      />
    </div>
  );
}
