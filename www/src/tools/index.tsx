/** What the tools give the workbench. */

import type { JSX } from "preact";
import type { Chart } from "../charts/chart";
import type { PageState } from "../model/state";

export const leads = (_: PageState): boolean => false;
export const useCompared = (charts: Chart[]): Chart[] => charts;
export const Lead = (): JSX.Element | null => null;
export const ToolRows = (): JSX.Element | null => null;
export const TableButtons = (): JSX.Element | null => null;
