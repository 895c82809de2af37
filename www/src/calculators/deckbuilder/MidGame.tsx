/** Where the cards lie in a game under way. */

import type { JSX } from "preact";
import { Fold } from "../../controls/layout";
import { LIMITS } from "../../generated/deckbuilder";
import { formatValue } from "../../text/format";
import { words } from "../../text/language";
import { Field, KnobField, NumberField, Toggle, useEditor, usePick } from "./controls";
import { t as shared, units } from "./messages";
import { copiesIn, withCopiesIn } from "./scenario";

const t = words({
  pileHint: [
    "Enter this turn’s hand to compare purchases. All other cards are in the draw pile, which fills a short hand.",
    "填入本回合手牌即可比较买哪张。其余的牌都在牌库里，手牌不足时从牌库补齐。",
  ],
});

function Pile({ place }: { place: "hand" | "discard" }): JSX.Element {
  const { update } = useEditor();
  const owned = usePick(({ scenario, label }) =>
    scenario.cards.flatMap(({ name, count }) => {
      const copies = copiesIn(scenario, place, name);
      return count > 0 || copies > 0 ? { name, text: label(name), copies } : [];
    }),
  );
  const size = owned.reduce((sum, { copies }) => sum + copies, 0);
  return (
    <Fold
      title={place === "hand" ? shared.inHand : shared.discard}
      summary={formatValue(size, units.cards)}
      open={size > 0}
    >
      <Field path={`start.${place}`}>
        {owned.map(({ name, text, copies }) => (
          <NumberField
            key={name}
            label={text}
            limits={[0, LIMITS.MOST_CARDS]}
            value={copies}
            fallback={0}
            onChange={(count) => update((next) => withCopiesIn(next, place, name, count), `${place} ${name}`)}
            stepper
            whole
          />
        ))}
      </Field>
    </Fold>
  );
}

export function MidGame(): JSX.Element {
  const { canBack, races } = usePick(({ scenario: { domain, start, opponent } }) => ({
    canBack: Boolean(domain || start?.backed),
    races: opponent !== undefined,
  }));
  return (
    <>
      <KnobField path="start.turn" stepper />
      {!races && <KnobField path="points" stepper />}
      {canBack && <Toggle path="start.backed" label={shared.backed} />}
      <Field path="start" hint={t.pileHint}>
        <Pile place="hand" />
        <Pile place="discard" />
      </Field>
    </>
  );
}
