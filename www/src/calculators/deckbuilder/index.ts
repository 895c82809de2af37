import type { Deckbuilder, DeckbuilderReport } from "../../generated/deckbuilder";
import type { Calculator } from "../calculator";
import { unported } from "../unported";
import { Controls } from "./Controls";
import { Details } from "./Details";
import { luck, method } from "./explain";
import { faults } from "./messages";
import { present } from "./present";
import { resetRules } from "./scenario";
import { facts, knobs } from "./settings";

export const deckbuilder: Calculator<Deckbuilder, DeckbuilderReport> = {
  id: "deckbuilder",
  ...unported(["deadline", "goal.hand.0.coins", "goal.points", "hand"], Controls, Details, facts),
  knobs,
  present,
  luck,
  method,
  faults,
  resetRules,
};
