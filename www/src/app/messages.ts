import { words } from "../text/language";

export const t = words({
  calculators: ["Calculators", "计算器"],
  otherLanguage: ["中文", "EN"],
  share: ["Share", "分享"],
  open: ["Open", "打开"],
  settings: ["Settings", "设置"],
  preset: ["Game and preset", "游戏与预设"],
  custom: ["Custom", "自定义"],
  exact: ["Exact", "精确值"],
  simulated: ["Simulated", "模拟值"],
  partlySimulated: ["Exact, except ≈", "精确值（≈ 除外）"],
  refining: ["Rough, refining…", "粗算，细化中…"],
  working: ["Working…", "计算中…"],
  outdated: ["Out of date", "未更新"],
  margin: [
    (margin: string, runs: string) => `${margin} (95% margin, from ${runs} runs)`,
    (margin, runs) => `${margin}（95% 误差范围，模拟 ${runs} 次）`,
  ],
  badText: [
    "A box holds something that cannot be used, so this answer is out of date.",
    "有一项输入无法使用，这个结果没有更新。",
  ],
  showField: ["Show me", "去修改"],
  cannotOpen: ["This link cannot be opened", "无法打开这个链接"],
  cannotRun: ["Oddsmith cannot run", "Oddsmith 无法运行"],
  startAfresh: ["Go to the calculators", "前往计算器"],
  cannotDraw: [
    "This part could not be shown. Your settings are kept; Back undoes the last change.",
    "这部分无法显示。你的设置都还在，按“后退”可撤销上一步。",
  ],
});
