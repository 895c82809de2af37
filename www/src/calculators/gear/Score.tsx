/** Choosing how a piece is scored, and what it has to reach. */

import type { JSX } from "preact";
import { showSection } from "../../controls/Drawer";
import type { Gear } from "../../generated/gear";
import { setAt } from "../../model/paths";
import { capitalised } from "../../text/format";
import { words } from "../../text/language";
import { Select, useAt, useEditor, usePick } from "./controls";
import type { Points } from "./scenario";
import { type Scoring, scoringName, scoringOf, startOf } from "./scoring";

export const scoreWords = words({
  scoring: ["Scored by", "评分方式"],
  goal: ["Goal", "目标"],
  toBeat: ["To beat", "要超过"],
  beatMine: ["Beat mine", "超过我的"],
  mine: ["Mine", "我的"],
  aScore: ["A score", "指定分数"],
});
const t = scoreWords;

/** Writes weights, and shelves them so that one tap brings them back in any of the game's questions. */
export function useWeights(): (points: Points) => void {
  const editor = useEditor();
  return (points) => {
    editor.update((scenario) => ({ ...scenario, score: points }), "score");
    editor.keep(`points.${scoringOf(editor)}`, points);
  };
}

export function ScoringSelect(): JSX.Element {
  const editor = useEditor();
  const scoring = usePick(scoringOf);
  const scorings: Scoring[] = [...(editor.preset?.extra?.scores?.keys() ?? []), "useful", "own"];

  // A goal of 30 crit value means nothing in rolls, so each scoring has its own.
  function choose(next: Scoring): void {
    const { score, goal } = editor.scenario;
    editor.keep(`points.${scoring}`, score);
    if (goal.score !== undefined) editor.keep(`goal.${scoring}`, goal.score);
    const start = startOf(editor, next);
    const points = editor.kept<Points>(`points.${next}`) ?? start.points;
    const bar = goal.score === undefined ? undefined : (editor.kept<number>(`goal.${next}`) ?? start.goal);
    editor.update((scenario) => setAt({ ...scenario, score: points }, "goal.score", bar));
    if (next === "own") showSection("score");
  }

  const options = scorings.map((each) => [each, capitalised(scoringName(editor, each))] as const);
  return <Select path="score" label={t.scoring} options={options} value={scoring} onChange={choose} />;
}

export function GoalSelect(): JSX.Element {
  const editor = useEditor();
  const beatsMine = useAt("goal.mine") === true;

  function toMine(scenario: Gear): Gear {
    return { ...scenario, mine: scenario.mine ?? [], goal: { ...scenario.goal, mine: true } };
  }

  function toScore(scenario: Gear): Gear {
    const { mine: _, ...goal } = scenario.goal;
    const score = goal.score ?? (startOf(editor, scoringOf(editor)).goal || Math.ceil(editor.report?.mine_score ?? 0));
    return { ...scenario, goal: { ...goal, score } };
  }

  function choose(mine: boolean): void {
    editor.update(mine ? toMine : toScore);
    // The first screen has the piece in hand, so the player's own is asked for below it.
    if (mine && editor.scenario.piece && editor.scenario.mine?.length === 0) showSection("mine");
  }

  const options = [
    [true, t.mine],
    [false, t.aScore],
  ] as const;
  return <Select path="goal" label={t.toBeat} options={options} value={beatsMine} onChange={choose} />;
}
