import { type Signal, signal } from '@preact/signals';
import { type ComponentChild, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Contents } from '../../node/output/workbench-page.js';
import { Keeper } from '../storage/keeper.js';
import { Searches } from './searches.js';
import { Session } from './session.js';

export const SCENARIO_TABS = ['Rules', 'Players', 'Compare', 'Run', 'Text'] as const;
export type ScenarioTab = (typeof SCENARIO_TABS)[number];
export const RESULT_TABS = ['Charts', 'One career', 'Ask'] as const;

/** What every part of the page can reach. */
export class Workbench {
  readonly session: Session;
  readonly keeper: Keeper;
  readonly searches: Searches;
  readonly scenarioTab: Signal<ScenarioTab> = signal('Rules');
  readonly resultTab: Signal<(typeof RESULT_TABS)[number]> = signal('Charts');
  readonly dialog = signal<ComponentChild>(undefined);
  /** The key of a control that should take the focus once it is there. */
  readonly wantedControl = signal<string | undefined>(undefined);
  readonly wantedLine = signal<number | undefined>(undefined);

  constructor(
    readonly contents: Contents,
    workerCode: string,
  ) {
    this.session = new Session(workerCode);
    this.keeper = new Keeper(this.session, contents);
    this.searches = new Searches(this.session);
    this.session.opened.subscribe(() => {
      [this.scenarioTab.value, this.resultTab.value] = ['Rules', 'Charts'];
    });
  }

  showLine(line: number): void {
    this.scenarioTab.value = 'Text';
    this.wantedLine.value = line;
  }
}

export const WorkbenchContext = createContext<Workbench>(undefined as never);

export function useWorkbench(): Workbench {
  return useContext(WorkbenchContext);
}
