/** A post as a picture, for forums that strip links: a QR code stands in for the link. */

import { sum } from "d3-array";
import { encode } from "uqr";
import type { Chart } from "../../charts/chart";
import { PRINTED, seriesColour } from "../../charts/palette";
import { chartSvg } from "./chart-svg";
import { t } from "./messages";
import { columnWidths, drawTable } from "./picture-table";
import { isAddress, type Post } from "./post";
import { MARGIN, Sheet } from "./sheet";

/** A wide table widens the picture. */
const LEAST_WIDTH = 560;
/** More would pass what a phone's canvas holds. */
const MOST_ROWS = 250;
const GAP = 10;
/** What the largest QR code holds. */
const MOST_QR_BYTES = 2953;
/** A shorter link can afford the stronger error correction, which survives a forum's compression. */
const SHORT_LINK = 600;
/** The blank border that a scanner needs, in dots. */
const QUIET_ZONE = 4;

async function drawChart(sheet: Sheet, chart: Chart): Promise<void> {
  const width = sheet.width - MARGIN;
  const { markup, height } = chartSvg(chart, width);
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(markup)}` });
  await image.decode();
  sheet.image(image, MARGIN / 2, width, height);
}

/** Draws at the left margin without moving down, and returns its side. */
function drawCode(sheet: Sheet, link: string): number {
  const { data, size } = encode(link, { ecc: link.length < SHORT_LINK ? "M" : "L", border: QUIET_ZONE });
  // A forum shrinks a picture to its own width, so the code grows with the picture.
  const dot = Math.max(2, Math.floor((0.4 * sheet.width) / size));
  const left = Math.max(0, MARGIN - QUIET_ZONE * dot);
  for (const [row, dots] of data.entries()) {
    for (const [column, dark] of dots.entries()) {
      if (dark) sheet.box("#000000", left + column * dot, sheet.y + row * dot, dot, dot);
    }
  }
  return size * dot;
}

function drawFoot(sheet: Sheet, link: string): void {
  const fits = new TextEncoder().encode(link).length <= MOST_QR_BYTES;
  const side = fits ? drawCode(sheet, link) : 0;
  const bottom = sheet.y + side;
  sheet.y += Math.max(0, Math.round(side / 2) - 30);
  sheet.paragraph("Oddsmith", { size: 20, bold: true, colour: seriesColour(PRINTED, 0) }, MARGIN + side);
  const invitation = !fits ? t.noCode : isAddress(link) ? t.scan : t.scanCode;
  sheet.paragraph(invitation, { size: 13, colour: PRINTED.muted }, MARGIN + side);
  sheet.y = Math.max(sheet.y, bottom);
}

function drawHeading(sheet: Sheet, { title, note, heading, answer, method }: Post): void {
  if (title) sheet.paragraph(title, { size: 24, bold: true });
  for (const line of note?.split("\n").filter(Boolean) ?? []) sheet.paragraph(line, { size: 15 });
  if (title || note) {
    sheet.paragraph(t.byAuthor, { size: 12, colour: PRINTED.muted });
    sheet.y += GAP;
  }
  if (answer) sheet.paragraph(answer.number, { size: 46, bold: true, colour: seriesColour(PRINTED, 0) });
  const sentence = answer?.sentence ?? heading;
  sheet.paragraph(method ? `${sentence} (${method})` : sentence, { size: title ? 17 : 19, bold: !answer });
}

export async function drawPicture(post: Post): Promise<HTMLCanvasElement> {
  const grid = { ...post.grid, rows: post.grid.rows.slice(0, MOST_ROWS) };
  const leftOut = post.grid.rows.length - grid.rows.length;
  const sheet = new Sheet(LEAST_WIDTH);
  sheet.width = Math.max(LEAST_WIDTH, sum(columnWidths(sheet, grid)) + 2 * MARGIN);
  drawHeading(sheet, post);
  for (const line of post.lead) sheet.paragraph(line, { size: 15 });
  sheet.y += GAP;
  if (grid.rows.length > 0) drawTable(sheet, grid);
  sheet.y += GAP;
  const notes = leftOut > 0 ? [t.moreRows(leftOut), ...post.notes] : post.notes;
  for (const line of notes) sheet.paragraph(line, { size: 13, colour: PRINTED.muted });
  sheet.y += GAP;
  if (post.chart) await drawChart(sheet, post.chart);
  drawFoot(sheet, post.link);
  return sheet.finish();
}
