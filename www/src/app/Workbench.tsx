/** One calculator: its answer, its controls and everything under them. */

import type { JSX } from "preact";
import { stopsThePage } from "../calculators/faults";
import { calculatorOf } from "../calculators/loaded";
import { type Shown, useShown } from "../calculators/shown";
import { byCard, ChartCard } from "../charts/ChartCard";
import { EditorContext } from "../controls/editor";
import { Memo } from "../controls/Memo";
import { useLater } from "../controls/sliding";
import { useEvaluation } from "../model/evaluation";
import type { PageState } from "../model/state";
import { language } from "../text/language";
import { Compare, PinnedLine } from "../tools/Compare";
import { withPinned } from "../tools/comparison";
import { ShareDialog } from "../tools/share/ShareDialog";
import { Tools } from "../tools/Tools";
import { AnswerCard } from "./AnswerCard";
import { Guard } from "./Guard";
import { t } from "./messages";
import { Notice } from "./Notice";
import { PresetPicker } from "./PresetPicker";
import { useEditorFor } from "./useEditorFor";

interface WorkbenchProps {
  state: PageState;
  sharing: boolean;
  onSharing(sharing: boolean): void;
}

/** The cards under the main chart. */
function LaterCards({ shown: newest, pinned }: { shown: Shown; pinned: Shown | undefined }): JSX.Element {
  const shown = useLater(newest);
  const Details = shown.calculator.sections(shown.answered)[0]?.Results;
  const cards = byCard(withPinned(shown.charts, pinned)).slice(1);
  return (
    <Memo on={[shown, pinned]}>
      <Guard retry={shown}>
        {Details && <Details {...shown.answered} />}
        {cards.map((charts) => (
          <ChartCard key={charts[0]?.card ?? charts[0]?.id} charts={charts} />
        ))}
      </Guard>
    </Memo>
  );
}

export function Workbench({ state, sharing, onSharing }: WorkbenchProps): JSX.Element {
  const { id, Inputs: Controls } = calculatorOf(state);
  const evaluation = useEvaluation(state, true);
  const { error, progress, behind = false } = evaluation;
  const shown = useShown(state, evaluation);
  const pinnedQuestion = state.pinned && id in state.pinned.scenario ? state.pinned : undefined;
  const pinnedEvaluation = useEvaluation(pinnedQuestion);
  const pinned = useShown(pinnedQuestion, pinnedEvaluation.error ? {} : pinnedEvaluation);
  const [editor, badText] = useEditorFor(state, useLater(shown?.report), error);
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
          <Memo on={[shown, pinned]}>
            <ChartCard charts={byCard(withPinned(shown?.charts ?? [], pinned))[0] ?? []} />
          </Memo>
        </div>
        <Memo on={[state, language()]}>
          <section class="card controls" aria-label={t.settings}>
            <PresetPicker state={state} />
            <Guard retry={state}>
              <Controls key={state.preset} />
            </Guard>
          </section>
        </Memo>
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
