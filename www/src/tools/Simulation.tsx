/** The simulator's estimate and margin, closing in on the solver's figure. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Figure } from "../calculators/calculator";
import { faultMessage } from "../calculators/faults";
import type { Shown } from "../calculators/shown";
import { ChartCard } from "../charts/ChartCard";
import type { Chart, Series } from "../charts/chart";
import { Hint, Problem } from "../controls/Field";
import { figureText, marginOf, marginText } from "../controls/Figures";
import { Progress } from "../controls/layout";
import { Table } from "../controls/Table";
import { newSeed, type Refusal, type Report, start } from "../engine/engine";
import { getAt, own } from "../model/paths";
import { formatNumber, PLAIN } from "../text/format";
import { allFigures } from "./comparison";
import { t } from "./messages";

interface Run {
  reports: Report[];
  /** Set while it runs. */
  progress?: number;
  error?: Refusal;
  cancel?(): void;
}

interface Estimate {
  value: number;
  margin: number;
  runs: number;
}

function estimateOf({ path }: Figure, report: Report | undefined): Estimate | undefined {
  const [value, margin] = [getAt(report, path), own(report?.margins, path)];
  return typeof value === "number" && margin ? { value, ...margin } : undefined;
}

function funnel(figure: Figure, solved: number, sampledToo: boolean, estimates: Estimate[]): Chart {
  const line = (name: string, y: (estimate: Estimate) => number, reference = false): Series => ({
    name,
    reference,
    points: estimates.map((each) => [each.runs, y(each)]),
  });
  // The first, wildest estimates would flatten the rest.
  const later = estimates.slice(estimates.length >> 2);
  const reach = Math.max(...later.map(({ value, margin }) => Math.abs(value - solved) + margin)) * 1.1 || 0.01;
  const bounded = (value: number): number =>
    figure.unit.percent === "chance" ? Math.min(1, Math.max(0, value)) : value;
  return {
    id: "simulation",
    title: figure.label,
    x: { label: t.runs, unit: PLAIN, whole: true, min: 0 },
    y: {
      label: figure.label,
      unit: { ...figure.unit, digits: 2 },
      min: bounded(solved - reach),
      max: bounded(solved + reach),
    },
    series: [
      line(t.estimate, ({ value }) => value),
      line(sampledToo ? t.sampledFigure : t.exactFigure, () => solved),
      line(t.upper, ({ value, margin }) => bounded(value + margin), true),
      line(t.lower, ({ value, margin }) => bounded(value - margin), true),
    ],
    sampled: true,
  };
}

function useRun({ question: { scenario } }: Shown, seed: number | undefined): [Run, stop: () => void] {
  const [run, setRun] = useState<Run>({ reports: [] });
  useEffect(() => {
    if (seed === undefined) return;
    const add = (report: Report | undefined, rest: Partial<Run>): void =>
      setRun((last) => ({ ...last, ...rest, reports: report ? [...last.reports, report] : last.reports }));
    const cancel = start(
      scenario,
      { mode: "live", seed },
      {
        update: (progress, draft) => add(draft, { progress }),
        done: (reply) => add(reply.error ? undefined : reply.report, { progress: undefined, error: reply.error }),
      },
    );
    setRun({ reports: [], progress: 0, cancel });
    return cancel;
  }, [scenario, seed]);
  function stop(): void {
    run.cancel?.();
    setRun((last) => ({ reports: last.reports }));
  }
  return [run, stop];
}

export function Simulation({ shown }: { shown: Shown }): JSX.Element {
  const [seed, setSeed] = useState<number>();
  useEffect(() => void newSeed().then(setSeed), []);
  const [{ reports, progress, error }, stop] = useRun(shown, seed);
  const last = reports[reports.length - 1];
  const checked = allFigures(shown).flatMap((figure) => {
    const estimate = estimateOf(figure, last);
    return estimate && figure.value !== undefined ? { figure, solved: figure.value, estimate } : [];
  });
  const [main] = checked;
  const ownMargin = main && marginOf(main.figure, shown.report);
  const agrees =
    main && Math.abs(main.estimate.value - main.solved) <= Math.hypot(main.estimate.margin, ownMargin ?? 0) + 1e-9;
  return (
    <>
      {error && <Problem>{faultMessage(error, shown.calculator)}</Problem>}
      {main && last && seed !== undefined && (
        <>
          <Table
            label={t.simulate}
            head={[t.figure, t.workedOut, t.estimate]}
            rows={checked.map(({ figure, estimate }) => [
              figure.label,
              figureText(figure, shown.report),
              `${figureText({ ...figure, value: estimate.value }, last)} ${marginText(figure, last)}`,
            ])}
          />
          <ChartCard
            height={220}
            charts={[
              funnel(
                main.figure,
                main.solved,
                ownMargin !== undefined,
                reports.flatMap((report) => estimateOf(main.figure, report) ?? []),
              ),
            ]}
          />
          <Hint>{t.seed(seed, formatNumber(main.estimate.runs, 0))}</Hint>
        </>
      )}
      <Progress value={progress} />
      <p class="finding" role="status">
        {main && progress === undefined && (agrees ? t.agrees : t.strays)}
      </p>
      <div class="actions">
        <button type="button" disabled={progress === undefined} onClick={stop}>
          {t.stop}
        </button>
        <button type="button" onClick={() => newSeed().then(setSeed)}>
          {t.newSeed}
        </button>
      </div>
    </>
  );
}
