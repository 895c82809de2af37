/** The calculators. Each one's code is loaded when it is first shown. */

import { words } from "../text/language";
import type { Calculator } from "./calculator";

/** By scenario key, in the order of the navigation. */
export const calculatorNames = words({
  pulls: ["Pulls", "抽卡"],
  reroll: ["Reroll", "洗练"],
  draw: ["Draw odds", "起手"],
  deckbuilder: ["Deck-builder", "DBG"],
  picks: ["Event picks", "活动"],
  match: ["Matchmaking", "匹配"],
});

export type CalculatorId = keyof typeof calculatorNames;

export const CALCULATOR_IDS = Object.keys(calculatorNames) as CalculatorId[];

const IMPORTS: Record<CalculatorId, () => Promise<unknown>> = {
  pulls: async () => (await import("./pulls")).pulls,
  reroll: async () => (await import("./reroll")).reroll,
  draw: async () => (await import("./draw")).draw,
  deckbuilder: async () => (await import("./deckbuilder")).deckbuilder,
  picks: async () => (await import("./picks")).picks,
  match: async () => (await import("./match")).match,
};

export const loadedCalculators = new Map<CalculatorId, Calculator>();

export async function loadCalculator(id: CalculatorId): Promise<void> {
  loadedCalculators.set(id, (await IMPORTS[id]()) as Calculator);
}
