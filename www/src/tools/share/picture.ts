/** A picture for forums that strip links: the sentence, the settings, the chart and a QR code. */

import { encode } from "uqr";
import { answerSentence, type Shown } from "../../calculators/shown";
import type { Chart } from "../../charts/chart";
import { PRINTED, seriesColour } from "../../charts/palette";
import { figureText } from "../../controls/Figures";
import { describeSettings } from "../comparison";
import { chartSvg, FONT, INK } from "./chart-svg";
import { t } from "./messages";
import { methodText } from "./post";

const WIDTH = 560;
const MARGIN = 24;
const SCALE = 2;
const MOST_SETTINGS = 12;
/** What the largest QR code holds. */
const MOST_QR_BYTES = 2953;

/** Stacks things down a canvas whose height is known only at the end. */
class Sheet {
  private readonly canvas = document.createElement("canvas");
  private readonly pen = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  private readonly strokes: (() => void)[] = [];
  y = MARGIN;

  /** Breaks between words, or anywhere in Chinese and in a word too long for the line. */
  private wrap(text: string, width: number): string[] {
    const lines = [""];
    for (const piece of text.match(/[!-~]{1,24}|.[，。、：；）]?/gsu) ?? []) {
      const longer = lines[lines.length - 1] + piece;
      if (this.pen.measureText(longer.trimEnd()).width <= width) lines[lines.length - 1] = longer;
      else lines.push(piece.trimStart());
    }
    return lines;
  }

  text(text: string, size: number, { colour = INK, bold = false, most = 3, x = MARGIN } = {}): void {
    const font = `${bold ? 700 : 400} ${size}px ${FONT}`;
    this.pen.font = font;
    const lines = this.wrap(text, WIDTH - MARGIN - x - size);
    for (const [index, line] of lines.slice(0, most).entries()) {
      const baseline = this.y + size;
      this.strokes.push(() => {
        Object.assign(this.pen, { font, fillStyle: colour });
        this.pen.fillText(index === most - 1 && lines.length > most ? `${line}…` : line, x, baseline);
      });
      this.y += Math.round(size * 1.4);
    }
  }

  async chart(chart: Chart): Promise<void> {
    const width = WIDTH - MARGIN;
    const { markup, height } = chartSvg(chart, width);
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(markup)}` });
    await image.decode();
    const top = this.y;
    this.strokes.push(() => this.pen.drawImage(image, MARGIN - 10, top, width, height));
    this.y += height;
  }

  /** Draws at the left margin without moving down, and returns its side. */
  code(url: string): number {
    // A short link can afford the stronger error correction, which survives a forum's compression.
    const { data, size } = encode(url, { ecc: url.length < 600 ? "M" : "L", border: 4 });
    const dot = Math.max(2, Math.floor(180 / size));
    const [left, top] = [MARGIN - 4 * dot, this.y];
    this.strokes.push(() => {
      this.pen.fillStyle = "#000000";
      for (const [row, dots] of data.entries()) {
        for (const [column, dark] of dots.entries())
          if (dark) this.pen.fillRect(left + column * dot, top + row * dot, dot, dot);
      }
    });
    return size * dot;
  }

  finish(): HTMLCanvasElement {
    Object.assign(this.canvas, { width: WIDTH * SCALE, height: (this.y + MARGIN / 2) * SCALE });
    this.pen.scale(SCALE, SCALE);
    this.pen.fillStyle = PRINTED.paper;
    this.pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
    for (const stroke of this.strokes) stroke();
    return this.canvas;
  }
}

export async function drawPicture(
  shown: Shown,
  pinned: Shown | undefined,
  chart: Chart | undefined,
  url: string,
): Promise<HTMLCanvasElement> {
  const sheet = new Sheet();
  const accent = { colour: seriesColour(PRINTED, 0), bold: true };
  const muted = { colour: PRINTED.muted };
  sheet.text(figureText(shown.headline, shown.report), 46, accent);
  sheet.text(`${shown.headline.sentence} (${methodText(shown)})`, 19, { most: 5 });
  if (pinned) sheet.text(t.pinned(answerSentence(pinned)), 14, { colour: seriesColour(PRINTED, 1) });
  sheet.y += 8;
  sheet.text(shown.figures.map((figure) => `${figure.label} ${figureText(figure, shown.report)}`).join("  ·  "), 14, {
    bold: true,
    most: 5,
  });
  sheet.y += 8;
  for (const { label, text } of describeSettings(shown)
    .filter(({ main }) => main)
    .slice(0, MOST_SETTINGS)) {
    sheet.text(`${label}: ${text}`, 13, muted);
  }
  sheet.y += 10;
  if (chart) await sheet.chart(chart);

  const fits = new TextEncoder().encode(url).length <= MOST_QR_BYTES;
  const [top, side] = [sheet.y, fits ? sheet.code(url) : 0];
  sheet.y += Math.max(0, Math.round(side / 2) - 30);
  sheet.text("Oddsmith", 20, { ...accent, x: MARGIN + side });
  sheet.text(fits ? t.scan : t.noCode, 13, { ...muted, x: MARGIN + side, most: 5 });
  sheet.y = Math.max(sheet.y, top + side);
  return sheet.finish();
}
