import type { JSX } from "preact";
import { Toggle } from "../../controls/choices";
import { Fold } from "../../controls/layout";
import { KnobField, NumberField } from "../../controls/NumberField";
import { Rules } from "../../controls/Rules";
import type { Deckbuilder } from "../../generated/deckbuilder";
import { words } from "../../text/language";
import { CardEditor } from "./CardEditor";
import { DeckControls } from "./DeckControls";
import { GoalControls } from "./GoalControls";
import { describeCard } from "./messages";
import { PlanControls } from "./PlanControls";
import { scoringOrder } from "./scenario";
import { useDeck } from "./types";

const t = words({
  domain: ["Domain scoring (Heart of Crown)", "直辖地计分（王冠之心）"],
  domainHint: ["Only cards set aside after backing a princess score.", "只有拥立公主后放入直辖地的牌才计分。"],
  cardValues: ["Card values", "卡牌数值"],
  calculation: ["Calculation", "计算设置"],
  turnsHint: ["How far the chart and the average go.", "图表和平均回合数算到这里为止。"],
  seed: ["Seed for simulations", "模拟的随机种子"],
});

function withDomain(scenario: Deckbuilder, on: boolean, preset?: Deckbuilder): Deckbuilder {
  if (!on) return { ...scenario, domain: undefined, start: scenario.start && { ...scenario.start, backed: undefined } };
  return {
    ...scenario,
    domain: { coins: 6, points: 6, territories: 3, ...preset?.domain, buy: scoringOrder(scenario) },
  };
}

export function Controls(): JSX.Element {
  const { scenario, preset, label, update } = useDeck();
  return (
    <>
      <GoalControls />
      <DeckControls />
      <PlanControls />
      <Rules>
        <KnobField path="hand" stepper />
        <KnobField path="buys" stepper />
        <Toggle
          path="domain"
          label={t.domain}
          hint={scenario.domain && t.domainHint}
          value={scenario.domain !== undefined}
          onChange={(on) => update((next) => withDomain(next, on, preset?.scenario))}
        />
        <KnobField path="domain.coins" stepper />
        <KnobField path="domain.points" stepper />
        <KnobField path="domain.territories" stepper />
        <Fold title={t.cardValues}>
          {scenario.cards.map((card, index) => (
            <Fold key={index} title={label(card.name)} summary={describeCard(card)}>
              <CardEditor index={index} />
            </Fold>
          ))}
        </Fold>
        <Fold title={t.calculation}>
          <KnobField path="turns" hint={t.turnsHint} />
          <NumberField path="seed" label={t.seed} limits={[0, 2 ** 32 - 1]} fallback={1} whole />
        </Fold>
      </Rules>
    </>
  );
}
