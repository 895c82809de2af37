import type { Match, MatchReport, Queue } from "../../generated/match";
import { setAt } from "../../model/paths";
import { CHANCE, formatEstimate, formatNumber } from "../../text/format";
import { words } from "../../text/language";
import type { Calculator, Fact, Luck } from "../calculator";
import { unported } from "../unported";
import { Controls } from "./Controls";
import { Details } from "./Details";
import { type Answer, presentFairness } from "./fairness";
import { knobs } from "./knobs";
import { choices, faults, MOST, plain, points, SYSTEMS, seconds, t } from "./messages";
import { presentWaiting } from "./waiting";

const m = words({
  ignored: ["Ratings are ignored", "不看分数"],
  myGap: ["Skill gap in my match", "我这局的实力差"],
  myWait: ["Seconds I waited", "我等了多少秒"],
  gapLuck: [
    (share: string, gap: string) =>
      `${share} of matches are at least as close as your gap of ${gap}; the rest are more lopsided.`,
    (share, gap) => `${share} 的对局实力差不超过你这局的 ${gap} 分，其余的对局更悬殊。`,
  ],
  waitLuck: [
    (share: string, wait: string) =>
      `${share} of players like you get a match within your ${wait} s; the rest are slower to get one, or never do.`,
    (share, wait) => `和你情况相同的玩家中，${share} 能在 ${wait} 秒内匹配成功，其余的人更慢或匹配不到。`,
  ],
  winChance: [
    "Windows look at ratings, but games are decided by true skill: a player 400 points stronger wins 10 games in 11.",
    "匹配看的是分数，胜负取决于真实实力：实力高 400 分的一方，11 局能赢 10 局。",
  ],
  methods: [
    {
      normal:
        "Ratings follow a bell curve around 1500, and skill is rating plus a random error. Fairness is integrated over every pair, with no sampling.",
      listed:
        "Fairness is summed over every pair of listed players, each weighted by its chance of meeting. Players with nobody in range are left out.",
      season:
        "Everyone starts at 1500 and plays random opponents. Each simulated season’s ladder is summed over its pairs, and the seasons are averaged.",
    },
    {
      normal: "分数是以 1500 为中心的正态分布，实力等于分数加上随机误差。公平程度对所有配对积分得出，没有抽样。",
      listed: "对表中的每一对玩家按相遇的概率加权求和。范围内没有对手的玩家不计入。",
      season: "所有人从 1500 分起步，与随机对手比赛。每个模拟赛季结束后对所有配对求和，再取各赛季的平均值。",
    },
  ],
  queueMethod: [
    "The queue is simulated for 100,000 players who join alone, at random moments. Waits include those who give up; teams are split as evenly as ratings allow.",
    "排队部分模拟了 10 万名随机时刻加入的单排玩家。等待时间包含中途放弃的人；分队时让两队总分尽量接近。",
  ],
  mineMethod: [
    "“My rating” averages the simulated players rated closest to it.",
    "“我的分数”的结果取自模拟中分数与之最接近的玩家。",
  ],
});

function queueFacts({ window }: Queue): Fact[] {
  if (!window) return [{ label: t.widening, text: m.ignored }];
  if (!window.points?.length) return [];
  return [
    { label: t.widening, text: choices.growth[window.growth ?? "steps"] },
    { label: t.counts, text: choices.counts[window.counts ?? "longer"] },
  ];
}

function facts({ scenario: { population, pairing = "window", queue } }: { scenario: Match }): Fact[] {
  const size = population.model === "listed" ? ` · ${formatNumber(population.ratings.length, 0)} ${t.players}` : "";
  const all = [{ label: t.ladder, text: choices.model[population.model] + size }];
  if (population.model === "season") {
    all.push({ label: t.system, text: SYSTEMS[population.rating.system] });
    all.push({ label: t.skill, text: choices.shape[population.skill.shape] });
  }
  if (population.model !== "normal") all.push({ label: t.pairing, text: choices.pairing[pairing] });
  return queue ? [...all, ...queueFacts(queue)] : all;
}

function luck({ scenario, report }: Answer): Luck<Match, MatchReport> {
  const { queue } = scenario;
  if (queue) {
    const initial = Math.round((report.queue?.mine ?? report.queue)?.p90_wait ?? 30);
    return {
      inputs: [{ label: m.myWait, unit: seconds(), limits: [0, MOST.seconds], initial }],
      ask: ([within]) => ({ ...scenario, queue: { ...queue, within } }),
      tell: ([wait = 0], { queue }) =>
        m.waitLuck(formatEstimate((queue?.mine ?? queue)?.matched_within ?? 0, CHANCE, true), plain(wait)),
    };
  }
  return {
    inputs: [{ label: m.myGap, unit: points(), limits: [0, MOST.width], initial: 100 }],
    ask: ([gap = 0]) => ({ ...scenario, fair_gap: gap }),
    tell([gap = 0], { rows: [row], random, method }) {
      const { fair, window = 0 } = row ?? random;
      return fair === undefined
        ? t.nobody(plain(window))
        : m.gapLuck(formatEstimate(fair, CHANCE, method !== "exact"), plain(gap));
    },
  };
}

/** The windows asked about, whether the wait is, the player's rating and a list of their own are not rules. */
function resetRules({ windows, population, queue }: Match, preset: Match): Match {
  const reset = { ...preset, windows };
  if (population.model === "listed" && preset.population.model === "listed") reset.population = population;
  return setAt(reset, "queue", queue && { ...(preset.queue ?? queue), my_rating: queue.my_rating });
}

export const match: Calculator<Match, MatchReport> = {
  id: "match",
  ...unported(["windows.0", "fair_gap", "queue.my_rating"], Controls, Details, facts),
  knobs,
  present(answer) {
    const { scenario, report } = answer;
    return scenario.queue && report.queue
      ? presentWaiting(answer, scenario.queue, report.queue)
      : presentFairness(answer);
  },
  luck,
  method: ({ scenario: { population, pairing, queue } }) => [
    m.winChance,
    m.methods[population.model],
    ...(pairing === "offset" ? [t.offsetNote] : []),
    ...(queue ? [m.queueMethod] : []),
    ...(queue?.my_rating === undefined ? [] : [m.mineMethod]),
  ],
  faults,
  resetRules,
};
