/** What differs between the shown answer and the pinned one. */

import type { Figure, Knob } from "../calculators/calculator";
import { presetName } from "../calculators/loaded";
import type { Shown } from "../calculators/shown";
import type { Axis, Chart } from "../charts/chart";
import { same } from "../model/paths";
import { formatSetting, unitName } from "../text/format";
import { t } from "./messages";

export interface Described {
  key: string;
  label: string;
  text: string;
  /** Worth listing in a picture. */
  main: boolean;
}

export const knobText = ({ unit }: Pick<Knob, "unit">, value: number | undefined): string =>
  value === undefined ? "—" : `${formatSetting(value, unit)} ${unitName(value, unit)}`.trimEnd();

export function describeSettings({ calculator, answered }: Shown): Described[] {
  return [
    ...calculator.facts(answered).map(({ label, text }) => ({ key: label, label, text, main: true })),
    ...calculator.knobs(answered).map((knob) => ({
      key: knob.path,
      label: knob.label,
      text: knobText(knob, knob.value),
      main: knob.role !== "rule" && knob.value !== undefined,
    })),
  ];
}

export function differingSettings(now: Shown, pinned: Shown): [label: string, now: string, pinned: string][] {
  const sides = [now, pinned].map((shown) => {
    const { preset } = shown.answered;
    const named = { key: "", label: t.preset, text: preset ? presetName(preset) : "—" };
    return new Map([named, ...describeSettings(shown)].map((setting) => [setting.key, setting]));
  });
  const rows = [...new Map(sides.flatMap((side) => [...side]))]
    .map(([key, { label }]): [string, string, string] => [
      sides[0]?.get(key)?.label ?? label,
      sides[0]?.get(key)?.text ?? "—",
      sides[1]?.get(key)?.text ?? "—",
    ])
    .filter(([, ours, theirs]) => ours !== theirs);
  const unnamed = rows.length === 0 && !same(now.question.scenario, pinned.question.scenario);
  return unnamed ? [[t.otherSettings, t.differ, t.differ]] : rows;
}

export const allFigures = ({ headline, figures }: Pick<Shown, "headline" | "figures">): Figure[] => [
  headline,
  ...figures.filter(({ path }) => path !== headline.path),
];

export const figureAt = (shown: Pick<Shown, "headline" | "figures">, path: string): Figure | undefined =>
  allFigures(shown).find((figure) => figure.path === path);

function spanning(ours: Axis, theirs: Axis): Axis {
  const both = (pick: (a: number, b: number) => number, a?: number, b?: number): number | undefined =>
    a === undefined || b === undefined ? undefined : pick(a, b);
  return { ...ours, min: both(Math.min, ours.min, theirs.min), max: both(Math.max, ours.max, theirs.max) };
}

/** The charts, each with the pinned answer's curves added where it has the same chart. */
export function withPinned(charts: Chart[], pinned: Shown | undefined): Chart[] {
  return charts.map((chart) => {
    const other = pinned?.charts.find(({ id }) => id === chart.id);
    if (!other || !same(chart.x.names, other.x.names)) return chart;
    const added = other.series
      .filter(({ reference }) => !reference)
      .map((series) => ({
        ...series,
        name: t.pinnedSeries(series.name),
        pinned: true,
        style: series.style === "area" ? undefined : series.style,
      }));
    const marks = (other.marks ?? []).slice(0, 1).map((mark) => ({ ...mark, series: chart.series.length }));
    return {
      ...chart,
      x: spanning(chart.x, other.x),
      y: spanning(chart.y, other.y),
      series: [...chart.series, ...added],
      marks: [...(chart.marks ?? []), ...marks],
      sampled: chart.sampled || other.sampled,
    };
  });
}
