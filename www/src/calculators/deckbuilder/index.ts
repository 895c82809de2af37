import type { Deckbuilder, DeckbuilderReport } from "../../generated/deckbuilder";
import { words } from "../../text/language";
import type { Calculator } from "../calculator";
import { Controls } from "./Controls";
import { Details } from "./Details";
import { luck, method } from "./explain";
import { faults } from "./messages";
import { present } from "./present";
import { resetRules } from "./scenario";
import { facts, knobs } from "./settings";

const t = words({ name: ["Deck-builder", "牌库构筑"] });

export const deckbuilder: Calculator<Deckbuilder, DeckbuilderReport> = {
  id: "deckbuilder",
  name: () => t.name,
  Controls,
  Details,
  knobs,
  facts,
  present,
  luck,
  method,
  faults,
  resetRules,
};
