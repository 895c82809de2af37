import type { Draw } from "../../generated/draw";
import { PLAIN } from "../../text/format";
import type { Knob, Setting } from "../calculator";
import { t } from "./messages";
import { deckSize, fillerIndex, firstTurn, MOST, mostDrawn, turnOf, withCount, withTurn } from "./scenario";

function count(path: string, label: string, value: number | undefined, most: number, span = most): Knob<Draw> {
  return { path, label, value, unit: PLAIN, whole: true, limits: [0, most], range: [0, span] };
}

export function knobs({ scenario: draw, label }: Setting<Draw>): Knob<Draw>[] {
  const [size, filler, { mulligan }] = [deckSize(draw), fillerIndex(draw), draw];
  const [first, last] = [firstTurn(draw), turnOf(draw, mostDrawn(draw))];
  const turn: Knob<Draw> = {
    ...count("drawn", t.turn, turnOf(draw), last),
    limits: [first, last],
    range: [first, Math.max(first + 1, Math.min(last, 15))],
    write: withTurn,
  };
  // A slider's span must not move while it is dragged, so it goes by what the drag leaves alone.
  const copies = draw.cards.map((card, index): Knob<Draw> => {
    const room = draw.cards[filler]?.count;
    const span = room === undefined || index === filler ? Math.max(10, size - card.count) : card.count + room;
    return {
      ...count(`cards.${index}.count`, t.copies(label(card.name)), card.count, MOST.cards, Math.max(1, span)),
      unit: t.cards,
      write: (scenario, value) => withCount(scenario, index, value),
    };
  });
  const all: (Knob<Draw> | false | undefined)[] = [
    turn,
    ...copies,
    {
      ...count("hand", t.hand, draw.hand, MOST.seen),
      range: [1, Math.max(2, Math.min(size, 12))],
      unit: t.cards,
    },
    mulligan && mulligan.rule !== "replace" && count("mulligan.times", t.times, mulligan.times, MOST.mulligans),
    mulligan?.rule === "london" && count("mulligan.free", t.free, mulligan.free ?? 0, MOST.mulligans),
    { ...count("prizes", t.prizes, draw.prizes, MOST.cards, 10), unit: t.cards },
    {
      ...count("per_turn", t.perTurn, draw.per_turn ?? 1, MOST.perTurn),
      unit: t.cards,
      limits: [1, MOST.perTurn],
      range: [1, 5],
      write: (scenario, per_turn) => withTurn({ ...scenario, per_turn }, turnOf(scenario)),
    },
  ];
  return all.filter((knob) => !!knob);
}
