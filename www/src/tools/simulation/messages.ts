import { words } from "../../text/language";

export const t = words({
  intro: [
    "A separate program plays the game at random, many times over. Its estimate should close in on the figure above.",
    "另一段独立的程序按规则随机玩很多次，它的估计应当逐渐接近上面的结果。",
  ],
  title: ["Worked-out figures against a simulation", "计算结果与模拟的对照"],
  figure: ["Figure", "结果"],
  workedOut: ["Worked out", "计算值"],
  estimate: ["Simulation", "模拟估计"],
  runs: ["Runs", "模拟次数"],
  upper: ["Margin, upper", "误差上界"],
  lower: ["Margin, lower", "误差下界"],
  played: [
    (seed: number, runs: string) => `${runs} runs, from random seed ${seed}.`,
    (seed, runs) => `已模拟 ${runs} 次，随机种子 ${seed}。`,
  ],
  stop: ["Stop", "停止"],
  again: ["Play again", "再模拟一次"],
  agrees: ["The worked-out figure lies within the simulation’s margin.", "计算结果落在模拟的误差范围内。"],
  strays: [
    "The worked-out figure lies outside the 95% margin. That happens by chance about once in 20 tries: play again.",
    "计算结果落在 95% 误差范围之外。大约每 20 次会碰上一次，再模拟一次看看。",
  ],
  unlike: [
    "The simulation and the figure above do not play the same way here, so one cannot check the other.",
    "这里模拟的打法与上面的结果不同，两者无法互相验证。",
  ],
});
