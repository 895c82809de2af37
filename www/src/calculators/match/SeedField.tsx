import type { JSX } from "preact";
import { NumberField, useAt } from "./controls";
import { t } from "./messages";

/** A nested seed, which defaults to the scenario's. */
export function SeedField({ path }: { path: "population.seed" | "queue.seed" }): JSX.Element {
  return <NumberField path={path} label={t.seed} whole limits={[0, 2 ** 32 - 1]} fallback={useAt("seed") ?? 1} />;
}
