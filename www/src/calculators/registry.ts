/** The calculators, in the order of the navigation. */

import type { Calculator } from "./calculator";

import { pulls } from "./pulls";

import { reroll } from "./reroll";

import { draw } from "./draw";

import { deckbuilder } from "./deckbuilder";
import { match } from "./match";
import { picks } from "./picks";

export const calculators = [
  pulls,
  reroll,
  draw,
  deckbuilder,
  picks,
  match,
] as unknown as Calculator[];
