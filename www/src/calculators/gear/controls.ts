/** The controls, with their paths checked against a `gear` scenario. */

import { controlsOf } from "../../controls/typed";
import type { Gear, GearReport } from "../../generated/gear";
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
} = controlsOf<Gear, GearReport, Extra>();
