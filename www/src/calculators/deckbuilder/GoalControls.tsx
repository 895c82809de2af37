/** What the player is after, by when, and against whom. */

import type { JSX } from "preact";
import { Segmented, Toggle } from "../../controls/choices";
import { Field } from "../../controls/Field";
import { Section } from "../../controls/layout";
import { KnobField, NumberField } from "../../controls/NumberField";
import type { Deckbuilder, HandCombo } from "../../generated/deckbuilder";
import { words } from "../../text/language";
import { ComboEditor } from "../cards/ComboEditor";
import { t as shared } from "./messages";
import { deadlineOf, goalCoins, goalPoints, scoringOrder, usefulCoins, withDeadline } from "./scenario";
import { useDeck } from "./types";

const t = words({
  cards: ["Cards", "特定的牌"],
  withCoins: ["At least this many coins", "金币至少"],
  race: ["Race an opponent", "与对手比快"],
  buysNoPoints: ["Your buy order has no card with points yet.", "购买顺序里还没有能得分的牌。"],
});

type Aim = "coins" | "cards" | "points";

const aimOf = (scenario: Deckbuilder): Aim =>
  goalPoints(scenario) !== undefined ? "points" : goalCoins(scenario) !== undefined ? "coins" : "cards";

/** `model` is a game of the same kind that is played for points; it lends its scoring and its length. */
function withAim(scenario: Deckbuilder, aim: Aim, model: Deckbuilder | undefined): Deckbuilder {
  if (aim === "points") {
    const domain = scenario.domain ?? (model?.domain && { ...model.domain, buy: scoringOrder(scenario) });
    const scored = { ...scenario, domain, goal: model?.goal ?? { points: 20 } };
    return model ? withDeadline({ ...scored, turns: model.turns }, deadlineOf(model)) : scored;
  }
  const { cards } = scenario;
  const wanted = [...cards].reverse().find(({ count }) => count > 0) ?? cards[0];
  const combo = aim === "cards" && wanted ? { all: [{ of: [wanted.name] }] } : { coins: usefulCoins(scenario) };
  return { ...scenario, goal: { hand: [combo] }, opponent: undefined };
}

export function GoalControls(): JSX.Element {
  const { scenario, preset, presets, set, update } = useDeck();
  const { cards, buy = [], domain, opponent } = scenario;
  const aim = aimOf(scenario);
  const model = presets.find(
    (other) =>
      other.game === preset?.game &&
      other.edition?.en === preset?.edition?.en &&
      aimOf(other.scenario) === "points" &&
      !other.scenario.start,
  );
  const scores = (domain?.buy ?? buy).some((rule) =>
    cards.some((card) => card.name === rule.card && (card.points ?? 0) > 0),
  );
  return (
    <Section title={shared.goal}>
      <Segmented<Aim>
        path="goal"
        label={shared.goal}
        options={[
          ["coins", shared.coins],
          ["cards", t.cards],
          ["points", shared.points],
        ]}
        value={aim}
        onChange={(next) => update((current) => withAim(current, next, model?.scenario))}
        bare
      />
      <KnobField path="goal.hand.0.coins" />
      <KnobField path="goal.points" hint={!scores && t.buysNoPoints} />
      {aim === "cards" && (
        <ComboEditor<HandCombo>
          path="goal.hand"
          cards={cards}
          extra={(_, path) => (
            <NumberField path={`${path}.coins`} label={t.withCoins} limits={[0, 100_000]} fallback={0} stepper whole />
          )}
        />
      )}
      <KnobField path="deadline" />
      {(aim === "points" || opponent) && (
        <Field path="opponent">
          <Toggle
            label={t.race}
            value={opponent !== undefined}
            onChange={(on) => set("opponent", on ? { points: 0, per_turn: 1.5 } : undefined)}
          />
          <KnobField path="opponent.points" />
          <KnobField path="opponent.per_turn" />
          {opponent && <Toggle path="opponent.moves_first" label={shared.movesFirst} />}
        </Field>
      )}
    </Section>
  );
}
