import { type Editor, useEditor } from "../../controls/editor";
import type { Deckbuilder, DeckbuilderReport } from "../../generated/deckbuilder";
import type { Answered, Setting } from "../calculator";

export type DeckSetting = Setting<Deckbuilder>;
export type DeckAnswer = Answered<Deckbuilder, DeckbuilderReport>;

export const useDeck = (): Editor<Deckbuilder, DeckbuilderReport> => useEditor();
