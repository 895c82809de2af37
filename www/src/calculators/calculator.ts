/** What a calculator gives the shell. Compare, sweep, share and export read nothing else. */

import type { ComponentType } from "preact";
import type { Chart } from "../charts/chart";
import type { Margin } from "../generated/core";
import type { Unit } from "../text/format";
import type { Localised } from "../text/language";

/** One file of `www/presets/<calculator>/`. It supplies words and defaults; a link never needs it. */
export interface Preset<S = unknown, Extra = unknown> {
  /** The file's name, which no other calculator's preset has. */
  id: string;
  /** Position in the picker; the lowest is the calculator's opening view. */
  order: number;
  game: Localised;
  title: Localised;
  /** In the file this is a whole scenario, `{"pulls": {…}}`; calculators get the inner object. */
  scenario: S;
  /** Page-only settings to start with. */
  view?: View;
  /** Display names for the names in the scenario. */
  labels?: Record<string, Localised>;
  /** Which figures the publisher states and which players estimate. */
  basis: Localised;
  sources: { title: Localised; url?: string }[];
  /** The date of the rules, as `2026-01`. */
  date: string;
  /** Where a well-known guide gives another figure, and why. */
  notes?: Localised[];
  /** Whatever else this calculator reads from its presets. */
  extra?: Extra;
}

/** Page-only settings that a link carries. They come from outside: check a value's type before use. */
export type View = Record<string, unknown>;

/** A scenario with what is needed to word it. */
export interface Setting<S, Extra = unknown> {
  scenario: S;
  preset: Preset<S, Extra> | undefined;
  view: View;
  /** A name from the scenario in the reader's language, or as typed if the preset lacks it. */
  label(name: string): string;
}

export type Reported<R> = R & { method: "exact" | "simulated"; margins?: Record<string, Margin> };

export interface Answered<S, R, Extra = unknown> extends Setting<S, Extra> {
  report: Reported<R>;
}

/** What a number box accepts. */
export interface Quantity {
  label: string;
  unit: Unit;
  /** The least and most that the box takes. */
  limits: readonly [number, number];
  whole?: boolean;
}

/** A numeric setting: it has a slider, and can be swept, solved for and compared. */
export interface Knob<S = unknown> extends Quantity {
  /** Dotted, below the calculator's key: `banners.0.rate`. */
  path: string;
  /** Undefined while an optional setting is off. */
  value: number | undefined;
  /** The span of the slider and of a sweep; the box takes anything within `limits`. */
  range: readonly [number, number];
  /** Defaults to 1 if whole, else to about a hundredth of the range. */
  step?: number;
  /** For a range over several powers of ten. */
  log?: boolean;
  /** Worth listing in a shared picture. */
  key?: boolean;
  /** Sets the value where that is more than writing it at `path`, as when shares must sum to 1. */
  write?(scenario: S, value: number): S;
}

/** A setting that is not a number, in words: the goal, the strategy, the deck. */
export interface Fact {
  label: string;
  text: string;
}

export interface Figure {
  /** Its dotted path in the report, which finds its margin and pairs it up across scenarios. */
  path: string;
  label: string;
  /** Undefined shows a dash. */
  value: number | undefined;
  unit: Unit;
}

export interface Presentation {
  /** The big number. `sentence` reads on from it, and names the game and the goal. */
  headline: Figure & { sentence: string };
  /** Four to eight figures under the headline. */
  figures: Figure[];
  /** The first is the main one, which the picture and the pinned bar draw. */
  charts: Chart[];
}

/** "How lucky was I?": the core answers a changed scenario, so the page computes no chance. */
export interface Luck<S, R> {
  inputs: (Quantity & { initial: number })[];
  ask(values: number[]): S;
  /** A sentence that cannot be read backwards. */
  tell(values: number[], report: Reported<R>): string;
}

/** A message for each refusal code, given the refusal's details. */
export type FaultMessages<F extends { code: string }> = {
  [Code in F["code"]]: (fault: F & { code: Code }) => string;
};

export interface Calculator<S = unknown, R = unknown, Extra = unknown> {
  /** The scenario's key. */
  id: string;
  /** Reads and changes the scenario through `useEditor`. It may be one that the core refuses. */
  Controls: ComponentType;
  /** Cards under the charts: advice, tables, the working. May also use `useEditor`. */
  Details?: ComponentType<Answered<S, R, Extra>>;
  /** Like `Controls`, must cope with any scenario of the right shape. */
  knobs(setting: Setting<S, Extra>): Knob<S>[];
  facts(setting: Setting<S, Extra>): Fact[];
  /** Also gets drafts and brief reports, which may lack the optional parts of `detail`. */
  present(answered: Answered<S, R, Extra>): Presentation;
  luck(answered: Answered<S, R, Extra>): Luck<S, R>;
  /** The method and its assumptions, in a few plain lines. */
  method(answered: Answered<S, R, Extra>): string[];
  /** Messages for this calculator's own refusal codes. */
  faults: object;
  /** The preset's rules with the player's own situation kept: what "Reset rules" gives. */
  resetRules(scenario: S, preset: S, extra?: Extra): S;
}
