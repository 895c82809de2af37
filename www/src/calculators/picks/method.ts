import { words } from "../../text/language";
import type { PicksAnswered } from "./scenario";

const t = words({
  day: [
    "Every value is drawn afresh and independently each round. Working back from the last round gives the worth of keeping each pick; a value is taken when it is at least that high. All picks must be used.",
    "每轮的分值都独立地重新抽取。从最后一轮往前推，算出把每次选取留到以后值多少分；眼前的分值不低于它就拿。选取次数必须用完。",
  ],
  rerolls: [
    "A reroll is weighed on every possible board, and is spent only when it raises the average. A stock for the event is spread over the days in the best way; the spread of the total is then simulated.",
    "重抽会在每一种可能的盘面上权衡，只在能提高期望时使用。整期的库存按最优方式分配到每一天，此时总分的分布由模拟得出。",
  ],
  event: [
    "Each bonus falls on a random item each day and is paid once if that item was picked.",
    "每种加分每天随机落在一个物品上；当天选过它就加一次分。",
  ],
  tokens: [
    "Once the day’s free picks are settled, a token goes on each unpicked item that shows the top value, as it may still win a bonus. Every other token is assumed to get the top value too.",
    "当天的免费选取定下来之后，每个没选过又显示最高分的物品都用一枚代币，因为还可能中加分。其余代币假定也都能用在最高分上。",
  ],
});

export function method({ scenario: { rerolls, event } }: PicksAnswered): string[] {
  return [t.day, (rerolls || event?.rerolls) && t.rerolls, event && t.event, event?.tokens && t.tokens].filter(
    (line): line is string => !!line,
  );
}
