/** The controls, with their paths checked against an `upgrade` scenario. */

import { controlsOf } from "../../controls/typed";
import type { Upgrade, UpgradeReport } from "../../generated/upgrade";
import type { Extra } from "./scenario";

export const { Field, KnobField, ListEditor, NumberField, Select, TextField, Toggle, useAt, useEditor, usePick } =
  controlsOf<Upgrade, UpgradeReport, Extra>();
