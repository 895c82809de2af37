/** Puts a calculator that has one form and one list of results on the frame. It goes with its last caller. */

import type { ComponentType } from "preact";
import { KnobField } from "../controls/NumberField";
import { words } from "../text/language";
import type { Answered, Calculator, Fact, Setting } from "./calculator";

const t = words({ settings: ["Settings", "设置"], details: ["Details", "详情"] });

export function unported<S, R, Extra>(
  paths: string[],
  Controls: ComponentType,
  Details: ComponentType<Answered<S, R, Extra>>,
  facts: (setting: Setting<S, Extra>) => Fact[],
): Pick<Calculator<S, R, Extra>, "Inputs" | "sections" | "situation" | "facts"> {
  return {
    Inputs: () => paths.map((path) => <KnobField key={path} path={path} />),
    sections: () => [
      { id: "settings", title: t.settings, Inputs: Controls },
      { id: "details", title: t.details, Results: Details },
    ],
    situation: () => [],
    facts: (setting) => facts(setting).map((fact) => ({ ...fact, role: "listed" })),
  };
}
