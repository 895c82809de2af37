import { words } from "../../text/language";

export const t = words({
  howToPlay: ["What to keep when you reroll", "洗练时该留哪些"],
  situation: ["When", "情况"],
  action: ["Do this", "做法"],
  keepFitting: ["Keep any group that fits the goal.", "符合目标就留。"],
  leftNote: ["Rerolls left are averages, counted from fresh pity.", "“平均还需”从保底清零时算起。"],
  noAdvice: ["There is no table of advice for this answer.", "这个结果没有做法表。"],
  nowEmpty: ["Next, reroll an unfinished group.", "下一步：洗还没成的那组。"],
  nowHeld: [
    (name: string, unit: string) => `Next, reroll your ${name} ${unit}.`,
    (name) => `下一步：重洗${name}那组。`,
  ],
  met: ["You already have it: there is nothing to reroll.", "目标已经达成，不用再洗了。"],
  plain: [
    (slots: number, items: string) =>
      `Reroll one group until it offers ${slots} ${items} that fit the goal, keep them, and go on to the next.`,
    (slots, items) => `洗一组，直到一次出现 ${slots} 个符合目标的${items}，留下后再洗下一组。`,
  ],
  holding: [(held: string) => `Holding ${held}`, (held) => `已有 ${held}`],
  holdingOne: [(unit: string) => `Once you hold a ${unit}, A`, (unit) => `有了一${unit}（记作 A）之后`],
  holdingNothing: ["Nothing held", "还没有成组"],
  lead: [(stage: string) => `${stage}: `, (stage) => `${stage}：`],
  asLikelyAs: [
    (letter: string, example: string) => `${letter} is ${example} or as likely.`,
    (letter, example) => `${letter} 指${example}或与它概率相同的。`,
  ],
  anyClass: ["whatever it is", "不论是哪种"],
  noRarer: [(rarest: string) => `if it is no rarer than ${rarest}`, (rarest) => `只要不比 ${rarest} 更稀有`],
  keepFirst: [
    (unit: string, which: string) => `Keep the first matching ${unit}, ${which}.`,
    (unit, which) => `凑成一${unit}就留，${which}。`,
  ],
  keepMatch: [(names: string) => `Keep another ${names}.`, (names) => `再出 ${names} 就留。`],
  keepOther: [
    (unit: string, which: string) => `Keep a different matching ${unit} too, ${which}.`,
    (unit, which) => `出了别的一${unit}也留，${which}。`,
  ],
  untilMatch: [
    (names: string) => `Reroll the remaining group until it is ${names}.`,
    (names) => `剩下那组洗到出 ${names} 为止。`,
  ],
  onlyMatch: [(names: string) => `Keep only ${names}.`, (names) => `只留 ${names}。`],
  thenOdd: ["Then reroll the odd one.", "然后重洗不一样的那组。"],
  thenReroll: [
    (found: string, spare: string) => `After ${found}, reroll one ${spare} next.`,
    (found, spare) => `出 ${found} 后，重洗一组 ${spare}。`,
  ],
  swap: [
    (unit: string, spare: string, which: string) => `Take a different ${unit} in place of one ${spare}, ${which}.`,
    (unit, spare, which) => `出了别的一${unit}，可以留下并重洗一组 ${spare}，${which}。`,
  ],
  varies: ["(The choice shifts a little with your pity count.)", "（具体取舍会随保底进度略有变化。）"],
  or: [" or ", " 或 "],
  space: [" ", ""],
  letters: ["A, B and so on stand for whatever you happen to hold.", "A、B 等表示你手上恰好有的那几种。"],
  abridged: ["Rarer situations are left out here; the figures include them.", "较少见的情况没有列出，但已计入结果。"],
  saves: [
    (best: string, commit: string, saved: string, share: string) =>
      `Best play saves ${saved} (${share}): it takes ${best} on average, against ${commit} when committing.`,
    (best, commit, saved, share) => `最优洗法平均 ${best}，锁定第一组平均 ${commit}：能省 ${saved}（${share}）。`,
  ],
  savesNothing: ["Here committing is as good as any play.", "在这种情况下，锁定第一组就是最优洗法。"],

  shares: ["Long-run share of each offer", "各种数量的长期占比"],
  withoutPity: ["Without pity", "不计保底"],
  withPity: ["With pity", "计入保底"],
  otherSizes: ["Other, by pity", "其他（保底）"],
  meanOffered: ["Average", "平均"],
  perReroll: ["Chance that one reroll gives something to keep", "单次洗练洗出可留结果的概率"],
  overall: ["Overall, with pity", "综合（含保底）"],
  left: ["Rerolls left", "平均还需"],
  groupsFilled: [(count: number) => `${count} filled`, (count) => `已成 ${count} 组`],
});
