/** The big number in its sentence. Once scrolled out of view, it stays pinned to the top. */

import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { answerSentence, type Shown } from "../calculators/shown";
import { Sparkline } from "../charts/Sparkline";
import { useEditor } from "../controls/editor";
import { Hint } from "../controls/Field";
import { Figures, figureNumber, figureUnit, marginOf, marginText } from "../controls/Figures";
import { Progress } from "../controls/layout";
import { Memo } from "../controls/Memo";
import { Panel } from "../controls/Panel";
import { own } from "../model/paths";
import { formatNumber } from "../text/format";
import { t } from "./messages";

interface AnswerProps {
  shown: Shown | undefined;
  /** The answer is not that of the settings on screen. */
  outdated: boolean;
  badText: boolean;
  busy: boolean;
  progress: number | undefined;
  onShare(): void;
  children?: ComponentChildren;
}

/** The height that the slot must hold while its content is pinned; undefined while in view. */
function usePinning(slot: RefObject<HTMLElement>): number | undefined {
  const [height, setHeight] = useState<number>();
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { intersectionRatio, boundingClientRect: box } of entries) {
          setHeight(intersectionRatio < 0.75 && box.top < 0 ? box.height : undefined);
        }
      },
      { threshold: [0, 0.75] },
    );
    if (slot.current) observer.observe(slot.current);
    return () => observer.disconnect();
  }, []);
  return height;
}

/** Says the answer once it has settled, not at every step of a drag. */
function Announcer({ text }: { text: string }): JSX.Element {
  const [said, setSaid] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSaid(text), 500);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <p id="announcer" class="unseen" role="status">
      {said}
    </p>
  );
}

function status({ shown, outdated, progress }: AnswerProps): [kind: string, text: string] {
  if (!shown || (outdated && progress !== undefined)) return ["rough", t.working];
  if (outdated) return ["rough", t.outdated];
  if (marginOf(shown.headline, shown.report) !== undefined) return ["rough", shown.draft ? t.refining : t.simulated];
  if (shown.draft) return ["rough", t.working];
  return ["exact", shown.report.method === "exact" ? t.exact : t.partlySimulated];
}

function showFault(): void {
  const field = document.querySelector(".workbench .problem")?.parentElement;
  field?.scrollIntoView({ block: "center" });
  field?.querySelector<HTMLElement>("input, select")?.focus({ preventScroll: true });
}

export function AnswerCard(props: AnswerProps): JSX.Element {
  const { shown, outdated, badText } = props;
  const { fault } = useEditor();
  const slot = useRef<HTMLDivElement>(null);
  const pinnedHeight = usePinning(slot);
  const pinned = pinnedHeight !== undefined;
  const [kind, badge] = status(props);
  const runs = shown && !shown.draft ? own(shown.report.margins, shown.headline.path)?.runs : undefined;
  const margin = shown && marginText(shown.headline, shown.report);
  const problem = fault?.message ?? (badText && t.badText);
  const unplaced = fault !== undefined && fault.field === undefined;
  return (
    <section class="card answer" aria-busy={props.busy}>
      <div ref={slot} style={{ height: pinnedHeight }}>
        <div class={pinned ? "headline pinned" : "headline"}>
          <p class="big">
            <span id="answer">{shown ? figureNumber(shown.headline, shown.report) : fault ? "—" : "…"}</span>
            <small> {shown && figureUnit(shown.headline)}</small>
          </p>
          <h1>{shown?.headline.sentence ?? "Oddsmith"}</h1>
          {(shown || !fault) && <span class={`badge ${kind}`}>{badge}</span>}
          <Memo on={[pinned, shown]}>{pinned && shown?.charts[0] && <Sparkline chart={shown.charts[0]} />}</Memo>
          {pinned && (
            <button type="button" class="primary" onClick={props.onShare}>
              {t.share}
            </button>
          )}
          <Progress value={props.progress} />
        </div>
      </div>
      <Hint>{margin && (runs === undefined ? margin : t.margin(margin, formatNumber(runs, 0)))}</Hint>
      {props.children}
      {shown && (
        <Panel>
          <Memo on={[shown]}>
            <Figures figures={shown.figures} report={shown.report} />
          </Memo>
        </Panel>
      )}
      {problem && (
        <p class="refusal" role={unplaced ? "alert" : undefined}>
          {problem}{" "}
          {!unplaced && (
            <button type="button" class="link" onClick={showFault}>
              {t.showField}
            </button>
          )}
        </p>
      )}
      <Announcer text={shown && !outdated && !shown.draft ? answerSentence(shown) : ""} />
    </section>
  );
}
