/** A table in a picture, shaded and marked as it is on the page. */

import { max, sum } from "d3-array";
import { PRINTED, seriesColour } from "../../charts/palette";
import type { CopiedCell } from "../../controls/Table";
import { type Grid, holdsFigures } from "./post";
import { lineHeight, MARGIN, type Sheet, type Style } from "./sheet";

const BODY: Style = { size: 15 };
const HEAD: Style = { size: 14, bold: true, colour: PRINTED.muted };
const PADDING = { x: 9, y: 6 };
/** Longer text wraps. A heading wraps sooner, since its figures are short. */
const WIDEST = { body: 250, head: 120 };
const MARK = { side: 10, room: 16 };
const OWN_TINT = "#e8ebfb";

const markRoom = ({ series }: CopiedCell): number => (series === undefined ? 0 : MARK.room);

/** The least width of each column. */
export function columnWidths(sheet: Sheet, { head, rows }: Grid): number[] {
  const needs = (cell: CopiedCell | undefined, style: Style, widest: number): number =>
    cell ? Math.min(widest, sheet.measure(cell.text, { ...style, bold: true })) + markRoom(cell) + 2 * PADDING.x : 0;
  return head.map((cell, column) =>
    Math.max(needs(cell, HEAD, WIDEST.head), max(rows, (cells) => needs(cells[column], BODY, WIDEST.body)) ?? 0),
  );
}

export function drawTable(sheet: Sheet, grid: Grid): void {
  const least = columnWidths(sheet, grid);
  const fullWidth = sheet.width - 2 * MARGIN;
  const spare = (fullWidth - sum(least)) / least.length;
  const columns = least.map((width, column) => ({
    left: MARGIN + sum(least.slice(0, column)) + column * spare,
    width: width + spare,
    onTheRight: holdsFigures(grid, column),
  }));

  function drawRow(cells: CopiedCell[], base: Style): void {
    const placed = columns.map((column, index) => {
      const cell = cells[index] ?? { text: "" };
      const style = cell.own ? { ...base, bold: true } : base;
      const lines = sheet.wrap(cell.text, style, column.width - markRoom(cell) - 2 * PADDING.x + 1);
      return { ...column, cell, style, lines };
    });
    const height = (max(placed, ({ lines }) => lines.length) ?? 1) * lineHeight(base) + 2 * PADDING.y;
    for (const { left, width, onTheRight, cell, style, lines } of placed) {
      const shade = cell.heat === undefined ? cell.own && OWN_TINT : `rgba(88, 112, 240, ${cell.heat})`;
      if (shade) sheet.box(shade, left + 1, sheet.y + 1, width - 2, height - 2);
      const top = sheet.y + PADDING.y;
      const textWidth = max(lines, (line) => sheet.measure(line, style)) ?? 0;
      const start = onTheRight ? left + width - PADDING.x - textWidth : left + PADDING.x + markRoom(cell);
      if (cell.series !== undefined) {
        sheet.box(seriesColour(PRINTED, cell.series), start - MARK.room, top + 5, MARK.side, MARK.side);
      }
      for (const [index, line] of lines.entries()) {
        const lineTop = top + index * lineHeight(base);
        if (onTheRight) sheet.line(line, style, start + textWidth, lineTop, "right");
        else sheet.line(line, style, start, lineTop);
      }
    }
    sheet.y += height;
    sheet.box(PRINTED.grid, MARGIN, sheet.y - 0.5, fullWidth, 1);
  }

  drawRow(grid.head, HEAD);
  for (const cells of grid.rows) drawRow(cells, BODY);
}
