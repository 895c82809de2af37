/** The player's cards, and where they lie in a game under way. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Option, Select, Toggle } from "../../controls/choices";
import { Field } from "../../controls/Field";
import { Fold, Section } from "../../controls/layout";
import { KnobField, NumberField } from "../../controls/NumberField";
import type { Card } from "../../generated/deckbuilder";
import { own } from "../../model/paths";
import { formatValue } from "../../text/format";
import { words } from "../../text/language";
import { DeckImport } from "../cards/DeckImport";
import { CardEditor } from "./CardEditor";
import { describeCard, t as shared, units } from "./messages";
import { copiesIn, deckSize, MOST_NAMES, withCopiesIn, withCount, withImport } from "./scenario";
import { useDeck } from "./types";

const t = words({
  add: ["Add a card from the game…", "从游戏卡表添加…"],
  make: ["Make your own card", "自制卡牌"],
  newCard: [(number: number) => `My card ${number}`, (number) => `自制牌 ${number}`],
  done: ["Done", "完成"],
  midGame: ["Start in mid-game", "从对局中途开始"],
  pileHint: [
    "Enter this turn’s hand to compare purchases. All other cards are in the draw pile, which fills a short hand.",
    "填入本回合手牌即可比较买哪张。其余的牌都在牌库里，手牌不足时从牌库补齐。",
  ],
});

function Pile({ place }: { place: "hand" | "discard" }): JSX.Element {
  const { scenario, label, update } = useDeck();
  const elsewhere = place === "hand" ? "discard" : "hand";
  const size = (scenario.start?.[place] ?? []).reduce((sum, { count }) => sum + count, 0);
  const owned = scenario.cards.filter(({ name, count }) => count > 0 || copiesIn(scenario, place, name) > 0);
  return (
    <Fold
      title={place === "hand" ? shared.inHand : shared.discard}
      summary={formatValue(size, units.cards)}
      open={size > 0}
    >
      <Field path={`start.${place}`}>
        {owned.map(({ name, count }) => (
          <NumberField
            key={name}
            label={label(name)}
            limits={[0, Math.max(0, count - copiesIn(scenario, elsewhere, name))]}
            value={copiesIn(scenario, place, name)}
            onChange={(copies) => update((next) => withCopiesIn(next, place, name, copies), `${place} ${name}`)}
            stepper
            whole
          />
        ))}
      </Field>
    </Fold>
  );
}

function MidGame(): JSX.Element {
  const { start, domain, points } = useDeck().scenario;
  return (
    <Fold title={t.midGame} open={Boolean(start?.hand?.length || start?.discard?.length || start?.backed || points)}>
      <KnobField path="start.turn" stepper />
      <KnobField path="points" stepper />
      {(domain || start?.backed) && <Toggle path="start.backed" label={shared.backed} />}
      <Field path="start" hint={t.pileHint}>
        <Pile place="hand" />
        <Pile place="discard" />
      </Field>
    </Fold>
  );
}

export function DeckControls(): JSX.Element {
  const { scenario, preset, label, set, update } = useDeck();
  const { cards } = scenario;
  // A card keeps its row at 0, so that a row never vanishes under the finger.
  const [listed] = useState(new Set<string>());
  const [editing, setEditing] = useState<number>();
  for (const { name, count } of cards) if (count > 0) listed.add(name);
  const unlisted = cards.flatMap((card, index): Option<number>[] =>
    listed.has(card.name) ? [] : [[index, `${label(card.name)} (${describeCard(card)})`]],
  );

  function makeCard(): void {
    let number = 1;
    while (cards.some(({ name }) => name === t.newCard(number))) number++;
    set(`cards.${cards.length}`, { name: t.newCard(number), count: 1, cost: 3, coins: 1 });
    setEditing(cards.length);
  }

  function importCards(list: Card[]): void {
    const namesOf = ({ name }: Card): string[] => [name, ...Object.values(own(preset?.labels, name) ?? {})];
    listed.clear();
    setEditing(undefined);
    update((next) => withImport(next, list, namesOf));
  }

  return (
    <Section title={`${shared.deck} · ${formatValue(deckSize(scenario), units.cards)}`}>
      <Field path="cards" class="deck">
        {cards.map(
          (card, index) =>
            listed.has(card.name) && (
              <KnobField
                key={index}
                path={`cards.${index}.count`}
                label={label(card.name)}
                hint={describeCard(card)}
                stepper
              />
            ),
        )}
      </Field>
      {editing !== undefined && cards[editing] && (
        <div class="item boxed">
          <CardEditor index={editing} onDelete={() => setEditing(undefined)} />
          <button type="button" class="primary" onClick={() => setEditing(undefined)}>
            {t.done}
          </button>
        </div>
      )}
      {unlisted.length > 0 && (
        <Select
          label={t.add}
          prompt={t.add}
          options={unlisted}
          onChange={(index) => update((next) => withCount(next, index, 1))}
          bare
        />
      )}
      {cards.length < MOST_NAMES && (
        <button type="button" class="add" onClick={makeCard}>
          + {t.make}
        </button>
      )}
      <DeckImport onImport={importCards} />
      <MidGame />
    </Section>
  );
}
