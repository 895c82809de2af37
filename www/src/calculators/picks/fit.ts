/** Keeps the board and the chosen ranks valid while the rules change under them. */

import type { Now, Picks } from "../../generated/picks";
import { setAt } from "../../model/paths";
import { upTo } from "./terms";

export const MOST_ITEMS = 50;
export const MOST_REROLLS = 10;

/** The values that can show, ascending. */
export function faces({ values, weights }: Picks): number[] {
  return [...new Set(values.filter((_, index) => weights?.[index] !== 0))].sort((a, b) => a - b);
}

/** The moment nearest to `now` that the rules allow. Gaps are filled with a sample board. */
export function fitNow(scenario: Picks, now: Partial<Now> = {}): Now {
  const shown = faces(scenario);
  const face = (value: number | undefined, place: number): number =>
    value !== undefined && shown.includes(value)
      ? value
      : (shown[(place * place + 3 * place + 1 + (place >> 1)) % shown.length] ?? 0);
  const picked = Math.max(0, Math.min(now.picked ?? 0, scenario.picks - 1));
  const hasKnown = !!scenario.known_bonus && (picked === 0 || now.known !== undefined);
  const others = Math.min(scenario.items, MOST_ITEMS) - picked - Number(hasKnown);
  return {
    round: Math.min(now.round ?? 1, scenario.rounds),
    picked,
    rerolls: now.rerolls ?? scenario.rerolls ?? 0,
    board: upTo(others).map((place) => face(now.board?.[place - 1], place)),
    ...(hasKnown && { known: face(now.known, 0) }),
  };
}

export function fit(scenario: Picks): Picks {
  const ranks = scenario.ranks?.filter((rank) => rank <= scenario.items);
  const ranked = setAt(scenario, "ranks", ranks?.length ? ranks : undefined);
  return setAt(ranked, "now", scenario.now && fitNow(scenario, scenario.now));
}

export const setFitted = (scenario: Picks, path: string, value: unknown): Picks => fit(setAt(scenario, path, value));

const SITUATION = ["known_bonus", "rerolls", "target", "ranks", "now", "seed"] as const;
const EVENT_SITUATION = ["days", "points", "rerolls", "target", "confidence", "break_even", "history"] as const;

export function resetRules(scenario: Picks, preset: Picks): Picks {
  const { event } = scenario;
  let reset = SITUATION.reduce((kept, field) => setAt(kept, field, scenario[field]), preset);
  if (!event || !preset.event) return fit(setAt(reset, "event", event));
  for (const field of EVENT_SITUATION) reset = setAt(reset, `event.${field}`, event[field]);
  const tokens = event.tokens && preset.event.tokens && { ...event.tokens, cost: preset.event.tokens.cost };
  return fit(tokens ? setAt(reset, "event.tokens", tokens) : reset);
}
