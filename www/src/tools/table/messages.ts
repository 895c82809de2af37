import { words } from "../../text/language";

export const t = words({
  title: [
    (figure: string, settings: string[]) => `${figure}, by ${settings.map((name) => `“${name}”`).join(" and ")}`,
    (figure, settings) => `${figure}：按${settings.map((name) => `“${name}”`).join("和")}`,
  ],
  result: ["Result", "结果"],
  needed: [(unit: string) => `Result, in ${unit}`, (unit) => `结果（${unit}）`],
  reads: [
    (figure: string, across: string) => `Each cell: ${figure}.${across && ` Across: ${across}.`}`,
    (figure, across) => `表中数字：${figure}。${across && `横向：${across}。`}`,
  ],
  withUnit: [(name: string, unit: string) => `${name} (${unit})`, (name, unit) => `${name}（${unit}）`],
  before: [(label: string) => `${label}, before the table’s changes`, (label) => `${label}（表格改动前）`],
  skipped: [
    (count: number, why: string) => `${count === 1 ? "One cell is" : `${count} cells are`} empty: ${why}`,
    (count, why) => `有 ${count} 格算不出来：${why}`,
  ],
  outOfLimits: ["The settings cannot take those values here.", "这些设置在这里取不了这样的值。"],
  noSetting: [
    "This table varies a setting that the present rules do not have. Choose another below.",
    "这张表用到的设置在当前规则里不存在，请在下面另选一个。",
  ],
  unreadable: [
    "The link’s table cannot be read; it may come from a newer Oddsmith. This is a new one.",
    "链接里的表格无法读取，可能来自更新的 Oddsmith。下面是一张新表。",
  ],
  stop: ["Stop", "停止"],
  resume: ["Go on", "继续"],
  edit: ["Edit", "改行列"],
  editing: ["Rows and columns", "选择行和列"],
  curve: ["Curve", "曲线"],

  rows: ["Down the side", "每行是"],
  columns: ["Across the top", "每列是"],
  figuresOnly: ["The figures", "各项结果"],
  readyMade: ["The table’s own choices", "表格自带的选项"],
  figure: ["Each cell shows", "表里填"],
  figures: ["Figures to show", "要列出的结果"],
  values: [(direction: string) => `${direction}: values`, (direction) => `${direction}：取值`],
  how: [(direction: string) => `${direction}: how to give the values`, (direction) => `${direction}：取值方式`],
  listed: ["List them", "逐个列出"],
  stepped: ["From, to and step", "按起止和间隔"],
  from: ["From", "从"],
  to: ["To", "到"],
  step: ["Step", "间隔"],
  swap: ["Swap rows and columns", "行列互换"],
  noValues: ["Enter some values, such as 6, 8, 10.", "请填入取值，例如 6, 8, 10。"],
  wrongValue: [
    (text: string, whole: boolean, least: string, most: string) =>
      `“${text}” is not a ${whole ? "whole " : ""}number from ${least} to ${most}.`,
    (text, whole, least, most) => `“${text}”不是 ${least} 到 ${most} 之间的${whole ? "整数" : "数字"}。`,
  ],
  tooMany: [(most: number) => `At most ${most} values fit here.`, (most) => `这里最多放 ${most} 个取值。`],
});
