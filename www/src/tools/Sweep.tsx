/** A figure over the values of one setting, as a curve, or of two, as a heat map. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Figure, Knob } from "../calculators/calculator";
import { faultMessage } from "../calculators/faults";
import type { Shown } from "../calculators/shown";
import { ChartCard } from "../charts/ChartCard";
import type { Chart, Point } from "../charts/chart";
import { HeatMap } from "../charts/HeatMap";
import { type Option, Select } from "../controls/choices";
import { Hint } from "../controls/Field";
import { figureText } from "../controls/Figures";
import { Progress, Row } from "../controls/layout";
import { NumberField } from "../controls/NumberField";
import { knobText } from "./comparison";
import { t } from "./messages";
import { knobOptions, useFigure } from "./pickers";
import { type Probe, probe, probed, type Turn } from "./probe";
import { downloadCsv } from "./share/csv";
import { spread } from "./spread";
import { useSearch } from "./useSearch";

const CURVE_POINTS = 41;
const MAP_ROWS = 16;
const MAP_COLUMNS = 11;
const REDRAW_MS = 80;

interface Span {
  path: string;
  from?: number;
  to?: number;
}

/** Coarse to fine, so that the shape shows early: the ends, the middle, the quarters, … */
function coarseFirst(count: number): number[] {
  const order = new Set([0, count - 1]);
  for (let stride = 2 ** Math.ceil(Math.log2(count)); stride >= 1; stride /= 2) {
    for (let index = 0; index < count; index += stride) order.add(index);
  }
  return [...order];
}

function SpanPicker(props: {
  label: string;
  options: Option<string>[];
  knob?: Knob;
  span: Span;
  onChange(span: Span): void;
}): JSX.Element {
  const { knob, span, onChange } = props;
  const end = (name: "from" | "to", fallback: number): JSX.Element | undefined =>
    knob && (
      <NumberField
        key={knob.path + name}
        aside
        layout="cell"
        label={t[name]}
        unit={knob.unit}
        limits={knob.limits}
        whole={knob.whole}
        value={span[name] ?? fallback}
        onChange={(value) => onChange({ ...span, [name]: value })}
      />
    );
  return (
    <div class="span">
      <Select
        layout="cell"
        label={props.label}
        options={props.options}
        value={knob?.path ?? ""}
        onChange={(path) => onChange({ path })}
      />
      {knob && (
        <Row>
          {end("from", knob.range[0])}
          {end("to", knob.range[1])}
        </Row>
      )}
    </div>
  );
}

const valuesOf = (knob: Knob, { from, to }: Span, count: number): number[] =>
  spread(knob, from ?? knob.range[0], to ?? knob.range[1], count);
const cellKey = (turns: Turn[]): string => turns.join(" ");

export function Sweep({ shown }: { shown: Shown }): JSX.Element | null {
  const knobs = shown.calculator.knobs(shown.answered);
  const [first, setFirst] = useState<Span>({ path: "" });
  const [second, setSecond] = useState<Span>({ path: "" });
  const [figure, figurePicker] = useFigure(shown);
  const [found, setFound] = useState(new Map<string, Probe>());
  const [attempt, setAttempt] = useState(0);
  const knob = knobs.find(({ path }) => path === first.path) ?? knobs[0];
  const others = knobs.filter((each) => each !== knob);
  const across = others.find(({ path }) => path === second.path);
  const xs = knob ? valuesOf(knob, first, across ? MAP_ROWS : CURVE_POINTS) : [];
  const columns = across ? valuesOf(across, second, MAP_COLUMNS).map((value): Turn[] => [[across.path, value]]) : [[]];
  const turnsAt = (x: number, column: Turn[]): Turn[] => [[knob?.path ?? "", x], ...column];
  const cells = coarseFirst(xs.length).flatMap((row) => columns.map((column) => turnsAt(xs[row] ?? 0, column)));

  const search = useSearch(
    async (signal) => {
      const results = new Map<string, Probe>();
      let drawn = 0;
      for (const turns of cells) {
        results.set(cellKey(turns), await probe(shown, turns, signal));
        if (performance.now() - drawn < REDRAW_MS && results.size < cells.length) continue;
        setFound(new Map(results));
        drawn = performance.now();
      }
    },
    [shown.question.scenario, JSON.stringify(cells), attempt],
  );
  if (!knob) return null;

  const results = cells.flatMap((turns) => found.get(cellKey(turns)) ?? []);
  const refusals = results.flatMap(({ error }) => error ?? []);
  const pointsOf = (column: Turn[]): Point[] =>
    xs.flatMap((x) => {
      const value = probed(found.get(cellKey(turnsAt(x, column))), figure.path)?.value;
      return value === undefined ? [] : [[x, value] as const];
    });
  const chart: Chart = {
    ...sweepAxes(knob, figure, xs),
    series: columns.map((column) => ({
      name: across ? knobText(across, column[0]?.[1]) : figure.label,
      points: pointsOf(column),
    })),
    marks:
      knob.value === undefined || figure.value === undefined
        ? []
        : [{ x: knob.value, y: figure.value, label: figureText(figure, shown.report) }],
    sampled: results.some((result) => probed(result, figure.path)?.sampled),
    caption: across && t.heatCaption(knob.label, across.label),
  };

  return (
    <>
      <SpanPicker label={t.setting} options={knobOptions(knobs)} knob={knob} span={first} onChange={setFirst} />
      <SpanPicker
        label={t.against}
        options={[["", t.none], ...knobOptions(others)]}
        knob={across}
        span={second}
        onChange={setSecond}
      />
      {figurePicker}
      {across ? <HeatMap chart={chart} rows={xs} /> : <ChartCard charts={[chart]} />}
      <Hint>{refusals[0] && t.skipped(refusals.length, faultMessage(refusals[0], shown.calculator))}</Hint>
      <Progress value={search.running ? results.length / cells.length : undefined} />
      <div class="actions">
        <button type="button" onClick={search.running ? search.stop : () => setAttempt(attempt + 1)}>
          {search.running ? t.stop : t.again}
        </button>
        <button type="button" onClick={() => downloadCsv(chart)}>
          {t.csv}
        </button>
      </div>
    </>
  );
}

function sweepAxes(knob: Knob, figure: Figure, xs: number[]): Omit<Chart, "series"> {
  return {
    id: "sweep",
    title: t.sweepTitle(figure.label, knob.label),
    x: { label: knob.label, unit: knob.unit, whole: knob.whole, min: xs[0], max: xs[xs.length - 1] },
    y: { label: figure.label, unit: figure.unit },
  };
}
