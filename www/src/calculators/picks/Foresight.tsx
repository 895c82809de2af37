/** Today's popular item, from those of the days before. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Hint } from "../../controls/Field";
import { Row } from "../../controls/layout";
import { LIMITS, type PastDay, type Reason } from "../../generated/picks";
import { formatList } from "../../text/format";
import { words } from "../../text/language";
import { ListEditor, Select, useAt, useEditor } from "./controls";
import { type Nouns, nounsOf, upTo } from "./names";
import type { PicksAnswered } from "./scenario";

const t = words({
  observed: ["Players’ observation", "玩家观察"],
  rule: [
    (n: Nouns) =>
      `Not an official rule. Each ${n.item} is popular once a cycle; the first opens the event, and after that comes yesterday’s lucky one if it has not been popular in this cycle. Enter every day so far, numbering the ${n.items} in the game’s order.`,
    (n) =>
      `这不是官方规则。每个${n.item}在一个周期里当一次人气；第一天是第一个，之后是昨天的幸运${n.item}，前提是它本周期还没当过人气。请按游戏里的顺序编号，填入此前的每一天。`,
  ],
  firstDay: ["Today is the first day", "今天是第一天"],
  day: [(day: number) => `Day ${day}`, (day) => `第 ${day} 天`],
  lucky: [(day: string) => `${day}: lucky`, (day) => `${day}幸运`],
  popular: [(day: string) => `${day}: popular`, (day) => `${day}人气`],
  exceptions: [
    (days: string) => `The rule did not hold on day ${days}: check those entries, or trust it less.`,
    (days) => `第 ${days} 天不符合这个规律：请检查记录，或者别太依赖它。`,
  ],
});

const verdicts = words<Record<Reason, (items: string) => string>>({
  first_day: [(item) => `Yes: on the first day it is number ${item}.`, (item) => `能：第一天是 ${item} 号。`],
  lucky_yesterday: [
    (item) => `Yes: number ${item}, which was lucky yesterday.`,
    (item) => `能：${item} 号，也就是昨天的幸运。`,
  ],
  last_of_cycle: [
    (item) => `Yes: number ${item}, the last one left in this cycle.`,
    (item) => `能：${item} 号，本周期只剩它了。`,
  ],
  already_popular: [
    (items) => `No: yesterday’s lucky one has been popular already. It is one of ${items}.`,
    (items) => `不能：昨天的幸运本周期已经当过人气。可能是 ${items} 号之一。`,
  ],
});

export function PastDays(): JSX.Element {
  const editor = useEditor();
  const history = useAt("event.history");
  const days = history ?? [];
  const options = upTo(Math.min(useAt("items") ?? 0, LIMITS.MOST_ITEMS)).map((item) => [item, String(item)] as const);
  // A day joins the list only once the player has given both of its items.
  const [next, setNext] = useState<Partial<PastDay>>({});

  function enter(day: Partial<PastDay>): void {
    const isWhole = day.lucky !== undefined && day.popular !== undefined;
    if (isWhole) editor.set("event.history", [...days, day]);
    setNext(isWhole ? {} : day);
  }

  const today = t.day(days.length + 1);
  return (
    <>
      <span class="badge rough">{t.observed}</span>
      <Hint>{t.rule(nounsOf(editor))}</Hint>
      <ListEditor path="event.history" itemName={(_, index) => t.day(index + 1)}>
        {(_, path, index) => (
          <>
            <Select path={`${path}.lucky`} label={t.lucky(t.day(index + 1))} layout="cell" options={options} />
            <Select path={`${path}.popular`} label={t.popular(t.day(index + 1))} layout="cell" options={options} />
          </>
        )}
      </ListEditor>
      {days.length < LIMITS.MOST_DAYS && (
        <Row>
          <Select
            label={t.lucky(today)}
            layout="cell"
            prompt="?"
            options={options}
            value={next.lucky}
            onChange={(lucky) => enter({ ...next, lucky })}
          />
          <Select
            label={t.popular(today)}
            layout="cell"
            prompt="?"
            options={options}
            value={next.popular}
            onChange={(popular) => enter({ ...next, popular })}
          />
        </Row>
      )}
      {!history && (
        <button type="button" onClick={() => editor.set("event.history", [])}>
          {t.firstDay}
        </button>
      )}
    </>
  );
}

export function Foresight({ report }: PicksAnswered): JSX.Element {
  const found = report.detail.event?.foresight;
  return (
    <>
      <p class="finding" id="foresight" role="status">
        <strong>{found && verdicts[found.reason](formatList(found.candidates.map(String)))}</strong>
      </p>
      {!!found?.exceptions.length && <p class="warning">{t.exceptions(formatList(found.exceptions.map(String)))}</p>}
    </>
  );
}
