/** The queue by rating, and under other windows. */

import type { JSX } from "preact";
import { Hint } from "../../controls/Field";
import { Table } from "../../controls/Table";
import type { Group, Queue } from "../../generated/match";
import { CHANCE, formatEstimate } from "../../text/format";
import { words } from "../../text/language";
import { type Answer, MEASURES } from "./fairness";
import { plain, t } from "./messages";
import { bandName, NOTABLE, type QueueFigure, queueLabel, queueUnit, ratingRange } from "./waiting";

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

const unbroken = (text: string): JSX.Element => <span style={{ whiteSpace: "nowrap" }}>{text}</span>;

const heads = (columns: QueueFigure[], queue: Queue): string[] =>
  columns.map((name) => (name.endsWith("_wait") ? t.inSeconds(t[name]) : queueLabel(name, queue)));

const cells = (columns: QueueFigure[], group: Group): string[] =>
  columns.map((name) => {
    const unit = name.endsWith("_wait") ? { digits: 1 } : queueUnit(name);
    return group[name] === undefined ? "—" : formatEstimate(group[name], unit, true);
  });

const quitting = (queue: Queue): QueueFigure[] => (queue.patience === undefined ? [] : ["gave_up"]);

export function Bands({ scenario: { queue }, report: { queue: waits } }: Answer): JSX.Element | null {
  if (!queue || !waits) return null;
  const columns: QueueFigure[] = ["mean_wait", "median_wait", "p90_wait", ...quitting(queue), ...MEASURES];
  const groups = [...[...waits.bands].reverse(), waits];
  const name = (group: Group): string => (group === waits ? q.everyone : bandName(group));
  const stuck = groups.find((group) => group.still_waiting >= NOTABLE);
  const warning = stuck && q.stuck(formatEstimate(stuck.still_waiting, CHANCE, true), name(stuck));
  const mine = groups.findIndex((group) => group.lowest <= (queue.my_rating ?? Number.NaN));
  return (
    <Table
      label={q.byRating}
      head={[q.band, q.ratings, ...heads(columns, queue)]}
      rows={groups.map((group) => [unbroken(name(group)), unbroken(ratingRange(group)), ...cells(columns, group)])}
      highlight={(row) => row === mine}
      notes={warning ? [q.simulated, warning] : [q.simulated]}
      foot={
        <>
          <Hint>{q.simulated}</Hint>
          {warning && <p class="warning">{warning}</p>}
        </>
      }
    />
  );
}

export function OtherWindows({ scenario: { queue }, report: { detail } }: Answer): JSX.Element | null {
  if (!queue || detail.trade_offs.length === 0) return null;
  const closeness = queue.team_size > 1 ? "rating_range" : "fair";
  const columns: QueueFigure[] = ["mean_wait", "p90_wait", ...quitting(queue), closeness, "stronger_wins"];
  return (
    <Table
      label={q.others}
      head={[t.width, ...heads(columns, queue)]}
      rows={detail.trade_offs.map(({ window, scale, figures }) => [
        unbroken(scale === undefined ? q.fixed(plain(window)) : q.scaled(plain(scale))),
        ...cells(columns, figures),
      ])}
      highlight={(row) => detail.trade_offs[row]?.scale === 1}
      notes={[q.rough]}
      foot={<Hint>{q.rough}</Hint>}
    />
  );
}
