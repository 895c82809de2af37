/** A scenario and its report, with what is needed to word them. */

import type { Reported } from "../engine/engine";
import type { Unit } from "../text/format";
import type { Preset, View } from "./preset";

export interface Setting<S, Extra = unknown> {
  scenario: S;
  preset: Preset<S, Extra> | undefined;
  view: View;
  /** The game's short name in the reader's language, with its edition; empty if there is no game. */
  game: string;
  /** A name from the scenario in the reader's language, or as typed if the preset lacks it. */
  label(name: string): string;
}

export type { Reported };

export interface Answered<S, R, Extra = unknown> extends Setting<S, Extra> {
  report: Reported<R>;
}

export interface Figure {
  /** Its dotted path in the report, which finds its margin and pairs it up across scenarios. */
  path: string;
  label: string;
  /** Undefined shows a dash. */
  value: number | undefined;
  unit: Unit;
}
