/** The three questions that a player answers, then the game's rules. */

import type { JSX } from "preact";
import { Toggle } from "../../controls/choices";
import { useEditor } from "../../controls/editor";
import { Field, Hint } from "../../controls/Field";
import { Fold, Section } from "../../controls/layout";
import { KnobField, NumberField } from "../../controls/NumberField";
import { Rules } from "../../controls/Rules";
import type { Pulls, PullsReport } from "../../generated/pulls";
import { formatValue } from "../../text/format";
import { words } from "../../text/language";
import { BannerRules } from "./BannerRules";
import { bannerName, capitalised, currencyName, tryNames } from "./names";
import { Plan } from "./Plan";
import { Standing } from "./Standing";
import { type Extra, hasPity, MOST, statesOf, usedBanners } from "./scenario";

const t = words({
  have: ["What you have", "我有多少"],
  total: [(pulls: string) => `That makes ${pulls} in all.`, (pulls) => `合计可抽 ${pulls}。`],
  pity: ["Where your pity stands", "我的保底"],
  pityOf: [(name: string) => `Your pity: ${name}`, (name) => `我的保底：${name}`],
  want: ["What you want", "我想要"],
  safety: ["To be safe", "求稳"],
  payment: ["Ten-pulls, refunds and price", "十连、返还与价格"],
  tens: ["I pull only in tens", "我只抽十连"],
  batch: ["Pulls at a time", "每次连抽几抽"],
  refundHint: [
    "The share of a pull that duplicates give back in the shop. It is spent on more pulls.",
    "重复角色等换回的抽数，按每抽的比例计；返还的会继续抽。",
  ],
  both: [
    (pulls: string, currency: string, total: string) => `${pulls} plus your ${currency} makes ${total} in all.`,
    (pulls, currency, total) => `现有 ${pulls}加上${currency}，合计可抽 ${total}。`,
  ],
  none: ["none", "无"],
  addBanner: ["Add a banner with other rules", "添加规则不同的卡池"],
});

function Savings(): JSX.Element {
  const editor = useEditor<Pulls, PullsReport, Extra>();
  const { scenario, report, set } = editor;
  const { batch = 1, budget, currency, refund, plan } = scenario;
  const isMixed = !!currency || !!refund || batch > 1 || plan.some(({ income }) => income);
  const counted = (pulls: number): string => formatValue(pulls, { ...tryNames(editor).unit, digits: 0 });
  const total = report && counted(report.detail.affordable);
  // Someone who types in only their currency must see that the preset's pulls still count.
  const say = (all: string): string =>
    budget && currency ? t.both(counted(budget), currencyName(editor), all) : t.total(all);
  return (
    <Section title={t.have}>
      <KnobField path="budget" />
      <KnobField path="currency" slider={false} />
      <Hint>{isMixed && total && say(total)}</Hint>
      <Fold title={t.payment} open={!!refund || batch > 1}>
        <Toggle label={t.tens} value={batch > 1} onChange={(on) => set("batch", on ? 10 : undefined)} />
        {scenario.batch !== undefined && <NumberField path="batch" label={t.batch} whole limits={[1, 100]} />}
        <KnobField path="refund" hint={t.refundHint} />
        <KnobField path="price" slider={false} empty={t.none} />
      </Fold>
    </Section>
  );
}

function withNewBanner(scenario: Pulls): Pulls {
  const { banners, plan } = scenario;
  const banner = { rate: 0.01, hard_pity: 100 };
  return { ...scenario, banners: [...banners, banner], plan: [...plan, { banner: banners.length, copies: 1 }] };
}

export function Controls(): JSX.Element {
  const editor = useEditor<Pulls, PullsReport, Extra>();
  const { scenario, update } = editor;
  const used = usedBanners(scenario);
  const remembering = used.filter(
    ([banner]) => hasPity(banner) || banner.guarantees?.length || statesOf(banner).length > 1 || banner.start,
  );
  return (
    <>
      <Savings />
      <Section title={t.want}>
        <Plan />
      </Section>
      {remembering.map(([banner, index]) => (
        <Section key={index} title={used.length > 1 ? t.pityOf(bannerName(editor, index)) : t.pity}>
          <Standing banner={banner} index={index} />
        </Section>
      ))}
      <Section title={t.safety}>
        <KnobField path="confidence" />
      </Section>
      <Rules>
        <Field path="banners">
          {used.map(([banner, index]) =>
            used.length === 1 ? (
              <BannerRules key={index} banner={banner} index={index} />
            ) : (
              <Fold key={index} title={capitalised(bannerName(editor, index))}>
                <BannerRules banner={banner} index={index} />
              </Fold>
            ),
          )}
          {scenario.banners.length < MOST.banners && scenario.plan.length < MOST.steps && (
            <button type="button" class="add" onClick={() => update(withNewBanner)}>
              + {t.addBanner}
            </button>
          )}
        </Field>
      </Rules>
    </>
  );
}
