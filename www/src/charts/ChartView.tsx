/** A chart that answers hover, touch and arrow keys. */

import { least, leastIndex } from "d3-array";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../text/language";
import type { Chart } from "./chart";
import { layOut } from "./layout";
import { Plot } from "./Plot";
import { seriesColour, THEMED } from "./palette";
import { chartRows, xText, yText } from "./rows";

const t = words({
  keys: [
    (title: string) => `${title}: chart. Arrow keys read its points.`,
    (title) => `${title}：图表。用方向键逐点查看。`,
  ],
});

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

function useWidth(element: RefObject<HTMLElement>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setWidth(Math.floor(entry.contentRect.width)));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return width;
}

/** What each series says at `x`. Compared curves have points of their own, so each gives its nearest. */
function readingsAt(chart: Chart, x: number): { name: string; x: number; y: number; colour: string }[] {
  const compared = chart.series.some(({ pinned }) => pinned);
  return chart.series.flatMap(({ name, points }, index) => {
    const point = least(points, ([at]) => Math.abs(at - x));
    if (!point || (point[0] !== x && !compared)) return [];
    const named = point[0] === x ? name : `${name} · ${xText(chart, point[0])} →`;
    return { name: named, x: point[0], y: point[1], colour: seriesColour(THEMED, index) };
  });
}

export function ChartView({ chart, height = 260 }: { chart: Chart; height?: number }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);
  const [cursor, setCursor] = useState<number>();
  const layout = layOut(chart, Math.max(width, 120), height);
  const rows = cursor === undefined ? [] : chartRows(chart);
  const row = rows[Math.min(cursor ?? 0, rows.length - 1)];
  const readings = row ? readingsAt(chart, row.x) : [];
  const place = row && `${chart.x.label} ${xText(chart, row.x)}`;
  const nearest = (pixel: number): number | undefined =>
    leastIndex(chartRows(chart), ({ x }) => Math.abs(layout.x(x) - pixel));
  const point = (event: PointerEvent): void =>
    setCursor(nearest(event.clientX - (frame.current?.getBoundingClientRect().left ?? 0)));

  function press(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const from = cursor ?? nearest(layout.x(chart.marks?.[0]?.x ?? 0)) ?? 0;
    setCursor(Math.max(0, Math.min(chartRows(chart).length - 1, from + step)));
  }

  return (
    <>
      <div
        class="chart"
        ref={frame}
        style={{ height }}
        role="slider"
        tabIndex={0}
        aria-label={t.keys(chart.title)}
        aria-valuenow={cursor ?? 0}
        aria-valuemax={Math.max(0, rows.length - 1)}
        aria-valuetext={place && [place, ...readings.map(({ name, y }) => `${name} ${yText(chart, y)}`)].join(", ")}
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={(event) => event.pointerType === "mouse" && setCursor(undefined)}
        onBlur={() => setCursor(undefined)}
        onKeyDown={press}
      >
        {width > 0 && (
          <svg width={width} height={height} aria-hidden="true">
            <Plot chart={chart} layout={layout} palette={THEMED}>
              {row && <path d={`M${layout.x(row.x)} ${layout.top}V${layout.bottom}`} stroke={THEMED.muted} />}
              {row &&
                readings.map(({ x, y, colour }, at) => (
                  <circle key={at} cx={layout.x(x)} cy={layout.y(y)} r={4} fill={colour} />
                ))}
            </Plot>
          </svg>
        )}
        {row && (
          <div class={`readout ${layout.x(row.x) > width / 2 ? "at-left" : "at-right"}`}>
            {place}
            {readings.map(({ name, y, colour }, at) => (
              <div key={at} style={{ color: colour }}>
                {name} <strong>{yText(chart, y)}</strong>
              </div>
            ))}
          </div>
        )}
      </div>
      {chart.series.length > 1 && (
        <ul class="legend">
          {chart.series.map(({ name, reference, pinned }, index) => (
            <li
              key={index}
              class={reference || pinned ? "dashed" : undefined}
              style={{ "--colour": seriesColour(THEMED, index) }}
            >
              {name}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
