import { expect, test } from "@playwright/test";
import { parseNumber } from "../../www/src/controls/parse-number";
import { formatChance, PLAIN, RATE } from "../../www/src/text/format";
import { findValue } from "../../www/src/tools/find-value";

const rate = { unit: RATE, limits: [0, 1] };
const count = { unit: PLAIN, limits: [0, 1e7], whole: true };
const amount = { unit: PLAIN, limits: [-1e6, 1e6] };

test("numbers are read as people type them", () => {
  for (const [text, quantity, value] of [
    ["0.6%", rate, 0.006],
    ["0,6", rate, 0.006],
    ["０．７ ％", rate, 0.007],
    ["0。6", rate, 0.006],
    ["1/256", rate, 1 / 256],
    ["1,000", count, 1000],
    ["１，０００", count, 1000],
    [" 12 000 ", count, 12_000],
    ["1.5万", count, 15_000],
    ["2k", count, 2000],
    ["1.000.000", count, 1e6],
    ["−2,5", amount, -2.5],
    ["1,234.5", amount, 1234.5],
  ]) {
    expect(parseNumber(text, quantity), text).toEqual({ value });
  }
});

test("an ambiguous spelling is never read silently", () => {
  expect(parseNumber("1,000", amount)).toEqual({ value: 1000, guessed: true });
  expect(parseNumber("1,605", rate)).toEqual({ value: 0.01605, guessed: true });
  expect(parseNumber("1.000", count)).toEqual({ fault: "ambiguous", readings: [1000, 1] });
});

test("what is no usable number says why", () => {
  const faults = ["", "abc", "1..2", "1/0", "Infinity", "1e999", "5%", "2.5", "-1"].map(
    (text) => parseNumber(text, count).fault,
  );
  expect(faults).toEqual(["empty", ...Array(6).fill("not_a_number"), "not_whole", "out_of_range"]);
});

test("0% and 100% are shown only when certain", () => {
  expect([0, 1e-300, 0.0004, 0.5, 0.99951, 1 - 1e-15, 1].map((chance) => formatChance(chance))).toEqual([
    "0%",
    "<0.0001%",
    "0.04%",
    "50.0%",
    ">99.9%",
    ">99.9%",
    "100%",
  ]);
  expect([0, 1].map((chance) => formatChance(chance, 1, true))).toEqual(["<0.01%", ">99.9%"]);
});

test("a search finds targets past the slider's end and beside refused values, and admits failure", async () => {
  const knob = { range: [0, 100], limits: [0, 1e6], whole: true, value: 50 };
  expect((await findValue(knob, 1001, async (x) => 2 * x)).best.value).toBe(500);
  expect((await findValue(knob, 62, async (x) => (x > 62 ? undefined : x))).best).toEqual({ value: 62, figure: 62 });
  expect((await findValue({ ...knob, whole: false }, 2, async (x) => x * x)).best.value).toBeCloseTo(Math.SQRT2, 3);
  expect((await findValue(knob, -1, async (x) => x)).unreached).toEqual([0, 1e6]);
  expect(await findValue(knob, 1, async () => undefined)).toBeUndefined();
});
