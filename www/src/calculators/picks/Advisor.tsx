/** "What do I do now?": the player's board, and every sensible move with its average. */

import type { JSX } from "preact";
import { Select, Toggle } from "../../controls/choices";
import { useReport } from "../../controls/editor";
import { Field, Hint, Problem } from "../../controls/Field";
import { Card, Progress, Row } from "../../controls/layout";
import { NumberField } from "../../controls/NumberField";
import { Table } from "../../controls/Table";
import type { Choice, Now, Picks, PicksReport } from "../../generated/picks";
import { formatList } from "../../text/format";
import { words } from "../../text/language";
import { faces, fitNow, MOST_REROLLS } from "./fit";
import { t as settings } from "./setting-messages";
import { capital, exact, fine, type Nouns, nounsOf, upTo } from "./terms";
import { type PicksAnswered, usePicks } from "./types";

const t = words({
  round: ["Round", "第几轮"],
  picked: ["Picks made", "已选次数"],
  rerolls: [(n: Nouns) => `${capital(n.rerolls)} left`, (n) => `剩余${n.rerolls}`],
  knownPicked: [(n: Nouns) => `I have picked the ${n.known}`, (n) => `${n.known}已经选过了`],
  knownShows: [(n: Nouns) => `The ${n.known} shows`, (n) => `${n.known}的分值`],
  board: [
    (n: Nouns, other: boolean) => `What the ${other ? "other " : ""}${n.items} not yet picked show, in any order:`,
    (n, other) => `${other ? "其余" : ""}还没选的${n.items}现在的分值（顺序不限）：`,
  ],
  place: [(n: Nouns, place: number) => `${capital(n.item)} ${place}`, (n, place) => `${n.item} ${place}`],
  example: ["This is an example: change it to the board you see.", "这是示例，请改成你看到的盘面。"],
  clear: ["Clear", "清空"],
  theKnown: [(n: Nouns) => `the ${n.known}`, (n) => n.known],
  take: [(what: string) => `Take ${what}`, (what) => `拿 ${what}`],
  thenWait: [", then wait for the next round", "，然后等下一轮"],
  wait: ["Take nothing and wait for the next round", "都不拿，等下一轮"],
  reroll: [(what: string) => `Reroll ${what}`, (what) => `刷新 ${what}`],
  lowest: [(value: string) => `the lowest (${value})`, (value) => `最低的那个（${value}）`],
  choice: ["Choice", "选择"],
  mean: ["Average from here", "此后期望得分"],
  behind: ["Loses", "比最优少"],
  tooMuch: ["These rules are too large to weigh rerolls. Set them to 0.", "规则规模太大，无法权衡重抽，请把它设为 0。"],
});

function describe({ reroll, known, items }: Choice, now: Now, nouns: Nouns): string {
  const values = items.map((item) => exact(now.board[item] ?? 0));
  if (reroll) return t.reroll(known ? t.theKnown(nouns) : t.lowest(formatList(values)));
  return known || items.length > 0 ? t.take(formatList([...(known ? [t.theKnown(nouns)] : []), ...values])) : t.wait;
}

function Advice({ day, nouns }: { day: Picks; nouns: Nouns }): JSX.Element {
  const { report, scenario, pending, progress, error } = useReport<Picks, PicksReport>(day);
  const [choices, now] = [report?.detail.choices ?? [], scenario?.now];
  const [best] = choices;
  if (error) return <Problem>{t.tooMuch}</Problem>;
  if (!best || !scenario || !now) return <Progress value={progress} />;
  const taken = best.items.length + Number(best.known);
  const waits = !best.reroll && taken > 0 && (now.picked ?? 0) + taken < scenario.picks;
  return (
    <>
      <p class="finding" id="advice" role="status" aria-busy={pending}>
        <strong>{describe(best, now, nouns) + (waits ? t.thenWait : "")}</strong>
      </p>
      <Progress value={progress} />
      <Table
        label={t.choice}
        head={[t.choice, t.mean, t.behind]}
        rows={choices.map((choice) => [
          describe(choice, now, nouns),
          fine(choice.mean),
          choice === best ? "" : fine(best.mean - choice.mean),
        ])}
        highlight={(row) => row === 0}
      />
    </>
  );
}

export function Advisor(answered: PicksAnswered): JSX.Element {
  const { scenario, set } = usePicks();
  const { event: _, target: __, ...day } = answered.scenario;
  const nouns = nounsOf(answered);
  const now = fitNow(day, scenario.now);
  const change = (next: Partial<Now>): void => set("now", fitNow(day, { ...now, ...next }));
  const options = faces(day)
    .map((value) => [value, exact(value)] as const)
    .reverse();
  const counts = (list: number[]) => list.map((count) => [count, String(count)] as const);
  const clear = (
    <button type="button" class="link" onClick={() => set("now", undefined)}>
      {t.clear}
    </button>
  );
  return (
    <Card title={settings.whatNow} aside={scenario.now && clear}>
      <Field path="now">
        <Row>
          <Select
            path="now.round"
            label={t.round}
            layout="cell"
            options={counts(upTo(day.rounds))}
            value={now.round}
            onChange={(round) => change({ round })}
          />
          <Select
            path="now.picked"
            label={t.picked}
            layout="cell"
            options={counts(upTo(day.picks).map((pick) => pick - 1))}
            value={now.picked}
            onChange={(picked) => change({ picked })}
          />
          <NumberField
            path="now.rerolls"
            label={t.rerolls(nouns)}
            layout="cell"
            whole
            limits={[0, MOST_REROLLS]}
            value={now.rerolls}
            onChange={(rerolls) => change({ rerolls })}
          />
        </Row>
        {!!day.known_bonus && !!now.picked && (
          <Toggle
            label={t.knownPicked(nouns)}
            value={now.known === undefined}
            onChange={(gone) => change({ known: gone ? undefined : options[0]?.[0] })}
          />
        )}
        {now.known !== undefined && (
          <Select
            path="now.known"
            label={t.knownShows(nouns)}
            options={options}
            value={now.known}
            onChange={(known) => change({ known })}
          />
        )}
        <Hint>{now.board.length > 0 && t.board(nouns, now.known !== undefined)}</Hint>
        <div class="board">
          {now.board.map((value, index) => (
            <Select
              key={index}
              bare
              path={`now.board.${index}`}
              label={t.place(nouns, index + 1)}
              options={options}
              value={value}
              onChange={(shown) => change({ board: now.board.map((old, at) => (at === index ? shown : old)) })}
            />
          ))}
        </div>
        <Hint>{!scenario.now && t.example}</Hint>
      </Field>
      <Advice day={{ ...day, now }} nouns={nouns} />
    </Card>
  );
}
