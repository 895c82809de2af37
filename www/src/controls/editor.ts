/** How controls reach the scenario. */

import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Knob, Preset, Reported, Setting, View } from "../calculators/calculator";
import type { Refusal } from "../engine/engine";
import { useEvaluation } from "../model/evaluation";
import { setAt } from "../model/paths";

export interface Editor<S = unknown, R = unknown, Extra = unknown> extends Setting<S, Extra> {
  /** The calculator's id. */
  id: string;
  /** All its presets, in order. */
  presets: Preset<S, Extra>[];
  knobs: Knob<S>[];
  /** The last good report, which may be of an earlier scenario. */
  report: Reported<R> | undefined;
  /** The core's refusal in words, and the path of the `Field` that shows it. */
  fault: { message: string; field: string | undefined } | undefined;
  /** Writes at a dotted path below the calculator's key; `undefined` removes. */
  set(path: string, value: unknown): void;
  /** Quick changes under one `gesture` are one step for Back. */
  update(change: (scenario: S) => S, gesture?: string): void;
  /** Merges page-only settings into the link; `undefined` removes one. */
  setView(change: View): void;
  resetRules(scenario: S, preset: S, extra?: Extra): S;
  /** Greys the answer until the returned function is called. */
  reportBadText(): () => void;
}

export const EditorContext = createContext<Editor | undefined>(undefined);

export function useEditor<S = unknown, R = unknown, Extra = unknown>(): Editor<S, R, Extra> {
  const editor = useContext(EditorContext);
  if (!editor) throw new Error("A control is outside the page.");
  return editor as unknown as Editor<S, R, Extra>;
}

export function turnKnob<S>(knob: Knob<S>, scenario: S, value: number): S {
  return knob.write ? knob.write(scenario, value) : setAt(scenario, knob.path, value);
}

export interface SideReport<S, R> {
  /** The last report, and the scenario that it answers. */
  report?: Reported<R>;
  scenario?: S;
  /** The report is missing, a draft, or of an earlier scenario. */
  pending: boolean;
  progress?: number;
  error?: Refusal;
}

/** Evaluates another scenario of this calculator in the background; `undefined` asks nothing. */
export function useReport<S, R>(scenario: S | undefined): SideReport<S, R> {
  const { id } = useEditor();
  const question = useMemo(
    () => (scenario ? { scenario: { [id]: scenario } } : undefined),
    [id, JSON.stringify(scenario)],
  );
  const { answer, error, progress } = useEvaluation(question);
  return {
    report: answer?.report as Reported<R> | undefined,
    scenario: answer?.question.scenario[id] as S | undefined,
    pending: !!question && !error && (answer?.question !== question || answer.draft),
    progress,
    error,
  };
}
