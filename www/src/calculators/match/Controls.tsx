import type { JSX } from "preact";
import { Segmented, Toggle } from "../../controls/choices";
import { useEditor } from "../../controls/editor";
import { ListEditor } from "../../controls/ListEditor";
import { Fold, Section } from "../../controls/layout";
import { KnobField, NumberField } from "../../controls/NumberField";
import { Rules } from "../../controls/Rules";
import type { Match, Queue } from "../../generated/match";
import { words } from "../../text/language";
import { ratingSpan } from "./knobs";
import { choices, MOST, optionsOf, plain, t } from "./messages";
import { PopulationControls } from "./PopulationControls";
import { QueueControls } from "./QueueControls";
import { useShelf } from "./useShelf";

const c = words({
  question: ["Your question", "我想知道"],
  windowHint: ["The most that two players’ ratings may differ.", "双方的分数最多可以相差多少。"],
  withQueue: ["Work out the wait in the queue", "同时计算排队时间"],
  everyone: ["Everyone", "全体"],
  rules: ["The ladder and its rules", "天梯与匹配规则"],
  thresholds: ["What counts as fair", "怎样算公平"],
  windows: ["Windows to compare", "对比哪些范围"],
  nth: [(place: number) => `Window ${place} (±)`, (place) => `范围 ${place}（±）`],
  addWindow: ["Add a window", "添加范围"],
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

function WindowControls({
  scenario: { windows, pairing = "window", population, queue },
}: {
  scenario: Match;
}): JSX.Element {
  return (
    <>
      {(population.model !== "normal" || pairing === "offset") && (
        <Fold title={t.pairing} summary={choices.pairing[pairing]}>
          <Segmented
            bare
            path="pairing"
            label={t.pairing}
            options={optionsOf(choices.pairing)}
            fallback="window"
            hint={`${c.pairingHints[pairing]} ${pairing === "offset" ? t.offsetNote : ""}`}
          />
        </Fold>
      )}
      <Fold title={c.windows} summary={String(windows.length)}>
        <ListEditor<number>
          path="windows"
          itemName={(_, index) => c.nth(index + 1)}
          add={{ label: c.addWindow, make: () => Math.min(MOST.width, Math.max(0, ...windows) + 100) }}
          max={50}
        >
          {(window, path, index) => (
            <WindowField window={window} path={path} index={index} hasSlider={index === 0 && !queue} />
          )}
        </ListEditor>
      </Fold>
    </>
  );
}

/** The window that has the slider shows its refusal there, and only there. */
function WindowField(props: { window: number; path: string; index: number; hasSlider: boolean }): JSX.Element {
  const { set } = useEditor();
  return (
    <NumberField
      path={props.hasSlider ? undefined : props.path}
      label={c.nth(props.index + 1)}
      limits={[0, MOST.width]}
      value={props.window}
      onChange={(window) => set(props.path, window)}
    />
  );
}

export function Controls(): JSX.Element {
  const { scenario, set } = useEditor<Match>();
  const swap = useShelf<Queue | undefined>();
  const { queue, population } = scenario;

  function freshQueue(): Queue {
    const [low, high] = ratingSpan(scenario);
    const window = { start: scenario.windows[0] || 100 };
    return { arrivals_per_minute: 10, team_size: 1, my_rating: Math.round((low + high) / 2), window };
  }

  return (
    <>
      <Section title={c.question}>
        {queue ? (
          <KnobField path="queue.my_rating" empty={c.everyone} />
        ) : (
          <KnobField path="windows.0" hint={c.windowHint} />
        )}
        <Toggle
          path="queue"
          label={c.withQueue}
          value={queue !== undefined}
          onChange={(on) => set("queue", swap(String(!on), queue, String(on), on ? freshQueue() : undefined))}
        />
      </Section>
      <Rules>
        {queue && <QueueControls queue={queue} />}
        {queue ? (
          <Fold title={t.ladder} summary={choices.model[population.model]}>
            <PopulationControls bare />
          </Fold>
        ) : (
          <PopulationControls />
        )}
        <WindowControls scenario={scenario} />
        <Fold title={c.thresholds} summary={`≤ ${plain(scenario.fair_gap)}`}>
          <KnobField path="fair_gap" />
          <KnobField path="blowout_gap" />
        </Fold>
      </Rules>
    </>
  );
}
