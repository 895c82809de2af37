/** Chooses the values of a table's rows or columns: by name, as a list, or from, to and step. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Chips, type Option, Strip } from "../../controls/choices";
import { Problem } from "../../controls/Field";
import { Row } from "../../controls/layout";
import { NumberField } from "../../controls/NumberField";
import { type Knob, knobText } from "../../model/knob";
import { same } from "../../model/paths";
import { formatSetting } from "../../text/format";
import { t } from "./messages";
import { namedValues } from "./recipe";
import { listValues, readValues, stepValues } from "./values";

const LEAST_STEP = 1e-9;

interface ValuesProps {
  /** "Down the side", "Across the top". */
  direction: string;
  knob: Knob;
  values: number[];
  most: number;
  onChange(values: number[]): void;
}

function ValueList({ direction, knob, values, most, onChange }: ValuesProps): JSX.Element {
  // Typed text stays while the values are those it left behind, so that Back replaces it.
  const [typed, setTyped] = useState<{ text: string; leaves: number[]; problem?: string }>();
  const kept = typed && same(typed.leaves, values) ? typed : undefined;

  function problemWith(listed: ReturnType<typeof readValues>): string | undefined {
    const [least = "", greatest = ""] = knob.limits.map((limit) => formatSetting(limit, knob.unit));
    if ("wrong" in listed) return t.wrongValue(listed.wrong, knob.whole === true, least, greatest);
    if (listed.values.length === 0) return t.noValues;
    return listed.values.length > most ? t.tooMany(most) : undefined;
  }

  function type(text: string): void {
    const listed = readValues(text, knob);
    const problem = problemWith(listed);
    const leaves = "values" in listed && !problem ? listed.values : values;
    setTyped({ text, leaves, problem });
    onChange(leaves);
  }

  return (
    <>
      <input
        type="text"
        autocomplete="off"
        aria-label={t.values(direction)}
        aria-invalid={kept?.problem !== undefined}
        value={kept?.text ?? listValues(values, knob)}
        onInput={(event) => type(event.currentTarget.value)}
      />
      {kept?.problem && <Problem>{kept.problem}</Problem>}
    </>
  );
}

function ValueSteps({ knob, values, most, onChange }: ValuesProps): JSX.Element {
  const [first = knob.range[0], second = first + (knob.step ?? 1)] = values;
  const [walk, setWalk] = useState({
    from: first,
    to: values[values.length - 1] ?? first,
    step: Number(Math.abs(second - first).toPrecision(12)),
  });

  function move(change: Partial<typeof walk>): void {
    const { from, to, step } = { ...walk, ...change };
    setWalk({ from, to, step });
    onChange(stepValues(from, to, step, most) ?? values);
  }

  const box = (name: keyof typeof walk, limits: Knob["limits"]): JSX.Element => (
    <NumberField
      aside
      layout="cell"
      label={t[name]}
      unit={knob.unit}
      whole={knob.whole}
      limits={limits}
      value={walk[name]}
      onChange={(value) => move({ [name]: value })}
    />
  );
  return (
    <>
      <Row>
        {box("from", knob.limits)}
        {box("to", knob.limits)}
        {box("step", [knob.whole ? 1 : LEAST_STEP, Math.max(1, knob.limits[1] - knob.limits[0])])}
      </Row>
      {!stepValues(walk.from, walk.to, walk.step, most) && <Problem>{t.tooMany(most)}</Problem>}
    </>
  );
}

export function ValuesField(props: ValuesProps): JSX.Element {
  const { direction, knob, values, most, onChange } = props;
  const [stepped, setStepped] = useState(false);
  const named = namedValues(knob)?.map((value): Option<number> => [value, knobText(knob, value)]);
  if (named) {
    const choose = (next: number[]): void => onChange(next.length > 0 && next.length <= most ? next : values);
    return <Chips<number> bare label={t.values(direction)} options={named} value={values} onChange={choose} />;
  }
  const ways: Option<boolean>[] = [
    [false, t.listed],
    [true, t.stepped],
  ];
  return (
    <>
      <Strip label={t.how(direction)} options={ways} value={stepped} onChange={setStepped} />
      {stepped ? <ValueSteps {...props} /> : <ValueList {...props} />}
    </>
  );
}
