/** One calculator: its answer, its controls and everything under them. */

import type { JSX } from "preact";
import { byCard, ChartCard } from "../charts/ChartCard";
import { EditorContext } from "../controls/editor";
import { useEvaluation } from "../engine/useEvaluation";
import { AnswerCard } from "./AnswerCard";
import { stopsThePage } from "./faults";
import { Guard } from "./Guard";
import { t } from "./messages";
import { Notice } from "./Notice";
import { PresetPicker } from "./PresetPicker";
import { useShown } from "./shown";
import { calculatorOf, type PageState } from "./state";
import { useEditorFor } from "./useEditorFor";

export function Workbench({ state, onShare }: { state: PageState; onShare(): void }): JSX.Element {
  const { Controls, Details } = calculatorOf(state);
  const evaluation = useEvaluation(state, true);
  const { error, progress, behind = false } = evaluation;
  const shown = useShown(state, evaluation);
  const [editor, badText] = useEditorFor(state, shown?.report, error);
  if (error && stopsThePage(error)) return <Notice error={error} />;

  const outdated = error !== undefined || badText || behind;
  const busy = !error && (shown?.question.scenario !== state.scenario || shown.draft);
  const [mainCard, ...otherCards] = byCard(shown?.charts ?? []);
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
            onShare={onShare}
          />
          {mainCard && <ChartCard charts={mainCard} />}
        </div>
        <section class="card controls" aria-label={t.settings}>
          <PresetPicker state={state} />
          <Guard retry={state}>
            <Controls key={state.preset} />
          </Guard>
        </section>
        <div class="results">
          <Guard retry={shown}>{shown && Details && <Details {...shown.answered} />}</Guard>
          {otherCards.map((charts) => (
            <ChartCard key={charts[0]?.card ?? charts[0]?.id} charts={charts} />
          ))}
        </div>
      </main>
    </EditorContext.Provider>
  );
}
