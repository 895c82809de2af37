/** Sparks, gifts, free pulls and promises of the featured item. */

import type { JSX } from "preact";
import { Row } from "../../controls/layout";
import { type GuaranteeKind, LIMITS } from "../../generated/pulls";
import { RATE } from "../../text/format";
import { words } from "../../text/language";
import { KnobField, ListEditor, NumberField, Select, Toggle, useEditor } from "./controls";

const t = words({
  name: [(number: number) => `Guarantee ${number}`, (number) => `保底 ${number}`],
  add: ["Add a spark or guarantee", "添加井或保底"],
  kind: ["Kind", "类型"],
  extra: ["Spark, gift or free pulls", "井、赠送或免费抽"],
  force: ["Featured by a set pull", "到指定抽数必出目标"],
  arm: ["Next top item is featured", "之后的下一次出货不歪"],
  repeats: ["Repeats", "可重复触发"],
  untilUsed: ["Lasts until it is used", "没触发就一直有效"],
  untilUsedHint: [
    "A featured item that comes sooner only starts its count again.",
    "提前出了目标只会重新计数，不会让它失效。",
  ],
  tries: ["Draws given", "赠送次数"],
  chance: ["Chance of a copy in each", "每次得到目标的概率"],
});

const atLabel = words<Record<GuaranteeKind, string>>({
  extra: ["Given on pull", "第几抽时获得"],
  force: ["Certain on pull", "第几抽必出"],
  arm: ["After this many without it", "多少抽未出目标后"],
});

const KINDS = ["extra", "force", "arm"] as const;

export function Guarantees({ path }: { path: `banners.${number}.guarantees` }): JSX.Element {
  const { set, keep, kept } = useEditor();
  return (
    <ListEditor
      path={path}
      itemName={(_, at) => t.name(at + 1)}
      add={{ label: t.add, make: () => ({ kind: "extra", at: 200, repeats: true }) }}
      max={LIMITS.MOST_GUARANTEES}
      boxed
    >
      {({ kind, at, repeats, until_used, ...draws }, rule) => (
        <>
          <Select
            path={`${rule}.kind`}
            label={t.kind}
            bare
            options={KINDS.map((each) => [each, t[each]] as const)}
            onChange={(next) => {
              keep(`${rule}.${kind}`, { until_used, ...draws });
              set(rule, { ...kept<object>(`${rule}.${next}`), kind: next, at, repeats });
            }}
          />
          <KnobField path={`${rule}.at`} label={atLabel[kind]} />
          {kind === "extra" && (
            <Row>
              <NumberField
                path={`${rule}.tries`}
                label={t.tries}
                layout="cell"
                whole
                limits={[1, LIMITS.MOST_FREE_TRIES]}
                fallback={1}
              />
              <NumberField
                path={`${rule}.chance`}
                label={t.chance}
                layout="cell"
                unit={RATE}
                limits={[0, 1]}
                fallback={1}
              />
            </Row>
          )}
          <Toggle path={`${rule}.repeats`} label={t.repeats} />
          {(kind !== "extra" || until_used) && (
            <Toggle path={`${rule}.until_used`} label={t.untilUsed} hint={t.untilUsedHint} />
          )}
        </>
      )}
    </ListEditor>
  );
}
