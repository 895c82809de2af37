import type { JSX } from "preact";
import type { Chart } from "./chart";
import { layOut, linePath } from "./layout";

/** The shape of a chart's first series, at the size of a word. */
export function Sparkline({ chart }: { chart: Chart }): JSX.Element {
  const layout = layOut(chart, 300, 200);
  const { left, top, right, bottom } = layout;
  return (
    <svg
      class="sparkline"
      viewBox={`${left} ${top} ${right - left} ${bottom - top}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d={linePath(chart.series[0]?.points ?? [], layout)} />
    </svg>
  );
}
