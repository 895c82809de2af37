/** A table as text whose columns line up in a fixed-width font. */

import { max } from "d3-array";

/** What East Asian typesetting gives two columns: its scripts, its punctuation, full-width forms and emoji. */
const WIDE =
  /[\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\u3100-\u33ff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\p{Emoji_Presentation}]/u;
const UNSPACED = /[\p{Mn}\p{Me}\p{Cf}]/u;
/** These signs take one column in a Western font and two in a Chinese one, so they cannot line up in both. */
const STEADY_SIGNS: Record<string, string> = {
  "≈": "~",
  "−": "-",
  "–": "-",
  "—": "-",
  "×": "x",
  "±": "+/-",
  "≥": ">=",
  "≤": "<=",
  "→": "->",
  "…": "...",
};
const GUTTER = "  ";

function widthOf(text: string): number {
  return [...text].reduce((width, sign) => width + (UNSPACED.test(sign) ? 0 : WIDE.test(sign) ? 2 : 1), 0);
}

const steady = (text: string): string => Array.from(text, (sign) => STEADY_SIGNS[sign] ?? sign).join("");

/** The first row is the head, and gets a rule under it. */
export function alignedLines(table: string[][], onTheRight: boolean[]): string[] {
  const [head = [], ...rows] = table.map((cells) => cells.map(steady));
  const widths = head.map((_, column) => max([head, ...rows], (cells) => widthOf(cells[column] ?? "")) ?? 0);
  const rule = widths.map((width) => "-".repeat(width));
  const padded = (text: string, column: number): string => {
    const padding = " ".repeat(Math.max(0, (widths[column] ?? 0) - widthOf(text)));
    return onTheRight[column] ? padding + text : text + padding;
  };
  return [head, rule, ...rows].map((cells) => cells.map(padded).join(GUTTER).trimEnd());
}
