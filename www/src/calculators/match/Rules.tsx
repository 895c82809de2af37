/** The ladder's rules beyond the first screen. */

import type { JSX } from "preact";
import { Fold } from "../../controls/layout";
import { words } from "../../text/language";
import { KnobField, Segmented, useAt, usePick } from "./controls";
import { choices, optionsOf, t } from "./messages";
import { QueueControls } from "./QueueControls";

const c = words({
  thresholds: ["What counts as fair", "怎样算公平"],
  pairingHints: [
    {
      window: "Anyone within the window is an equally likely opponent.",
      offset: "Shift the player’s rating at random within the window, and take the next player up from there.",
    },
    {
      window: "范围内的每个人成为对手的机会相同。",
      offset: "把玩家的分数在范围内随机偏移，再取不低于该分数的第一个人。",
    },
  ],
});

function Pairing(): JSX.Element | null {
  const pairing = useAt("pairing") ?? "window";
  // A bell curve has no single players for an offset to land on.
  if (useAt("population.model") === "normal" && pairing === "window") return null;
  return (
    <Segmented
      path="pairing"
      label={t.pairing}
      options={optionsOf(choices.pairing)}
      fallback="window"
      hint={`${c.pairingHints[pairing]} ${pairing === "offset" ? t.offsetNote : ""}`}
    />
  );
}

export function Rules(): JSX.Element {
  const hasQueue = usePick(({ scenario }) => scenario.queue !== undefined);
  return (
    <>
      {hasQueue && <QueueControls />}
      <Pairing />
      <Fold title={c.thresholds}>
        {hasQueue && <KnobField path="fair_gap" />}
        <KnobField path="blowout_gap" />
      </Fold>
    </>
  );
}
