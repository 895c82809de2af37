import { useMemo, useRef } from "preact/hooks";
import { type SideReport, useReport } from "../../controls/editor";
import { useReleased } from "../../controls/sliding";
import type { Card, Deckbuilder, DeckbuilderReport } from "../../generated/deckbuilder";

type Side = SideReport<Deckbuilder, DeckbuilderReport>;

/** `cards` are those that the report's indices refer to. */
export type Advised = Omit<Side, "scenario"> & { cards: Card[] };

/** Drafts come without advice, so the last advice stays in view until the next is ready. */
export function useAdvice(question: Deckbuilder | undefined): Advised {
  const newest = useMemo(() => question, [JSON.stringify(question)]);
  // Advice costs many evaluations, so none is started in the middle of a drag.
  const asked = useReleased(newest);
  const side: Side = useReport(question && asked);
  const last = useRef<Side>();
  if (!question || side.error) last.current = undefined;
  else if (side.report?.detail.advice) last.current = side;
  const pending = side.pending || (!!question && asked !== newest);
  return { ...side, pending, report: last.current?.report, cards: last.current?.scenario?.cards ?? [] };
}
