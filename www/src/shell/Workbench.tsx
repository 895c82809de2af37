/** One calculator: its answer, its controls and everything under them. */

import type { JSX } from "preact";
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
import { useShown } from "./shown";
import { calculatorOf, type PageState } from "./state";
import { useEditorFor } from "./useEditorFor";

interface WorkbenchProps {
  state: PageState;
  sharing: boolean;
  onSharing(sharing: boolean): void;
}

export function Workbench({ state, sharing, onSharing }: WorkbenchProps): JSX.Element {
  const { id, Controls, Details } = calculatorOf(state);
  const evaluation = useEvaluation(state, true);
  const { error, progress, behind = false } = evaluation;
  const shown = useShown(state, evaluation);
  const pinnedQuestion = state.pinned && id in state.pinned.scenario ? state.pinned : undefined;
  const pinnedEvaluation = useEvaluation(pinnedQuestion);
  const pinned = useShown(pinnedQuestion, pinnedEvaluation.error ? {} : pinnedEvaluation);
  const [editor, badText] = useEditorFor(state, shown?.report, error);
  if (error && stopsThePage(error)) return <Notice error={error} />;

  const outdated = error !== undefined || badText || behind;
  const busy = !error && (shown?.question.scenario !== state.scenario || shown.draft);
  const [mainCard, ...otherCards] = byCard(withPinned(shown?.charts ?? [], pinned));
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
            {pinned && <PinnedLine state={state} pinned={pinned} />}
          </AnswerCard>
          {mainCard && <ChartCard charts={mainCard} />}
        </div>
        <section class="card controls" aria-label={t.settings}>
          <PresetPicker state={state} />
          <Guard retry={state}>
            <Controls key={state.preset} />
          </Guard>
        </section>
        <div class="results">
          <Guard retry={shown}>
            {shown && <Tools state={state} shown={shown} />}
            {shown && pinnedQuestion && (
              <Compare state={state} now={shown} pinned={pinned} error={pinnedEvaluation.error} />
            )}
          </Guard>
          <Guard retry={shown}>{shown && Details && <Details {...shown.answered} />}</Guard>
          {otherCards.map((charts) => (
            <ChartCard key={charts[0]?.card ?? charts[0]?.id} charts={charts} />
          ))}
        </div>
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
