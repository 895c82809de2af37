/** Event picks: take it or wait, and what the event pays. */

import type { JSX } from "preact";
import type { Picks, PicksReport } from "../../generated/picks";
import type { Calculator } from "../calculator";
import { unported } from "../unported";
import { Advisor } from "./Advisor";
import { Controls } from "./Controls";
import { Foresight } from "./Foresight";
import { resetRules } from "./fit";
import { facts, knobs } from "./knobs";
import { method } from "./method";
import { Orders } from "./Orders";
import { FewerRounds, Rerolls, Stock, Thresholds } from "./Policy";
import { luck, present } from "./present";
import { StopPoint, TokenUse } from "./Spending";
import { faults } from "./setting-messages";
import type { Extra, PicksAnswered } from "./types";

const CARDS = [StopPoint, TokenUse, Stock, Advisor, Foresight, Thresholds, Rerolls, FewerRounds, Orders];

function Details(answered: PicksAnswered): JSX.Element {
  return (
    <>
      {CARDS.map((Card, index) => (
        <Card key={index} {...answered} />
      ))}
    </>
  );
}

export const picks: Calculator<Picks, PicksReport, Extra> = {
  id: "picks",
  ...unported(["rerolls", "rounds", "picks"], Controls, Details, facts),
  knobs,
  present,
  luck,
  method,
  faults,
  resetRules,
};
