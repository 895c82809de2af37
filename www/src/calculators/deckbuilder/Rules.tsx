/** The game's rules and its cards' values. */

import type { JSX } from "preact";
import { Fold } from "../../controls/layout";
import { words } from "../../text/language";
import { CardEditor } from "./CardEditor";
import { KnobField, NumberField, Toggle, useAt, useEditor, usePick } from "./controls";
import { describeCard, t as shared } from "./messages";
import { scoringOrder } from "./scenario";

const t = words({
  domainHint: ["Only cards set aside after backing a princess score.", "只有拥立公主后放入直辖地的牌才计分。"],
  buysHint: ["Where the game has no limit, 10 stands for it.", "游戏不限购买次数时，填 10 即可。"],
  cardValues: ["Card values", "卡牌数值"],
  calculation: ["Calculation", "计算设置"],
  turnsHint: ["How far the chart and the average go.", "图表和平均回合数算到这里为止。"],
  seed: ["Seed for simulations", "模拟的随机种子"],
});

/** Backing a princess in Heart of Crown. */
const BACKING = { coins: 6, points: 6, territories: 3 };

function DomainRules(): JSX.Element {
  const editor = useEditor();
  const hasDomain = usePick(({ scenario }) => scenario.domain !== undefined);

  function scoreInDomain(on: boolean): void {
    const { scenario, preset } = editor;
    if (!on) editor.keep("domain", scenario.domain);
    const fresh = { ...BACKING, ...preset?.scenario.domain, buy: scoringOrder(scenario) };
    editor.set("domain", on ? (editor.kept("domain") ?? fresh) : undefined);
  }

  return (
    <>
      <Toggle
        path="domain"
        label={shared.domain}
        hint={hasDomain && t.domainHint}
        value={hasDomain}
        onChange={scoreInDomain}
      />
      <KnobField path="domain.coins" stepper />
      <KnobField path="domain.points" stepper />
      <KnobField path="domain.territories" stepper />
    </>
  );
}

export function Rules(): JSX.Element {
  const { label } = useEditor();
  const cards = useAt("cards") ?? [];
  return (
    <>
      <KnobField path="hand" stepper />
      <KnobField path="buys" hint={t.buysHint} stepper />
      {cards.some(({ scries }) => scries) && <Toggle path="scry_reshuffles" label={shared.scryReshuffles} />}
      <DomainRules />
      <Fold title={t.cardValues}>
        {cards.map((card, index) => (
          <Fold key={index} title={label(card.name)} summary={describeCard(card)}>
            <CardEditor index={index} />
          </Fold>
        ))}
      </Fold>
      <Fold title={t.calculation}>
        <KnobField path="turns" hint={t.turnsHint} />
        <NumberField path="seed" label={t.seed} limits={[0, 2 ** 32 - 1]} fallback={1} whole />
      </Fold>
    </>
  );
}
