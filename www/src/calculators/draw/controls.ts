/** The controls, with their paths checked against a `draw` scenario. */

import { controlsOf } from "../../controls/typed";
import type { Draw, DrawReport } from "../../generated/draw";
import type { Extra } from "./scenario";

export const { Field, KnobField, NumberField, Segmented, Select, Toggle, useAt, useEditor, usePick } = controlsOf<
  Draw,
  DrawReport,
  Extra,
  "size" | "copies"
>();
