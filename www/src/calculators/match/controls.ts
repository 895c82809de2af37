/** The controls, with their paths checked against a `match` scenario. */

import { controlsOf } from "../../controls/typed";
import type { Match, MatchReport } from "../../generated/match";

export const { Field, KnobField, ListEditor, NumberField, Segmented, Select, Toggle, useAt, useEditor, usePick } =
  controlsOf<Match, MatchReport>();
