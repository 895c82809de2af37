/** What is the player's own in a `pulls` scenario. */

import type { Pulls, Step } from "../../generated/pulls";
import type { Own } from "../calculator";
import { type PullsSetting, statesOf } from "./scenario";

/** A remembered plan may use a banner that the player added and the preset lacks. */
const withPlan = (scenario: Pulls, plan: Step[]): Pulls =>
  plan.every(({ banner }) => banner < scenario.banners.length) ? { ...scenario, plan } : scenario;

export function situation({ scenario, preset }: PullsSetting): Own<Pulls>[] {
  // Drops have no game to share a budget across, and their rate is the player's to give.
  const isDrop = preset?.extra?.drops === true;
  const standings = scenario.banners.flatMap((banner, index): Own<Pulls>[] => {
    const name = banner.name ?? index;
    return [
      { path: `banners.${index}.start.pity`, name: `${name}.pity` },
      // A state's number means something only among the same states.
      { path: `banners.${index}.start.state`, name: `${name}.state-of-${statesOf(banner).length}` },
      { path: `banners.${index}.start.pulls`, name: `${name}.pulls`, scope: "preset" },
    ];
  });
  return [
    { path: "budget", example: true, scope: isDrop ? "preset" : "calculator" },
    { path: "currency", clears: ["budget"] },
    { path: "confidence" },
    { path: "batch" },
    { path: "refund" },
    { path: "plan", name: "plan", scope: "question", read: ({ plan }) => plan, write: withPlan },
    ...standings,
    ...(isDrop ? [{ path: "banners.0.rate", scope: "question", example: true } as const] : []),
  ];
}
