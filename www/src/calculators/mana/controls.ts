/** The controls, with their paths checked against a `mana` scenario. */

import { controlsOf } from "../../controls/typed";
import type { Mana, ManaReport } from "../../generated/mana";

export const { Chips, KnobField, Select, TextField, Toggle, useAt, useEditor, usePick } = controlsOf<
  Mana,
  ManaReport,
  unknown,
  "basics"
>();
