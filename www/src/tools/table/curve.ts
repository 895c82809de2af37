/** A table as a chart: its first figure down the rows, with a curve for each column. */

import type { Chart, Point } from "../../charts/chart";
import { PRINTED } from "../../charts/palette";
import type { Knob } from "../../model/knob";
import type { Layout } from "./cells";
import type { Filled } from "./filled";

/** `knob` is the rows' setting. Undefined where there is nothing to draw, or more curves than colours. */
export function curveOf(title: string, knob: Knob | undefined, layout: Layout, filled: Filled): Chart | undefined {
  const { label, lines } = layout.rows;
  const [figureName = ""] = filled.figureNames;
  const names = layout.columns?.lines.map(({ name }) => name) ?? [figureName];
  const readings = filled.cells.flatMap((row) => row.slice(0, names.length)).flatMap((cell) => cell ?? []);
  const [first] = readings;
  if (!first || lines.length < 2 || names.length > PRINTED.series.length) return undefined;

  // Rows with names stand side by side. On a scale, a variant among numbers has no place.
  const onScale = knob && lines.some(({ value }) => value !== undefined && knob.name?.(value) === undefined);
  const pointsOf = (column: number): Point[] =>
    lines
      .flatMap(({ value }, row): Point[] => {
        const x = onScale ? value : row;
        const y = filled.cells[row]?.[column]?.value;
        return x === undefined || y === undefined ? [] : [[x, y]];
      })
      .sort(([a], [b]) => a - b);
  return {
    id: "table",
    title,
    x: onScale
      ? { label, unit: knob.unit, whole: knob.whole }
      : { label, unit: {}, names: lines.map(({ name }) => name) },
    y: { label: figureName, unit: first.unit },
    series: names.map((name, column) => ({ name, points: pointsOf(column), style: knob ? "line" : "bars" })),
    sampled: readings.some(({ margin }) => margin),
  };
}
