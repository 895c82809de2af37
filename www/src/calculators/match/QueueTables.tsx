/** The queue by rating, and under other windows. */

import type { JSX } from "preact";
import { Card } from "../../controls/layout";
import { Table } from "../../controls/Table";
import type { Group, MatchReport, Queue, QueueReport } from "../../generated/match";
import { CHANCE, formatBare, formatEstimate } from "../../text/format";
import { words } from "../../text/language";
import { MEASURES } from "./fairness";
import { plain, t } from "./messages";
import { bandName, type QueueFigure, queueLabel, queueUnit, ratingRange } from "./waiting";

const q = words({
  byRating: ["The queue by rating", "各分段的排队情况"],
  band: ["Players", "分段"],
  ratings: ["Ratings", "分数"],
  everyone: ["Everyone", "全体"],
  simulated: [
    "All from a simulation; the small bands at the ends are the roughest.",
    "均为模拟值；两端的分段人数少，误差较大。",
  ],
  stuck: [
    (share: string, band: string) =>
      `${band}: ${share} were still waiting when the simulation ended, so their true average is longer.`,
    (share, band) => `${band}：模拟结束时仍有 ${share} 的人在等，实际的平均等待会更长。`,
  ],
  others: ["Other windows in this queue", "换用其他范围"],
  fixed: [(window: string) => `Fixed ±${window}`, (window) => `固定 ±${window}`],
  scaled: [(scale: string) => `This rule ×${scale}`, (scale) => `当前规则 ×${scale}`],
  rough: ["Over all players, from shorter simulations.", "按全体玩家统计，来自较短的模拟。"],
});

interface Props {
  queue: Queue;
  waits: QueueReport;
  report: MatchReport;
}

const unbroken = (text: string): JSX.Element => <span style={{ whiteSpace: "nowrap" }}>{text}</span>;

const heads = (columns: QueueFigure[], queue: Queue): string[] =>
  columns.map((name) => (name.endsWith("_wait") ? t.inSeconds(t[name]) : queueLabel(name, queue)));

const cells = (columns: QueueFigure[], group: Group): string[] =>
  columns.map((name) => {
    const unit = name.endsWith("_wait") ? { digits: 1 } : queueUnit(name);
    return group[name] === undefined ? "—" : formatBare(group[name], unit, true);
  });

export function QueueTables({ queue, waits, report }: Props): JSX.Element {
  const quitting: QueueFigure[] = queue.patience === undefined ? [] : ["gave_up"];
  const byBand: QueueFigure[] = ["mean_wait", "median_wait", "p90_wait", ...quitting, ...MEASURES];
  const closeness = queue.team_size > 1 ? "rating_range" : "fair";
  const byWindow: QueueFigure[] = ["mean_wait", "p90_wait", ...quitting, closeness, "stronger_wins"];
  const groups = [...[...waits.bands].reverse(), waits];
  const name = (group: Group) => (group === waits ? q.everyone : bandName(group));
  const stuck = groups.find((group) => group.still_waiting >= 0.001);
  const mine = groups.findIndex((group) => group.lowest <= (queue.my_rating ?? Number.NaN));
  const { trade_offs } = report.detail;
  return (
    <>
      <Card title={q.byRating}>
        <Table
          label={q.byRating}
          head={[q.band, q.ratings, ...heads(byBand, queue)]}
          rows={groups.map((group) => [unbroken(name(group)), unbroken(ratingRange(group)), ...cells(byBand, group)])}
          highlight={(row) => row === mine}
        />
        <p class="hint">{q.simulated}</p>
        {stuck && <p class="warning">{q.stuck(formatEstimate(stuck.still_waiting, CHANCE, true), name(stuck))}</p>}
      </Card>
      {trade_offs.length > 0 && (
        <Card title={q.others}>
          <Table
            label={q.others}
            head={[t.width, ...heads(byWindow, queue)]}
            rows={trade_offs.map(({ window, scale, figures }) => [
              unbroken(scale === undefined ? q.fixed(plain(window)) : q.scaled(plain(scale))),
              ...cells(byWindow, figures),
            ])}
            highlight={(row) => trade_offs[row]?.scale === 1}
          />
          <p class="hint">{q.rough}</p>
        </Card>
      )}
    </>
  );
}
