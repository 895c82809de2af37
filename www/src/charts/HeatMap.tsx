import { extent } from "d3-array";
import type { JSX } from "preact";
import { Hint } from "../controls/Field";
import { Table } from "../controls/Table";
import type { Chart } from "./chart";
import { xText, yText } from "./rows";

/** A chart as a coloured table: a row for each x, a column for each series. */
export function HeatMap({ chart, rows }: { chart: Chart; rows: number[] }): JSX.Element {
  const columns = chart.series.map(({ points }) => new Map(points));
  const [low = 0, high = 0] = extent(columns.flatMap((column) => [...column.values()]));
  const bare: Chart = { ...chart, y: { ...chart.y, unit: { ...chart.y.unit, name: undefined, singular: undefined } } };
  const cell = (y: number | undefined): JSX.Element => (
    <span class="heat" style={{ "--heat": y === undefined ? 0 : 0.04 + (0.5 * (y - low)) / (high - low || 1) }}>
      {yText(bare, y)}
    </span>
  );
  return (
    <div class="heat-map">
      <h3>{chart.title}</h3>
      <Table
        label={chart.title}
        head={[chart.y.unit.name, ...chart.series.map(({ name }) => name)]}
        rows={rows.map((x) => [xText(chart, x), ...columns.map((column) => cell(column.get(x)))])}
      />
      <Hint>{chart.caption}</Hint>
    </div>
  );
}
