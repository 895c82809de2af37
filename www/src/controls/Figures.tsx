/** Figures with their units; a sampled one carries "≈" and its margin. */

import type { JSX } from "preact";
import type { Figure, Reported } from "../calculators/calculator";
import { own } from "../model/paths";
import { formatEstimate, formatMargin, unitName } from "../text/format";

type Unlabelled = Omit<Figure, "label">;

export const marginOf = ({ path }: Pick<Figure, "path">, report: Reported<unknown>): number | undefined =>
  own(report.margins, path)?.margin;

/** The figure's number, without its unit's name. */
export function figureNumber(figure: Unlabelled, report: Reported<unknown>): string {
  if (figure.value === undefined) return "—";
  const sampled = marginOf(figure, report) !== undefined;
  return formatEstimate(figure.value, figure.unit, sampled);
}

export const figureUnit = ({ value, unit }: Unlabelled): string => (value === undefined ? "" : unitName(value, unit));

export const figureText = (figure: Unlabelled, report: Reported<unknown>): string =>
  `${figureNumber(figure, report)} ${figureUnit(figure)}`.trimEnd();

export function marginText(figure: Unlabelled, report: Reported<unknown>): string {
  const margin = marginOf(figure, report);
  return margin === undefined ? "" : formatMargin(margin, figure.unit);
}

export function Figures({ figures, report }: { figures: Figure[]; report: Reported<unknown> }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map((figure, index) => (
        <div key={index}>
          <dt>{figure.label}</dt>
          <dd>
            {figureNumber(figure, report)} <small>{figureUnit(figure)}</small>
            {marginOf(figure, report) !== undefined && <small class="margin">{marginText(figure, report)}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
