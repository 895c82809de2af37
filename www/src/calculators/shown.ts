/** An answer, ready to draw, compare or share. */

import { useMemo } from "preact/hooks";
import { figureText } from "../controls/Figures";
import type { Report } from "../engine/engine";
import type { Evaluation } from "../model/evaluation";
import type { Question } from "../model/state";
import { language } from "../text/language";
import type { Answered, Calculator, Presentation } from "./calculator";
import { calculatorOf, settingOf } from "./loaded";

export interface Shown extends Presentation {
  calculator: Calculator;
  question: Question;
  report: Report;
  answered: Answered<unknown, unknown>;
  draft: boolean;
}

export function present(question: Question, report: Report, draft = false): Shown {
  const calculator = calculatorOf(question);
  const answered = { ...settingOf(question), report };
  return { ...calculator.present(answered), calculator, question, report, answered, draft };
}

/** The last answer, worded for the newest view if that still asks the same scenario. */
export function useShown(newest: Question | undefined, { answer }: Evaluation<Question>): Shown | undefined {
  const question = answer && newest?.scenario === answer.question.scenario ? newest : answer?.question;
  return useMemo(
    () => answer && question && present(question, answer.report, answer.draft),
    [answer, question?.view, question?.preset, language()],
  );
}

/** English reads on from the number; Chinese leads up to it. */
export function answerSentence({ headline, report }: Shown): string {
  const number = figureText(headline, report);
  return language() === "zh" ? `${headline.sentence}：${number}` : `${number} ${headline.sentence}`;
}
