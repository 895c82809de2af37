import { words } from "../text/language";

export const t = words({
  empty: ["Enter a number.", "请输入数字。"],
  not_a_number: ["That is not a number.", "这不是数字。"],
  not_whole: ["Enter a whole number.", "请输入整数。"],
  between: [
    (min: string, max: string) => `Enter a number from ${min} to ${max}.`,
    (min, max) => `请输入 ${min} 到 ${max} 之间的数。`,
  ],
  ambiguous: [
    (readings: string[]) => `Is that ${readings.join(" or ")}? Write it without the dot.`,
    (readings) => `是 ${readings.join(" 还是 ")}？请去掉小数点重写。`,
  ],
  guessed: [(value: string) => `Read as ${value}.`, (value) => `已按 ${value} 理解。`],
  reset: [(label: string) => `Changed: reset ${label}`, (label) => `已修改：还原${label}`],
  bad_commas: ["Check the comma: write 2000 or 2,000.", "逗号的位置不对，请写成 2000 或 2,000。"],
  example: ["example", "示例"],
  yes: ["Yes", "是"],
  no: ["No", "否"],
  resetRules: ["Reset rules", "还原规则"],
  rulesDiffer: ["These rules differ from the preset’s.", "这些规则与预设不同。"],
  source: [(date: string) => `Sources · recorded ${date}`, (date) => `来源 · 记录于 ${date}`],
  remove: [(name: string) => `Remove ${name}`, (name) => `删除${name}`],
  up: [(name: string) => `Move ${name} up`, (name) => `上移${name}`],
  down: [(name: string) => `Move ${name} down`, (name) => `下移${name}`],
  fewer: [(name: string) => `One fewer: ${name}`, (name) => `减一：${name}`],
  more: [(name: string) => `One more: ${name}`, (name) => `加一：${name}`],
  close: ["Close", "关闭"],
  loading: ["Loading", "加载中"],
  notLoaded: ["This part did not load. Your settings are kept.", "这部分没有加载出来，你的设置都还在。"],
  reload: ["Reload", "刷新"],
  progress: ["Progress", "进度"],
});
