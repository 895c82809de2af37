/** Reads a number as people type it: 0.6%, 0,6, 1,000, １２, 1.5万, 35.8B, $4.99, 1/256, 1 in 256, 1e-6. */

import type { Quantity } from "../model/knob";

export type Reading =
  /** `guessed` is set when the separator could be read two ways and one was chosen. */
  | { value: number; guessed?: boolean }
  | { fault: "empty" | "not_a_number" | "not_whole" | "out_of_range" | "bad_commas" }
  | { fault: "ambiguous"; readings: number[] };

const POWERS: Record<string, number> = {
  k: 3,
  m: 6,
  b: 9,
  t: 12,
  w: 4,
  千: 3,
  万: 4,
  百万: 6,
  千万: 7,
  亿: 8,
  万亿: 12,
};
const NUMBER = new RegExp(`^([+-]?)([\\d.,]+)(?:e([+-]?\\d{1,3}))? ?(${Object.keys(POWERS).join("|")})? ?(%)?$`);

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
  const fraction = /^([^/]+)(?:\/| in )([^/]+)$/.exec(text);
  if (fraction) {
    // The parts of a fraction are usually whole, so 1/8.192 is more likely one in 8192.
    const [tops = [], bottoms = []] = fraction
      .slice(1)
      .map((part) => candidates(part.trim(), { unit: {}, whole: true }));
    return tops.flatMap((top) => bottoms.map((bottom) => top / bottom));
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
    .replace("萬", "万")
    .replace("億", "亿")
    .replace(/[−–]/, "-")
    .replace(/^\s*\p{Sc}|[\p{Sc}元]\s*$/u, "")
    .replace(/(\d)[\s'_](?=\d{3}\b)/g, "$1")
    .trim();
  if (text === "") return { fault: typed.trim() === "" ? "empty" : "not_a_number" };
  // What a Backspace leaves of 2,000 must not pass for 2, nor what one more digit makes of it.
  const isMisgrouped = /(^|\/ ?)[1-9]\d{0,2},(\d{2}|\d{4,}|0)$/.test(text);
  if (isMisgrouped && (quantity.whole || text.includes("/"))) return { fault: "bad_commas" };
  const all = candidates(text, quantity).filter(Number.isFinite);
  const whole = all.filter((value) => !quantity.whole || Number.isInteger(value));
  const readings = whole.filter((value) => value >= quantity.limits[0] && value <= quantity.limits[1]);
  const [value] = readings;
  if (value === undefined)
    return { fault: all.length === 0 ? "not_a_number" : whole.length === 0 ? "not_whole" : "out_of_range" };
  // 1,000 has a usual reading; 1.000 for a count has none.
  if (quantity.whole && readings.length > 1) return { fault: "ambiguous", readings };
  return all.length > 1 || (isMisgrouped && !quantity.unit.percent) ? { value, guessed: true } : { value };
}
