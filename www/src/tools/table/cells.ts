/** The question that each cell of a table asks. */

import { knobText } from "../../model/knob";
import type { Question } from "../../model/state";
import type { Heading, Recipe, Variant } from "../../model/tables";
import { formatSetting } from "../../text/format";
import { changed, knobAt, questionIn, turned } from "../probe";
import { worded } from "./recipe";

/** A row or a column that a heading gives. */
export interface Line {
  name: string;
  /** The setting's value, unless the line is a variant. */
  value?: number;
  read?: Variant["read"];
  /** The setting has this value on screen. */
  own: boolean;
}

export interface Axis {
  label: string;
  lines: Line[];
}

export interface Layout {
  rows: Axis;
  columns?: Axis;
  /** By row and then by column. Undefined where the row leaves the column's setting no meaning. */
  questions: (Question | undefined)[][];
}

/** Undefined if the question has no such setting. */
function axisOf({ setting, label, values }: Heading, question: Question): Axis | undefined {
  const knob = knobAt(question, setting);
  if (!knob && setting !== undefined) return undefined;
  const lines = values.map((value): Line => {
    if (typeof value !== "number") return { name: worded(value.name), read: value.read, own: false };
    return { name: knob?.name?.(value) ?? formatSetting(value, knob?.unit ?? {}), value, own: value === knob?.value };
  });
  return { label: label === undefined ? (knob?.label ?? "") : worded(label), lines };
}

function questionsAlong({ setting, values }: Heading, question: Question | undefined): (Question | undefined)[] {
  try {
    const knob = question && setting !== undefined ? knobAt(question, setting) : undefined;
    return values.map((value) => {
      if (typeof value !== "number") return question && changed(question, value.set);
      const fits = knob && value >= knob.limits[0] && value <= knob.limits[1];
      return question && fits ? turned(question, knob, value) : undefined;
    });
  } catch {
    // A link's variant may leave a scenario of the wrong shape, which a calculator need not cope with.
    return values.map(() => undefined);
  }
}

/** Undefined if the recipe names a setting that this question lacks. */
export function layOutTable(recipe: Recipe, holder: Question): Layout | undefined {
  const question = questionIn(holder);
  const rows = axisOf(recipe.rows, question);
  const columns = recipe.columns && axisOf(recipe.columns, question);
  if (!rows || (recipe.columns && !columns)) return undefined;
  // A column with a unit says so itself, since the corner names only the rows' setting.
  const knob = knobAt(question, recipe.columns?.setting);
  for (const line of columns?.lines ?? []) if (knob && line.value !== undefined) line.name = knobText(knob, line.value);
  const questions = questionsAlong(recipe.rows, question).map((row) =>
    recipe.columns ? questionsAlong(recipe.columns, row) : [row],
  );
  return { rows, columns, questions };
}
