import { msg, type Params, type Text } from '../../base/text/message.js';
import type { Player } from '../accounts/player.js';
import type { Players } from '../accounts/players.js';
import { Tracked } from '../store/journal.js';
import type { Units } from '../store/units.js';
import type { Activities, NextAction } from './activities.js';

export type { NextAction };

type ActionList = (player: Player) => readonly NextAction[];

/** A list too long for buttons, or one that changes without the player being told. */
export interface ActionMenu {
  /** What follows `menu`, folded, in every language. */
  readonly words: readonly string[];
  readonly title: Text;
  readonly list: ActionList;
  /** The list that a further word opens. */
  within?(word: string): Pick<ActionMenu, 'title' | 'list'> | undefined;
}

/** The order of the ways to start something: the quickest way into a game comes first. */
const STARTS = [
  'bot',
  'seek',
  'fight',
  'casino',
  'slots',
  'tables',
  'tournaments',
  'watch',
  'awards',
  'walk',
  'people',
  'more',
] as const;

/** The order of what is wanted too seldom for a button of its own. */
const MORE = ['help', 'look', 'rankings', 'history', 'settings', 'disconnect'] as const;

/** The action whose `label` and `line` stand under `actions.<key>` in the language files. */
export function nextAction(key: string, params?: Params, enabled: boolean = true): NextAction {
  return {
    label: msg(`actions.${key}.label`, params),
    line: msg(`actions.${key}.line`, params),
    enabled,
  };
}

/**
 * What each player can do next. Lists are asked again whenever the player is told anything, so
 * they must be cheap, and change only along with something that the player reads.
 */
export class NextActions {
  readonly menus: ActionMenu[] = [];
  private readonly answers: ActionList[] = [];
  private readonly ongoing: ActionList[] = [];
  private readonly starts = new Map<(typeof STARTS)[number], ActionList>();

  private readonly more = new Map<(typeof MORE)[number], readonly NextAction[]>();

  constructor(
    private readonly units: Units,
    private readonly activities: Activities,
    players: Players,
  ) {
    players.onLogin((player) => this.keepInformed(player));
    this.addStart('more', () => [nextAction('more')]);
    this.addMenu({
      words: ['mas', 'more'],
      title: msg('actions.more.label'),
      list: () => MORE.flatMap((place) => this.more.get(place) ?? []),
    });
  }

  /** For what others wait on, such as an invitation. These come first, and outlast an open menu. */
  addAnswers(list: ActionList): void {
    this.answers.push(list);
  }

  /** For what the player has a part in, busy or not. */
  addOngoing(list: ActionList): void {
    this.ongoing.push(list);
  }

  /** For a free player. */
  addStart(place: (typeof STARTS)[number], list: ActionList): void {
    this.starts.set(place, list);
  }

  /** For the menu behind the last button. */
  addMore(place: (typeof MORE)[number], ...keys: readonly string[]): void {
    this.more.set(
      place,
      keys.map((key) => nextAction(key)),
    );
  }

  addMenu(menu: ActionMenu): void {
    this.menus.push(menu);
  }

  of(player: Player): NextAction[] {
    const { kind: asked = 'page', suggestions = [] } = player.session?.question ?? {};
    // Any other question could take an action's line for its answer.
    if (asked !== 'page' && asked !== 'menu') return [...suggestions];
    const answers = this.answers.flatMap((list) => list(player));
    if (asked === 'menu' || suggestions.length > 0) return [...answers, ...suggestions];
    const activity = this.activities.of(player);
    return [
      ...answers,
      ...this.ongoing.flatMap((list) => list(player)),
      ...(activity
        ? (activity.actions?.() ?? [nextAction('leave')])
        : STARTS.flatMap((place) => this.starts.get(place)?.(player) ?? [])),
    ];
  }

  private keepInformed(player: Player): void {
    const { session } = player;
    if (!session) return;
    const sent = new Tracked(this.units, '');
    const send = (): void => {
      const { catalogue } = session.screen;
      const actions = this.of(player).map(({ label, line, enabled = true }) => ({
        label: catalogue.plain(label),
        line: catalogue.plain(line),
        enabled,
      }));
      const json = JSON.stringify(actions);
      if (json === sent.value) return;
      sent.value = json;
      session.gmcp('Palenque.Actions', actions);
    };
    // A unit of its own, so that a list which throws does not undo the player's command.
    session.sendActions = (): void => void this.units.run('next actions', send);
  }
}
