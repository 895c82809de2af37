import { useEditor } from "../../controls/editor";
import type { Picks, PicksReport } from "../../generated/picks";
import type { Localised } from "../../text/language";
import type { Answered, Setting } from "../calculator";

/** The things that each game has its own word for. */
export type Noun = "item" | "items" | "reroll" | "rerolls" | "known" | "currency" | "coin" | "day";

export interface Extra {
  words?: Partial<Record<Noun, Localised>>;
  /** What the known item pays in this game, on days when the player knows it. */
  knownBonus?: number;
}

export type PicksSetting = Setting<Picks, Extra>;
export type PicksAnswered = Answered<Picks, PicksReport, Extra>;

export const usePicks = () => useEditor<Picks, PicksReport, Extra>();
