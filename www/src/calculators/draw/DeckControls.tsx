/** The deck: importing it, its cards, and its tags. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Chips, type Option, Select } from "../../controls/choices";
import { useEditor } from "../../controls/editor";
import { Field, Hint } from "../../controls/Field";
import { Fold, Section } from "../../controls/layout";
import { TextField } from "../../controls/TextField";
import type { Draw } from "../../generated/draw";
import { formatList } from "../../text/format";
import { words } from "../../text/language";
import { DeckImport, type ListedCard } from "../cards/DeckImport";
import { CardRow } from "./CardRow";
import { deckSize, imported, MOST, strayWords, usedWords, withCount, withoutWord, withTag } from "./scenario";

/** A longer list is folded away. */
const MOST_IN_VIEW = 12;

const m = words({
  title: [(size: number) => `Your deck · ${size} cards`, (size) => `你的卡组 · ${size} 张`],
  allCards: [(names: number) => `All ${names} different cards`, (names) => `全部 ${names} 种牌`],
  add: ["Add a card", "添加一种牌"],
  newCard: [(number: number) => `Card ${number}`, (number) => `卡牌 ${number}`],
  filler: ["Extra copies replace", "加牌时换掉"],
  noFiller: ["Nothing", "不换，卡组变大"],
  tags: ["Tags", "标签"],
  tagsHint: [
    "A tag lets one line count many cards, such as all your lands.",
    "标签把多种牌归为一类，比如所有的地或初动。",
  ],
  newTag: ["New tag", "新标签"],
  tagged: [(count: number) => `${count} ${count === 1 ? "card" : "cards"}`, (count) => `${count} 张`],
  which: [(tag: string) => `Which cards count as ${tag}?`, (tag) => `哪些牌算作「${tag}」？`],
  drop: [(tag: string) => `Leave ${tag} out of the question`, (tag) => `不需要「${tag}」，从组合里去掉`],
  strays: [
    (words: string) => `One more step: tap below the cards that count as ${words}.`,
    (words) => `还差一步：请在下面点选哪些牌算作${words}。`,
  ],
  effectsGone: [
    (cards: string) =>
      `The new list lacks these cards, so their effects went with them: ${cards}. Back restores the old deck.`,
    (cards) => `新牌表里没有这些牌，它们的效果也一并移除了：${cards}。按“后退”可恢复原卡组。`,
  ],
});

function Tags(): JSX.Element {
  const { scenario, label, update } = useEditor<Draw>();
  const { cards } = scenario;
  // A tag that was made or emptied here stays listed, though no card has it.
  const [touched, setTouched] = useState<string[]>([]);
  const strays = strayWords(scenario);
  const known = new Set([...cards.flatMap((card) => card.tags ?? []), ...strays, ...touched]);
  const tags = [...new Set([...usedWords(scenario).filter((word) => known.has(word)), ...[...known].sort()])];
  const touch = (tag: string): void => setTouched([...touched, tag]);
  return (
    <>
      <Hint>{m.tagsHint}</Hint>
      {tags.map((tag) => {
        const chosen = cards.flatMap((card, index) => (card.tags?.includes(tag) ? [index] : []));
        const total = chosen.reduce((sum, index) => sum + (cards[index]?.count ?? 0), 0);
        const without = strays.includes(tag) && withoutWord(scenario, tag);
        return (
          <Fold key={tag} title={label(tag)} summary={m.tagged(total)} open={chosen.length === 0}>
            <Chips
              label={m.which(label(tag))}
              options={cards.map((card, index): Option<number> => [index, `${label(card.name)} ×${card.count}`])}
              value={chosen}
              onChange={(indices) => {
                touch(tag);
                update((draw) => withTag(draw, tag, indices));
              }}
            />
            {without && (
              <button type="button" class="link" onClick={() => update(() => without)}>
                {m.drop(label(tag))}
              </button>
            )}
          </Fold>
        );
      })}
      <TextField label={m.newTag} value="" onChange={(tag) => tag.trim() && touch(tag.trim())} />
    </>
  );
}

export function DeckControls(): JSX.Element {
  const { scenario, label, update } = useEditor<Draw>();
  const { cards } = scenario;
  const [opened, setOpened] = useState<number>();
  const [lastImport, setLastImport] = useState<{ cards: Draw["cards"]; effectsGone: string[] }>();
  const strays = strayWords(scenario);

  function addCard(): void {
    let number = cards.length + 1;
    while (cards.some(({ name }) => name === m.newCard(number))) number++;
    setOpened(cards.length);
    update((draw) => withCount({ ...draw, cards: [...cards, { name: m.newCard(number), count: 0 }] }, cards.length, 1));
  }

  function importDeck(listed: ListedCard[]): void {
    const next = imported(scenario, listed, label);
    const gone = cards.filter(({ effect }) => effect && !next.cards.some((card) => card.effect === effect));
    setLastImport({ cards: next.cards, effectsGone: gone.map(({ name }) => label(name)) });
    setOpened(undefined);
    update(() => next);
  }

  const rows = (
    <>
      {cards.map((card, index) => (
        <CardRow
          key={index}
          card={card}
          index={index}
          open={opened === index}
          onOpen={(open) => setOpened(open ? index : undefined)}
        />
      ))}
      {cards.length < MOST.names && (
        <button type="button" class="add" onClick={addCard}>
          + {m.add}
        </button>
      )}
    </>
  );
  const effectsGone = lastImport?.cards === cards ? lastImport.effectsGone : [];
  return (
    <Section title={m.title(deckSize(scenario))}>
      <Field path="cards">
        {cards.length > MOST_IN_VIEW ? <Fold title={m.allCards(cards.length)}>{rows}</Fold> : rows}
      </Field>
      <Select<string | undefined>
        path="what_if.filler"
        label={m.filler}
        options={[[undefined, m.noFiller], ...cards.map(({ name }): Option<string> => [name, label(name)])]}
      />
      <DeckImport onImport={importDeck} />
      {effectsGone.length > 0 && <p class="warning">{m.effectsGone(formatList(effectsGone))}</p>}
      {strays.length > 0 && <p class="warning">{m.strays(formatList(strays.map(label)))}</p>}
      <TagsFold wanted={strays.length > 0} />
    </Section>
  );
}

/** Opens when tags are first wanted, and then stays as the player leaves it. */
function TagsFold({ wanted }: { wanted: boolean }): JSX.Element {
  const [wasWanted, setWasWanted] = useState(wanted);
  if (wanted && !wasWanted) setWasWanted(true);
  return (
    <Fold key={wasWanted} title={m.tags} open={wasWanted}>
      <Tags />
    </Fold>
  );
}
