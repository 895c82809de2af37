/** The controls, with their paths checked against a `reroll` scenario. */

import { controlsOf } from "../../controls/typed";
import type { Reroll, RerollReport } from "../../generated/reroll";
import type { Wording } from "./scenario";

export const { Chips, Field, KnobField, ListEditor, NumberField, Segmented, TextField, useAt, useEditor, usePick } =
  controlsOf<Reroll, RerollReport, Wording>();
