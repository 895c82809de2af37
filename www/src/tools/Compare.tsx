import type { JSX } from "preact";
import type { Figure } from "../calculators/calculator";
import { faultMessage } from "../calculators/faults";
import type { Shown } from "../calculators/shown";
import { Hint, Problem } from "../controls/Field";
import { figureText, marginOf } from "../controls/Figures";
import { Card } from "../controls/layout";
import { Table } from "../controls/Table";
import type { Refusal } from "../engine/engine";
import type { PageState } from "../model/state";
import { change } from "../model/store";
import { formatChange, markSampled } from "../text/format";
import { allFigures, differingSettings, figureAt } from "./comparison";
import { t } from "./messages";

export function togglePin({ pinned, ...question }: PageState): void {
  change(pinned ? question : { ...question, pinned: question });
}

function figureRow(figure: Figure, now: Shown, pinned: Shown): string[] {
  const other = figureAt(pinned, figure.path);
  const sampled = [now, pinned].some(({ report }) => marginOf(figure, report) !== undefined);
  const gap =
    figure.value !== undefined && other?.value !== undefined && formatChange(figure.value - other.value, figure.unit);
  // A label may hold a setting, such as the confidence; a pinned figure then says its own.
  const note = other && other.label !== figure.label ? ` (${other.label})` : "";
  return [
    figure.label,
    figureText(figure, now.report),
    other ? figureText(other, pinned.report) + note : "—",
    gap ? markSampled(gap, sampled) : "—",
  ];
}

/** One line under the headline. */
export function PinnedLine({ state, now, pinned }: { state: PageState; now: Shown; pinned: Shown }): JSX.Element {
  const [first, ...more] = differingSettings(now, pinned);
  return (
    <p class="hint">
      {t.pinnedAnswer(figureText(pinned.headline, pinned.report))}
      {first && t.pinnedWith(first[0], first[2], more.length > 0)} ·{" "}
      <button type="button" class="link" onClick={() => togglePin(state)}>
        {t.unpin}
      </button>
    </p>
  );
}

export function Compare({
  state,
  now,
  pinned,
  error,
}: {
  state: PageState;
  now: Shown;
  pinned?: Shown;
  error?: Refusal;
}): JSX.Element {
  const { pinned: other, ...question } = state;
  const settings = pinned ? differingSettings(now, pinned) : [];
  const swap = (
    <button type="button" onClick={() => other && change({ ...other, pinned: question })}>
      {t.swap}
    </button>
  );
  return (
    <Card title={t.comparison} aside={swap}>
      {error && <Problem>{faultMessage(error, now.calculator)}</Problem>}
      {pinned && settings.length === 0 && <Hint>{t.nothingDiffers}</Hint>}
      {pinned && settings.length > 0 && (
        <>
          <Table label={t.setting} head={[t.setting, t.now, t.pinned]} rows={settings} />
          <Table
            label={t.difference}
            head={[t.figure, t.now, t.pinned, t.difference]}
            rows={allFigures(now).map((figure) => figureRow(figure, now, pinned))}
          />
        </>
      )}
    </Card>
  );
}
