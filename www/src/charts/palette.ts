/** The colours of a chart. The page's follow the theme; an exported chart carries its own. */

export interface Palette {
  paper: string;
  grid: string;
  muted: string;
  series: string[];
}

export const THEMED: Palette = {
  paper: "var(--card)",
  grid: "var(--line)",
  muted: "var(--muted)",
  series: [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `var(--series-${number})`),
};

export const PRINTED: Palette = {
  paper: "#ffffff",
  grid: "#e4e2db",
  muted: "#565d70",
  series: ["#2f45c5", "#b05600", "#0b7a5a", "#a3308f", "#0e7490", "#5b6070", "#b3261e", "#6b6b00"],
};

export const seriesColour = (palette: Palette, index: number): string =>
  palette.series[index % palette.series.length] ?? palette.muted;
