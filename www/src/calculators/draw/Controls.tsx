import type { JSX } from "preact";
import { type Option, Segmented, Select, Toggle } from "../../controls/choices";
import { useEditor } from "../../controls/editor";
import { Field } from "../../controls/Field";
import { Fold, Section } from "../../controls/layout";
import { KnobField, NumberField } from "../../controls/NumberField";
import { Rules } from "../../controls/Rules";
import type { Draw, Mulligan, Rule } from "../../generated/draw";
import { setAt } from "../../model/paths";
import { words } from "../../text/language";
import { ComboEditor } from "../cards/ComboEditor";
import { DeckControls } from "./DeckControls";
import { rules, t } from "./messages";
import { MOST, starterCombos, turnOf, withRule, withTurn } from "./scenario";

const m = words({
  when: ["When you need it", "什么时候要"],
  seen: [
    (hand: number, drawn: number) => `The opening ${hand}${drawn ? ` and ${drawn} more` : " only"}.`,
    (hand, drawn) => (drawn ? `起手 ${hand} 张，再抽 ${drawn} 张。` : `只看起手 ${hand} 张。`),
  ],
  drawsFirst: ["You draw on turn 1.", "第 1 回合就抽牌。"],
  skipsFirst: ["Your first draw is on turn 2.", "从第 2 回合开始抽牌。"],
  givenHint: ["For questions like “given three lands by then”.", "例如“在已有三张地的前提下”。"],
  ownRule: ["My own rule", "按我的标准"],
  keepIf: ["Keep a hand that has:", "满足以下条件就留："],
  swapUnless: [
    "Keep such a hand whole; from any other, swap for the best chance:",
    "满足以下条件就全留，否则按最优方式换牌：",
  ],
  noLimit: ["No limit", "不限"],
  none: ["None", "无"],
  more: ["Prizes and draws", "奖赏卡与抽牌"],
  drawn: ["Cards drawn in all", "总共再抽几张"],
});

const hints = words<Record<Rule, string>>({
  london: [
    "Draw a full new hand, then put a card on the bottom for each mulligan that was not free.",
    "重抽一整手，之后每调度一次（免费的除外）就把一张放到牌库底。",
  ],
  redraw: ["Shuffle back and draw a full new hand. The last one must be kept.", "洗回去重抽一整手，最后一次必须留。"],
  replace: [
    "Swapped cards are shuffled back after their replacements are drawn.",
    "先抽替换的牌，再把换掉的牌洗回牌库。",
  ],
});

function MulliganControls({ mulligan }: { mulligan: Mulligan }): JSX.Element {
  const { scenario, update } = useEditor<Draw>();
  const { rule, keep, times } = mulligan;

  // Redrawing without limit and best play rule each other out, so choosing one leaves the other.
  function chooseOwnRule(isOwn: boolean): void {
    const limited = rule === "redraw" && times === undefined ? { ...mulligan, times: 2 } : mulligan;
    const next = isOwn ? { ...mulligan, keep: starterCombos(scenario) } : setAt(limited, "keep", undefined);
    update((draw) => ({ ...draw, mulligan: next }));
  }

  return (
    <>
      <KnobField path="mulligan.times" stepper empty={rule === "redraw" ? m.noLimit : undefined} />
      <KnobField path="mulligan.free" stepper />
      <Field path={keep ? undefined : "mulligan.keep"}>
        <Segmented
          label={t.keeping}
          options={[
            [false, t.best],
            [true, m.ownRule],
          ]}
          value={!!keep}
          onChange={chooseOwnRule}
          hint={keep && (rule === "replace" ? m.swapUnless : m.keepIf)}
        />
      </Field>
      {keep && <ComboEditor path="mulligan.keep" cards={scenario.cards} />}
    </>
  );
}

export function Controls(): JSX.Element {
  const { scenario, set, update } = useEditor<Draw>();
  const { cards, mulligan, given } = scenario;
  const ruleOptions = (["london", "redraw", "replace"] as const).map((rule): Option<Rule> => [rule, rules[rule]]);
  return (
    <>
      <Section title={m.when}>
        <KnobField path="drawn" hint={m.seen(scenario.hand, scenario.drawn ?? 0)} />
        <Segmented
          path="on_draw"
          label={t.firstTurn}
          options={[
            [false, t.onPlay],
            [true, t.onDraw],
          ]}
          fallback={false}
          hint={scenario.on_draw ? m.drawsFirst : m.skipsFirst}
          onChange={(on_draw) => update((draw) => withTurn({ ...draw, on_draw }, turnOf(draw)))}
        />
        <KnobField path="hand" stepper />
      </Section>
      <DeckControls />
      <Section title={t.want}>
        <ComboEditor path="want" cards={cards} />
        <Toggle
          label={t.given}
          hint={m.givenHint}
          value={!!given}
          onChange={(on) => set("given", on ? starterCombos(scenario) : undefined)}
        />
        {given && <ComboEditor path="given" cards={cards} />}
      </Section>
      <Rules>
        <Field path="mulligan">
          <Select<Rule | undefined>
            label={t.mulligan}
            options={[[undefined, t.noMulligan], ...ruleOptions]}
            value={mulligan?.rule}
            onChange={(rule) => update((draw) => withRule(draw, rule))}
            hint={mulligan && hints[mulligan.rule]}
          />
        </Field>
        {mulligan && <MulliganControls mulligan={mulligan} />}
        <Fold title={m.more}>
          <KnobField path="prizes" slider={false} empty={m.none} />
          <KnobField path="per_turn" stepper />
          {(scenario.per_turn ?? 1) > 1 && (
            <NumberField
              label={m.drawn}
              whole
              stepper
              limits={[0, MOST.seen]}
              value={scenario.drawn ?? 0}
              onChange={(drawn) => set("drawn", drawn)}
            />
          )}
        </Fold>
      </Rules>
    </>
  );
}
