import { words } from "../text/language";

export const t = words({
  tools: ["Explore", "进一步分析"],
  pin: ["Pin to compare", "固定对比"],
  unpin: ["Unpin", "取消对比"],
  swap: ["Swap", "互换"],
  sweep: ["Sweep a setting", "扫描参数"],
  solve: ["Find a setting", "反推参数"],
  luck: ["How lucky was I?", "我有多欧？"],
  simulate: ["Check by simulation", "模拟验证"],
  method: ["How is this worked out?", "这是怎么算的？"],

  comparison: ["Compared with the pinned settings", "与固定的设置对比"],
  pinnedAnswer: [(answer: string) => `Pinned: ${answer}`, (answer) => `对比：${answer}`],
  pinnedWith: [
    (label: string, value: string, more: boolean) => ` (${label}: ${value}${more ? ", …" : ""})`,
    (label, value, more) => `（${label}：${value}${more ? " 等" : ""}）`,
  ],
  pinnedSeries: [(name: string) => `${name} (pinned)`, (name) => `${name}（对比）`],
  nothingDiffers: ["Change a setting to see both side by side.", "改动任意设置，即可看到两者的差别。"],
  setting: ["Setting", "设置"],
  figure: ["Figure", "指标"],
  now: ["Now", "当前"],
  pinned: ["Pinned", "对比"],
  difference: ["Difference", "差值"],
  preset: ["Preset", "预设"],
  otherSettings: ["Other rules", "其他规则"],
  differ: ["differ", "不同"],

  against: ["Second setting, for a heat map", "第二个设置（热力图）"],
  none: ["None", "无"],
  from: ["From", "从"],
  to: ["To", "到"],
  stop: ["Stop", "停止"],
  again: ["Run again", "重新计算"],
  csv: ["Download CSV", "下载 CSV"],
  sweepTitle: [
    (figure: string, setting: string) => `${figure}, by “${setting}”`,
    (figure, setting) => `${figure}随“${setting}”的变化`,
  ],
  heatCaption: [
    (down: string, across: string) => `Down: ${down}. Across: ${across}. A stronger colour is a higher figure.`,
    (down, across) => `纵向：${down}；横向：${across}。颜色越浓，数值越大。`,
  ],
  skipped: [
    (count: number, why: string) => `${count} left out: ${why}`,
    (count, why) => `有 ${count} 个取值被跳过：${why}`,
  ],

  target: ["Target", "目标值"],
  searching: ["Searching…", "正在查找…"],
  found: [
    (setting: string, value: string, figure: string, result: string) =>
      `With “${setting}” at ${value}, “${figure}” is ${result}.`,
    (setting, value, figure, result) => `“${setting}”为 ${value} 时，“${figure}”是 ${result}。`,
  ],
  neighbour: [
    (value: string, result: string) => `At ${value} it is ${result}, on the other side of the target.`,
    (value, result) => `为 ${value} 时是 ${result}，落在目标的另一侧。`,
  ],
  unreached: [
    (low: string, high: string) => `No value tried from ${low} to ${high} reaches the target. This comes closest:`,
    (low, high) => `在 ${low} 到 ${high} 之间试过的取值都达不到目标。最接近的是：`,
  ],
  noValue: ["No value of this setting gives that figure.", "这项设置的取值都算不出该指标。"],
  use: [(value: string) => `Use ${value}`, (value) => `采用 ${value}`],

  newSeed: ["New seed", "换个种子"],
  seed: [
    (seed: number, runs: string) => `Seed ${seed}, ${runs} runs.`,
    (seed, runs) => `种子 ${seed}，已模拟 ${runs} 次。`,
  ],
  runs: ["Runs", "模拟次数"],
  estimate: ["Simulation", "模拟估计"],
  upper: ["Margin, upper", "误差上界"],
  lower: ["Margin, lower", "误差下界"],
  exactFigure: ["Exact", "精确值"],
  sampledFigure: ["Shown above (also simulated)", "上方结果（也是模拟）"],
  workedOut: ["Worked out", "计算结果"],
  agrees: ["The worked-out figure lies within the simulation’s margin.", "计算结果落在模拟的误差范围内。"],
  strays: [
    "The worked-out figure lies outside the 95% margin. That happens by chance about once in 20 seeds: try a new one.",
    "计算结果落在 95% 误差范围之外。大约每 20 个种子会碰上一次，换个种子再试。",
  ],

  isExact: [
    "Nothing here is sampled: the chances are added up, so everyone who opens this link sees the same figures.",
    "这里没有任何抽样：概率是逐项算出来的，任何人打开这个链接看到的数字都一样。",
  ],
  isSampled: [
    "Figures marked ≈ come from a simulation. The true figure lies within the ± margin 95 times in 100.",
    "带 ≈ 的数字来自模拟，真实值有 95% 的把握落在 ± 误差范围内。",
  ],
  guides: ["Where guides say otherwise", "与常见攻略的出入"],
});
