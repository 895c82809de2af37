import type { Axis, Chart } from "../../charts/chart";
import { chartRows } from "../../charts/rows";
import { download } from "./download";
import { t } from "./messages";

/** A spreadsheet runs text that starts like a formula, even inside quotes; an apostrophe stops it. */
function textCell(text: string): string {
  const inert = /^\s*[=+\-@]|^[\t\r\n]/.test(text.normalize("NFKC")) ? `'${text}` : text;
  return `"${inert.replaceAll('"', '""')}"`;
}

function numberCell(value: number | undefined, { unit }: Axis): string {
  return value === undefined ? "" : unit.percent ? `${Number((value * 100).toPrecision(15))}%` : String(value);
}

/** The byte-order mark makes Excel read it as UTF-8. */
export function chartCsv(chart: Chart): string {
  const notes = [chart.y.unit.name, chart.sampled && t.simulated].filter(Boolean).join(", ");
  const head = [chart.x.label, ...chart.series.map(({ name }) => (notes ? `${name} (${notes})` : name))];
  const rows = chartRows(chart).map(({ x, ys }) => [
    chart.x.names ? textCell(chart.x.names[x] ?? "") : numberCell(x, chart.x),
    ...ys.map((y) => numberCell(y, chart.y)),
  ]);
  return `\ufeff${[head.map(textCell), ...rows].map((cells) => `${cells.join(",")}\r\n`).join("")}`;
}

export const downloadCsv = (chart: Chart): void => download(`oddsmith-${chart.id}.csv`, chartCsv(chart), "text/csv");
