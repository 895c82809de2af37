/** One calculator: its answer, its controls and everything under them. */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { byCard, ChartCard } from "../charts/ChartCard";
import { EditorContext } from "../controls/editor";
import { useEvaluation } from "../engine/useEvaluation";
import { Compare, PinnedLine } from "../explore/Compare";
import { withPinned } from "../explore/comparison";
import { Tools } from "../explore/Tools";
import { ShareDialog } from "../share/ShareDialog";
import { AnswerCard } from "./AnswerCard";
import { stopsThePage } from "./faults";
import { Guard } from "./Guard";
import { t } from "./messages";
import { Notice } from "./Notice";
import { PresetPicker } from "./PresetPicker";
import { type Shown, useShown } from "./shown";
import { calculatorOf, type PageState } from "./state";
import { useEditorFor } from "./useEditorFor";

interface WorkbenchProps {
  state: PageState;
  sharing: boolean;
  onSharing(sharing: boolean): void;
}

/** The cards under the main chart. They follow the answer a task later, so that a drag makes no long task. */
function LaterCards({ shown: newest, pinned }: { shown: Shown; pinned: Shown | undefined }): JSX.Element {
  const [shown, setShown] = useState(newest);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setShown(newest));
    return () => clearTimeout(timer);
  }, [newest]);
  return useMemo(() => {
    const { Details } = shown.calculator;
    const cards = byCard(withPinned(shown.charts, pinned)).slice(1);
    return (
      <Guard retry={shown}>
        {Details && <Details {...shown.answered} />}
        {cards.map((charts) => (
          <ChartCard key={charts[0]?.card ?? charts[0]?.id} charts={charts} />
        ))}
      </Guard>
    );
  }, [shown, pinned]);
}

export function Workbench({ state, sharing, onSharing }: WorkbenchProps): JSX.Element {
  const { id, Controls } = calculatorOf(state);
  const evaluation = useEvaluation(state, true);
  const { error, progress, behind = false } = evaluation;
  const shown = useShown(state, evaluation);
  const pinnedQuestion = state.pinned && id in state.pinned.scenario ? state.pinned : undefined;
  const pinnedEvaluation = useEvaluation(pinnedQuestion);
  const pinned = useShown(pinnedQuestion, pinnedEvaluation.error ? {} : pinnedEvaluation);
  const [editor, badText] = useEditorFor(state, shown?.report, error);
  // The same element again is not drawn again, which spares the chart when only a control moved.
  const mainChart = useMemo(
    () => <ChartCard charts={byCard(withPinned(shown?.charts ?? [], pinned))[0] ?? []} />,
    [shown, pinned],
  );
  if (error && stopsThePage(error)) return <Notice error={error} />;

  const outdated = error !== undefined || badText || behind;
  const busy = !error && (shown?.question.scenario !== state.scenario || shown.draft);
  return (
    <EditorContext.Provider value={editor}>
      <main class={outdated ? "workbench outdated" : "workbench"}>
        <div class="lead">
          <AnswerCard
            shown={shown}
            outdated={outdated}
            badText={badText}
            busy={busy}
            progress={progress}
            onShare={() => onSharing(true)}
          >
            {shown && pinned && <PinnedLine state={state} now={shown} pinned={pinned} />}
          </AnswerCard>
          {mainChart}
        </div>
        <section class="card controls" aria-label={t.settings}>
          <PresetPicker state={state} />
          <Guard retry={state}>
            <Controls key={state.preset} />
          </Guard>
        </section>
        {shown && (
          <div class="results">
            <Guard retry={shown}>
              <Tools state={state} shown={shown} />
              {pinnedQuestion && <Compare state={state} now={shown} pinned={pinned} error={pinnedEvaluation.error} />}
            </Guard>
            <LaterCards shown={shown} pinned={pinned} />
          </div>
        )}
      </main>
      {sharing && (
        <ShareDialog
          state={state}
          shown={error || busy ? undefined : shown}
          pinned={pinned}
          onClose={() => onSharing(false)}
        />
      )}
    </EditorContext.Provider>
  );
}
