/** Choosing a setting and a figure, for a sweep or a search. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Figure, Knob } from "../calculators/calculator";
import type { Shown } from "../calculators/shown";
import { type Option, Select } from "../controls/choices";
import { allFigures, figureAt } from "./comparison";
import { t } from "./messages";

export const knobOptions = (knobs: Knob[]): Option<string>[] => knobs.map(({ path, label }) => [path, label]);

/** The chosen figure, at first the headline, and the control that chooses it. */
export function useFigure(shown: Shown): [Figure, JSX.Element] {
  const [path, setPath] = useState("");
  const figure = figureAt(shown, path) ?? shown.headline;
  const options = allFigures(shown).map((each): Option<string> => [each.path, each.label]);
  return [
    figure,
    <Select key="figure" layout="cell" label={t.figure} options={options} value={figure.path} onChange={setPath} />,
  ];
}
