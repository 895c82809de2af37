/** The table of a game's stats and their rolls. */

import type { JSX } from "preact";
import { Fold, Row } from "../../controls/layout";
import { LIMITS, type Stat } from "../../generated/gear";
import { setAt } from "../../model/paths";
import { words } from "../../text/language";
import { ListEditor, NumberField, TextField, useEditor } from "./controls";
import { inFull } from "./names";
import { withoutStat, withRenamed } from "./rule-edits";

const t = words({
  name: ["Name", "名称"],
  stat: ["Stat", "属性"],
  weight: ["Weight", "权重"],
  weightHint: ["A stat or a roll with twice the weight comes twice as often.", "权重加倍，出现的机会也加倍。"],
  decimals: ["Decimals shown", "显示几位小数"],
  all: ["all", "全部"],
  rolls: ["Rolls", "档位"],
  roll: ["Roll", "档位"],
});

const AMOUNT = [0, LIMITS.MOST_AMOUNT] as const;

function Rolls({ stat, path }: { stat: Stat; path: `stats.${number}` }): JSX.Element {
  const { set } = useEditor();
  const weightsFor = (rolls: number[]): number[] => rolls.map((_, tier) => stat.roll_weights?.[tier] ?? 1);
  const write = (rolls: number[], weights: number[]): void =>
    set(path, setAt({ ...stat, rolls }, "roll_weights", weights.some((weight) => weight !== 1) ? weights : undefined));
  const without = (list: number[], tier: number): number[] => setAt(list, String(tier), undefined);
  return (
    <ListEditor
      path={`${path}.rolls`}
      min={1}
      max={LIMITS.MOST_ROLLS}
      itemName={(roll) => `${t.roll} ${inFull(roll)}`}
      add={{ label: t.roll, make: () => Math.floor(Math.max(...stat.rolls)) + 1 }}
      onChange={(rolls) => write(rolls, weightsFor(rolls))}
      onRemove={(tier) => write(without(stat.rolls, tier), without(weightsFor(stat.rolls), tier))}
    >
      {(_, roll, tier) => (
        <>
          <NumberField path={roll} label={t.roll} layout="cell" limits={AMOUNT} />
          <NumberField
            path={`${path}.roll_weights.${tier}`}
            label={t.weight}
            layout="cell"
            limits={AMOUNT}
            fallback={1}
            onChange={(weight) => write(stat.rolls, setAt(weightsFor(stat.rolls), String(tier), weight))}
          />
        </>
      )}
    </ListEditor>
  );
}

export function Stats(): JSX.Element {
  const editor = useEditor();
  const { label, update } = editor;

  function newStat(): Stat {
    const names = editor.scenario.stats.map(({ name }) => name);
    let number = names.length + 1;
    while (names.includes(`${t.stat} ${number}`)) number++;
    return { name: `${t.stat} ${number}`, rolls: [1] };
  }

  return (
    <ListEditor
      path="stats"
      boxed
      min={1}
      max={LIMITS.MOST_STATS}
      hint={t.weightHint}
      itemName={({ name }) => label(name)}
      add={{ label: t.stat, make: newStat }}
      onRemove={(index) => update((scenario) => withoutStat(scenario, index))}
    >
      {(stat, path, index) => (
        <>
          <Row>
            <TextField
              path={`${path}.name`}
              label={t.name}
              layout="cell"
              value={label(stat.name)}
              onChange={(name) => update((scenario) => withRenamed(scenario, index, name))}
            />
            <NumberField path={`${path}.weight`} label={t.weight} layout="cell" limits={AMOUNT} fallback={1} />
            <NumberField
              path={`${path}.decimals`}
              label={t.decimals}
              layout="cell"
              whole
              limits={[0, LIMITS.MOST_DECIMALS]}
              empty={t.all}
            />
          </Row>
          <Fold title={t.rolls} summary={stat.rolls.map(inFull).join(" / ")}>
            <Rolls stat={stat} path={path} />
          </Fold>
        </>
      )}
    </ListEditor>
  );
}
