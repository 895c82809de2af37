/** A chart's points as rows: for its table, its readout and its CSV. */

import { formatBare, formatSetting, formatValue, markSampled } from "../text/format";
import type { Chart } from "./chart";
import { xValues } from "./layout";

export interface ChartRow {
  x: number;
  /** One for each series; undefined where it has no point at this x. */
  ys: (number | undefined)[];
}

export function chartRows({ series }: Chart): ChartRow[] {
  const columns = series.map(({ points }) => new Map(points));
  return xValues(series).map((x) => ({ x, ys: columns.map((column) => column.get(x)) }));
}

export function xText({ x: axis }: Chart, x: number): string {
  return axis.names?.[x] ?? (Number.isInteger(x) ? formatSetting(x, axis.unit) : formatBare(x, axis.unit));
}

export function yText({ y: { unit }, sampled }: Chart, y: number | undefined): string {
  return y === undefined ? "—" : markSampled(formatValue(y, unit, sampled), sampled);
}
