/** Reads a number as people type it: 0.6%, 0,6, 1,000, １２, 1.5万, 2k, 1/256, 1e-6. */

import type { Quantity } from "../calculators/calculator";

export type Reading =
  /** `guessed` is set when the separator could be read two ways and one was chosen. */
  | { value: number; guessed?: boolean }
  | { fault: "empty" | "not_a_number" | "not_whole" | "out_of_range" }
  | { fault: "ambiguous"; readings: number[] };

const POWERS: Record<string, number> = { k: 3, 千: 3, w: 4, 万: 4, 百万: 6 };
const NUMBER = /^([+-]?)([\d.,]+)(?:e([+-]?\d{1,3}))? ?(百万|[k千w万])? ?(%)?$/;

/** Every way to read the digits, the likelier first. */
function spellings(digits: string, whole: boolean): string[] {
  const bare = digits.replace(/[,.]/g, "");
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) return whole ? [bare] : [bare, digits.replace(",", ".")];
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(digits)) return whole ? [bare, digits] : [digits];
  if (/^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(digits)) return [digits.replaceAll(",", "")];
  if (/^[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/.test(digits)) return [digits.replaceAll(".", "").replace(",", ".")];
  return /^(\d+[.,]?\d*|[.,]\d+)$/.test(digits) ? [digits.replace(",", ".")] : [];
}

function candidates(text: string, { unit, whole = false }: Pick<Quantity, "unit" | "whole">): number[] {
  const fraction = /^([^/]+)\/([^/]+)$/.exec(text);
  if (fraction) {
    const [top, bottom] = fraction.slice(1).map((part) => candidates(part.trim(), { unit: {} })[0]);
    return top !== undefined && bottom ? [top / bottom] : [];
  }
  const [, sign, digits = "", exponent = 0, multiple = "", percent] = NUMBER.exec(text) ?? [];
  if (percent && !unit.percent) return [];
  // Shifting the exponent keeps 0.7% exactly 0.007, which dividing by 100 does not.
  const power = Number(exponent) + (POWERS[multiple] ?? 0) - (unit.percent ? 2 : 0);
  return spellings(digits, whole && !multiple).map((spelling) => Number(`${sign}${spelling}e${power}`) + 0);
}

export function parseNumber(typed: string, quantity: Omit<Quantity, "label">): Reading {
  const text = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace("。", ".")
    .replace(/[−–]/, "-")
    .replace(/[\s'_](?=\d{3}\b)/g, "")
    .trim();
  if (text === "") return { fault: "empty" };
  const all = candidates(text, quantity).filter(Number.isFinite);
  const whole = all.filter((value) => !quantity.whole || Number.isInteger(value));
  const readings = whole.filter((value) => value >= quantity.limits[0] && value <= quantity.limits[1]);
  const [value] = readings;
  if (value === undefined)
    return { fault: all.length === 0 ? "not_a_number" : whole.length === 0 ? "not_whole" : "out_of_range" };
  // 1,000 has a usual reading; 1.000 for a count has none.
  if (quantity.whole && readings.length > 1) return { fault: "ambiguous", readings };
  return all.length > 1 ? { value, guessed: true } : { value };
}
