/** The controls, with their paths checked against a `picks` scenario. */

import { controlsOf } from "../../controls/typed";
import type { Picks, PicksReport } from "../../generated/picks";
import type { Extra } from "./scenario";

export const {
  Chips,
  Field,
  KnobField,
  ListEditor,
  NumberField,
  Select,
  TextField,
  Toggle,
  useAt,
  useEditor,
  usePick,
} = controlsOf<Picks, PicksReport, Extra>();
