import type { Deckbuilder, DeckbuilderReport } from "../../generated/deckbuilder";
import type { Calculator } from "../calculator";
import { Controls } from "./Controls";
import { Details } from "./Details";
import { luck, method } from "./explain";
import { faults } from "./messages";
import { present } from "./present";
import { resetRules } from "./scenario";
import { facts, knobs } from "./settings";

export const deckbuilder: Calculator<Deckbuilder, DeckbuilderReport> = {
  id: "deckbuilder",
  Inputs: Controls,
  sections: () => [{ id: "details", title: "", Results: Details }],
  situation: () => [],
  knobs,
  facts,
  present,
  luck,
  method,
  faults,
  resetRules,
};
