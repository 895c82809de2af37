/** A chart as a file that stands alone: its title, its plot and its legend. */

import { render } from "preact";
import type { Chart } from "../../charts/chart";
import { layOut } from "../../charts/layout";
import { Plot } from "../../charts/Plot";
import { PRINTED, seriesColour } from "../../charts/palette";
import { t } from "./messages";

export const FONT = 'system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif';
export const INK = "#1c2030";

const PLOT_HEIGHT = 270;
const TITLE_HEIGHT = 30;
const LEGEND_LINE = 18;
const MARGIN = 10;

export function chartSvg(chart: Chart, width: number): { markup: string; height: number } {
  const legend = chart.series.length > 1 ? chart.series : [];
  const height = TITLE_HEIGHT + PLOT_HEIGHT + legend.length * LEGEND_LINE + MARGIN;
  const holder = document.createElement("div");
  render(
    <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`} font-family={FONT}>
      <title>{chart.title}</title>
      <rect width={width} height={height} fill={PRINTED.paper} />
      <text x={MARGIN} y={20} font-size={15} font-weight="700" fill={INK}>
        {chart.sampled ? `${chart.title} (${t.estimated})` : chart.title}
      </text>
      <g transform={`translate(${MARGIN} ${TITLE_HEIGHT})`}>
        <Plot chart={chart} layout={layOut(chart, width - 2 * MARGIN, PLOT_HEIGHT)} palette={PRINTED} />
        {legend.map(({ name, reference, pinned }, index) => (
          <text
            key={index}
            y={PLOT_HEIGHT + 14 + index * LEGEND_LINE}
            font-size={12}
            fill={seriesColour(PRINTED, index)}
          >{`${reference || pinned ? "- - -" : "——"} ${name}`}</text>
        ))}
      </g>
    </svg>,
    holder,
  );
  const markup = new XMLSerializer().serializeToString(holder.firstChild as Node);
  // XML forbids control characters and lone surrogates, even escaped.
  return { markup: markup.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " "), height };
}
