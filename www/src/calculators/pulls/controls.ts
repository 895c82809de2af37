/** The controls, with their paths checked against a `pulls` scenario. */

import { controlsOf } from "../../controls/typed";
import type { Pulls, PullsReport } from "../../generated/pulls";
import type { Extra } from "./scenario";

export const {
  DateField,
  Field,
  KnobField,
  ListEditor,
  NumberField,
  Segmented,
  Select,
  TextField,
  Toggle,
  useAt,
  useEditor,
  usePick,
} = controlsOf<Pulls, PullsReport, Extra>();
