/** The first screen: what I have, what I want, and where my pity stands. */

import type { JSX } from "preact";
import { TileButton } from "../../controls/Tiles";
import { capitalised } from "../../text/format";
import { words } from "../../text/language";
import { KnobField, usePick } from "./controls";
import { labels } from "./knobs";
import { bannerName, goalName, tryNames } from "./names";
import { Goal, Owned } from "./Plan";
import { Guaranteed } from "./Standing";
import { hasPity, usedBanners } from "./scenario";

const t = words({
  pity: ["Pity", "已垫"],
  pityOn: [(banner: string) => `${capitalised(banner)} pity`, (banner) => `${banner}已垫`],
  made: ["Pulled so far", "本期已抽"],
  goals: ["Goals", "目标"],
});

function OneGoal(): JSX.Element {
  const { index, pity, sparks } = usePick(({ scenario }) => {
    const index = scenario.plan[0]?.banner ?? 0;
    const banner = scenario.banners[index];
    return { index, pity: !!banner && hasPity(banner), sparks: !!banner?.guarantees?.length };
  });
  return (
    <>
      <Goal index={0} />
      {pity ? (
        <KnobField path={`banners.${index}.start.pity`} label={t.pity} />
      ) : (
        !sparks && <KnobField path={`banners.${index}.rate`} label={labels.rate} />
      )}
      {sparks ? <KnobField path={`banners.${index}.start.pulls`} label={t.made} /> : <Guaranteed index={index} short />}
      <Owned index={0} />
    </>
  );
}

function SeveralGoals(): JSX.Element {
  const { goals, banners } = usePick((editor) => ({
    goals: editor.scenario.plan.map((step) => goalName(editor, step, true)).join(" + "),
    banners: usedBanners(editor.scenario).map(([, index]) => ({ index, name: bannerName(editor, index) })),
  }));
  const [first, second] = banners;
  return (
    <>
      <TileButton label={t.goals} text={goals} section="plan" />
      {first && <KnobField path={`banners.${first.index}.start.pity`} label={second ? t.pityOn(first.name) : t.pity} />}
      {first && <Guaranteed index={first.index} short />}
      {second && <KnobField path={`banners.${second.index}.start.pity`} label={t.pityOn(second.name)} />}
    </>
  );
}

export function Inputs(): JSX.Element {
  const { tries, goals } = usePick((editor) => ({ tries: tryNames(editor).axis, goals: editor.scenario.plan.length }));
  return (
    <>
      <KnobField path="budget" label={tries} />
      <KnobField path="currency" />
      {goals === 1 ? <OneGoal /> : <SeveralGoals />}
    </>
  );
}
