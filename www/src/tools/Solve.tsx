/** In reverse: which value of a setting brings a figure to a target? */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Shown } from "../calculators/shown";
import { Select } from "../controls/choices";
import { useEditor } from "../controls/editor";
import { Row } from "../controls/layout";
import { NumberField } from "../controls/NumberField";
import { turnKnob } from "../model/knob";
import { formatValue, markSampled } from "../text/format";
import { knobText } from "./comparison";
import { type Finding, findValue, type Sample } from "./find-value";
import { t } from "./messages";
import { knobOptions, useFigure } from "./pickers";
import { probe, probed } from "./probe";
import { useSearch } from "./useSearch";

const LARGEST_TARGET = 1e12;

export function Solve({ shown }: { shown: Shown }): JSX.Element | null {
  const { update } = useEditor();
  const knobs = shown.calculator.knobs(shown.answered);
  const [path, setPath] = useState("");
  const [figure, figurePicker] = useFigure(shown);
  const [targets, setTargets] = useState<Record<string, number>>({});
  const [result, setResult] = useState<{ finding?: Finding; sampled: boolean }>();
  const knob = knobs.find((each) => each.path === path) ?? knobs[0];
  const { unit } = figure;
  const target = targets[figure.path] ?? (unit.percent === "chance" ? 0.9 : Number((figure.value ?? 0).toPrecision(2)));

  const search = useSearch(
    async (signal) => {
      if (!knob) return;
      let sampled = false;
      const finding = await findValue(knob, target, async (value) => {
        const found = probed(await probe(shown, [[knob.path, value]], signal), figure.path);
        sampled ||= found?.sampled === true;
        return found?.value;
      });
      setResult({ finding, sampled });
    },
    [shown.question.scenario, knob?.path, figure.path, target],
  );
  if (!knob) return null;

  const finding = search.running ? undefined : result?.finding;
  // One more decimal than usual, or neighbouring values would seem to give the same figure.
  const finer = { ...unit, digits: unit.digits === 0 ? 0 : (unit.digits ?? 1) + 1 };
  const value = (sample: Sample): string => knobText(knob, sample.value);
  const gives = (sample: Sample): string =>
    markSampled(formatValue(sample.figure, finer, result?.sampled), result?.sampled);
  return (
    <>
      <Select layout="cell" label={t.setting} options={knobOptions(knobs)} value={knob.path} onChange={setPath} />
      <Row>
        {figurePicker}
        <NumberField
          key={figure.path}
          aside
          layout="cell"
          label={t.target}
          unit={unit}
          limits={unit.percent === "chance" ? [0, 1] : [-LARGEST_TARGET, LARGEST_TARGET]}
          value={target}
          onChange={(next) => setTargets({ ...targets, [figure.path]: next })}
        />
      </Row>
      <div class="finding" role="status">
        {!finding && <p>{search.running || !result ? t.searching : t.noValue}</p>}
        {finding?.unreached && (
          <p>{t.unreached(knobText(knob, finding.unreached[0]), knobText(knob, finding.unreached[1]))}</p>
        )}
        {finding && (
          <p>
            <strong>{t.found(knob.label, value(finding.best), figure.label, gives(finding.best))}</strong>
          </p>
        )}
        {finding?.neighbour && <p>{t.neighbour(value(finding.neighbour), gives(finding.neighbour))}</p>}
      </div>
      <div class="actions">
        {[finding?.best, finding?.neighbour].map(
          (sample) =>
            sample && (
              <button
                type="button"
                key={sample.value}
                onClick={() => update((scenario) => turnKnob(knob, scenario, sample.value))}
              >
                {t.use(value(sample))}
              </button>
            ),
        )}
      </div>
    </>
  );
}
