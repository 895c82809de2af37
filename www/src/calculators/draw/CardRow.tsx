/** One card of the deck: its count in view, and its name, tags and effect a tap away. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Chips, Toggle } from "../../controls/choices";
import { useEditor } from "../../controls/editor";
import { Field, Hint, Problem } from "../../controls/Field";
import { Row } from "../../controls/layout";
import { KnobField, NumberField } from "../../controls/NumberField";
import { Slider } from "../../controls/Slider";
import { TextField } from "../../controls/TextField";
import type { Card, Draw } from "../../generated/draw";
import { formatList } from "../../text/format";
import { words } from "../../text/language";
import { effectPhrase } from "./messages";
import { MOST, renamed, withCount, withoutCard } from "./scenario";

const m = words({
  name: ["Name", "名称"],
  nameTaken: ["Each card needs a name of its own.", "每张牌都要有名称，且不能重复。"],
  tags: ["Tags", "标签"],
  hasEffect: ["It draws or digs", "这张牌能抽牌或滤牌"],
  banishes: ["Banish", "先除外"],
  looks: ["Best one of", "看几选一"],
  draws: ["Then draw", "再抽"],
  once: ["Once a turn", "每回合一次"],
  effectHint: [
    "Played at no cost whenever your combo is still missing. Cards looked at and not taken go to the bottom.",
    "只要还没凑齐就会使用，不计费用。看过而没选的牌放到牌库底。",
  ],
  remove: ["Remove this card", "删除这张牌"],
});

function EffectFields({ path }: { path: string }): JSX.Element {
  return (
    <Field path={path}>
      <Row>
        {(["banishes", "looks", "draws"] as const).map((step) => (
          <NumberField
            key={step}
            path={`${path}.${step}`}
            label={m[step]}
            layout="cell"
            whole
            limits={[0, step === "banishes" ? MOST.seen : MOST.perEffect]}
            fallback={0}
          />
        ))}
      </Row>
      <Toggle path={`${path}.once_a_turn`} label={m.once} />
      <Hint>{m.effectHint}</Hint>
    </Field>
  );
}

function CardSettings({ card, index, onRemoved }: { card: Card; index: number; onRemoved(): void }): JSX.Element {
  const { scenario, label, set, update } = useEditor<Draw>();
  const path = `cards.${index}`;
  // A name that clashes stays in its box: once written, two cards' combos could not be told apart.
  const [clashing, setClashing] = useState<string>();
  const tags = [...new Set(scenario.cards.flatMap((card) => card.tags ?? []))];

  function rename(typed: string): void {
    const name = typed.trim();
    const isTaken = scenario.cards.some((other, at) => at !== index && [other.name, label(other.name)].includes(name));
    setClashing(isTaken || !name ? typed : undefined);
    if (name && !isTaken) update((draw) => renamed(draw, index, name));
  }

  function remove(): void {
    onRemoved();
    update((draw) => withoutCard(draw, index));
  }

  return (
    <div class="field item boxed">
      <TextField
        path={`${path}.name`}
        label={m.name}
        layout="cell"
        value={clashing ?? label(card.name)}
        onChange={rename}
      />
      {clashing !== undefined && <Problem>{m.nameTaken}</Problem>}
      {tags.length > 0 && (
        <Chips path={`${path}.tags`} label={m.tags} options={tags.map((tag) => [tag, label(tag)] as const)} />
      )}
      <Toggle
        label={m.hasEffect}
        value={!!card.effect}
        onChange={(has) => set(`${path}.effect`, has ? { draws: 2 } : undefined)}
      />
      {card.effect && <EffectFields path={`${path}.effect`} />}
      {scenario.cards.length > 1 && (
        <button type="button" class="link" onClick={remove}>
          {m.remove}
        </button>
      )}
    </div>
  );
}

interface CardRowProps {
  card: Card;
  index: number;
  open: boolean;
  onOpen(open: boolean): void;
}

export function CardRow({ card, index, open, onOpen }: CardRowProps): JSX.Element {
  const { label, knobs, update } = useEditor<Draw>();
  const path = `cards.${index}.count`;
  const knob = knobs.find((knob) => knob.path === path);
  const traits = formatList([...(card.tags ?? []).map(label), ...(card.effect ? [effectPhrase(card.effect)] : [])]);
  return (
    <Field path={`cards.${index}`} class="card-row">
      <div class="line">
        <button type="button" class="card-name" aria-expanded={open} onClick={() => onOpen(!open)}>
          <span>
            {label(card.name)} <small class="hint">{traits}</small>
          </span>
        </button>
        <KnobField path={path} layout="bare" stepper />
      </div>
      {knob && card.effect && (
        <Slider
          label={knob.label}
          unit={knob.unit}
          whole
          range={knob.range}
          value={card.count}
          onChange={(count) => update((draw) => withCount(draw, index, count), path)}
        />
      )}
      {open && <CardSettings card={card} index={index} onRemoved={() => onOpen(false)} />}
    </Field>
  );
}
