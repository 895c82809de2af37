import { useRef } from "preact/hooks";
import { type SideReport, useReport } from "../../controls/editor";
import type { Card, Deckbuilder, DeckbuilderReport } from "../../generated/deckbuilder";

type Side = SideReport<Deckbuilder, DeckbuilderReport>;

/** `cards` are those that the report's indices refer to. */
export type Advised = Omit<Side, "scenario"> & { cards: Card[] };

/** Drafts come without advice, so the last advice stays in view until the next is ready. */
export function useAdvice(question: Deckbuilder | undefined): Advised {
  const side: Side = useReport(question);
  const last = useRef<Side>();
  if (!question || side.error) last.current = undefined;
  else if (side.report?.detail.advice) last.current = side;
  return { ...side, report: last.current?.report, cards: last.current?.scenario?.cards ?? [] };
}
