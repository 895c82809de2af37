/** The parts of the tools that need no page. */

import { expect, test } from "@playwright/test";
import { writeCsv } from "../../www/src/tools/export/csv";
import { writePost } from "../../www/src/tools/export/markup";
import { agrees, playsAlike } from "../../www/src/tools/simulation/agreement";
import { readValues, stepValues } from "../../www/src/tools/table/values";

const LINK = "https://example.org/#o1.abc";

function post(lines, more = {}) {
  const [head, ...rows] = lines.map((cells) => cells.map((cell) => (typeof cell === "string" ? { text: cell } : cell)));
  return { heading: "Chance", lead: [], grid: { head, rows }, notes: ["Pity: 0."], link: LINK, ...more };
}

const ranks = post([
  ["抽数", "0命", "Advice"],
  ["90", { text: "59.4%", full: "59.3712%" }, "再攒一点"],
  ["1,200", "≈100%", "Pull"],
]);

test("plain text lines up, with two columns to a Chinese character", () => {
  const table = ["抽数     0命  Advice", "-----  -----  --------", "90     59.4%  再攒一点", "1,200  ~100%  Pull"].join(
    "\n",
  );
  expect(writePost("plain", ranks)).toBe(`Chance\n\n${table}\n\nPity: 0.\n\n${LINK}`);
  expect(writePost("bbcode_plain", ranks)).toBe(
    `[b]Chance[/b]\n\n[code]\n${table}\n[/code]\n\nPity: 0.\n\n[url]${LINK}[/url]`,
  );
});

test("Markdown and BBCode hold the table in their own markup", () => {
  expect(writePost("markdown", ranks)).toContain(
    "| 抽数 | 0命 | Advice |\n| --- | --: | --- |\n| 90 | 59.4% | 再攒一点 |",
  );
  expect(writePost("bbcode", ranks)).toContain("[/tr]\n[tr][td]90[/td][td]59.4%[/td][td]再攒一点[/td][/tr]\n");
});

test("a spreadsheet gets numbers in full, is told of estimates, and has the assumptions under the table", () => {
  expect(writeCsv(ranks).split("\r\n")).toEqual([
    '"抽数","0命 (estimated)","Advice"',
    '90,59.3712%,"再攒一点"',
    '1200,100%,"Pull"',
    ",,",
    '"Chance",,',
    '"Pity: 0.",,',
    `"${LINK}",,`,
    "",
  ]);
});

test("an author's text means only itself in every form", () => {
  const name = '=A1 | [/code][b]"x" <i>*y*\nz';
  const written = post([[name], [name]], { title: name, note: "- one\n2. two" });
  expect(writePost("markdown", written)).toContain('| =A1 \\| \\[/code\\]\\[b\\]"x" &#60;i&#62;\\*y\\* z |');
  expect(writePost("markdown", written)).toContain("\n\n\\- one\n\n2\\. two\n\n");
  expect(writePost("bbcode_plain", written).match(/\[\/?\w+\]/g)).toEqual(
    ["b", "/b", "b", "/b", "code", "/code", "url", "/url"].map((tag) => `[${tag}]`),
  );
  expect(writeCsv(written).split("\r\n")[1]).toBe(`"'=A1 | [/code][b]""x"" <i>*y*\nz"`);
});

test("a list of values is read as people type it", () => {
  const count = { label: "", unit: {}, whole: true, limits: [0, 1e7] };
  for (const [typed, values] of [
    ["6, 8, 10, 12", [6, 8, 10, 12]],
    ["100,200,300", [100, 200, 300]],
    ["500, 1,000, 2,500", [500, 1000, 2500]],
    ["500,1,000", [500, 1000]],
    ["９０，１２０、180；1万 2k,", [90, 120, 180, 10_000, 2000]],
    ["100，200，300", [100, 200, 300]],
  ]) {
    expect(readValues(typed, count), typed).toEqual({ values });
  }
  expect(readValues("6, 8.5", count)).toEqual({ wrong: "8.5" });
  const rate = { label: "", unit: { percent: "plain" }, limits: [0, 1] };
  expect(readValues("50, 90 %, 99.5%, 1/8", rate)).toEqual({ values: [0.5, 0.9, 0.995, 0.125] });
  expect(stepValues(0, 0.3, 0.1, 10)).toEqual([0, 0.1, 0.2, 0.3]);
  expect(stepValues(20, 10, 4, 10)).toEqual([20, 16, 12]);
  expect(stepValues(0, 1e7, 1, 101)).toBeUndefined();
});

test("a simulation agrees only within its margin, and only if it plays as the solver does", () => {
  const estimate = (value, kind, margin) => ({ value, margin: { kind, margin, runs: 1000 } });
  expect(agrees({ value: 0.5 }, estimate(0.529, "sampled", 0.03))).toBe(true);
  expect(agrees({ value: 0.5 }, estimate(0.531, "sampled", 0.03))).toBe(false);
  expect(agrees(estimate(0.5, "sampled", 0.04), estimate(0.56, "sampled", 0.03))).toBe(false);
  expect(agrees(estimate(0.5, "bounded", 0.04), estimate(0.56, "sampled", 0.03))).toBe(true);
  expect(playsAlike({ value: 0.5 }, estimate(0.4, "rule_of_thumb", 0.03))).toBe(false);
  expect(playsAlike({ value: 0.5 }, estimate(0.5, "sampled", 0.03))).toBe(true);
});
