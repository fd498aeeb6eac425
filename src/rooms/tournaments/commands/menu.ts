import { spokenDuration } from '../../../base/duration.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { msg, type Param, type Params, type Text } from '../../../base/text/message.js';
import type { Player } from '../../../mud/accounts/player.js';
import type { Action, Reply } from '../../../mud/commands/reply.js';
import { type MenuOption, showMenu } from '../../../mud/session/menu.js';
import { askValue } from '../../../mud/session/questions.js';
import { FORMAT_NAMES } from '../../competitions/formats/format.js';
import type { Draft } from '../../setup/draft/draft.js';
import { DraftMenu, withType } from '../../setup/draft/menu.js';
import { showTree } from '../../setup/draft/tree-menu.js';
import {
  PRIZE_PERMISSION,
  type TournamentOption,
  type TournamentOptions,
  type TournamentPlan,
} from '../planner.js';
import { formatName } from '../views.js';
import type { TournamentEntries } from './entering.js';
import { openTournament } from './organising.js';
import { organiserOf, type TournamentCommandParts } from './parts.js';

function words(key: string, params?: Params): Text {
  return msg(`tournaments.menu.${key}`, params);
}

/** `torneo` alone. It keeps no state: each screen is handed the choices so far. */
export class TournamentMenu {
  constructor(
    private readonly parts: TournamentCommandParts,
    private readonly entries: TournamentEntries,
    private readonly player: Player,
  ) {}

  /** A choice that does not fit is refused, and leaves its question open. */
  show(draft: Draft, options: TournamentOptions): Reply {
    const { parts, player } = this;
    const plan = (): TournamentPlan | Refusal =>
      parts.planner.plan(draft, options, organiserOf(parts, player));
    const checked = plan();
    if (checked instanceof Refusal) return checked;
    const { format, places, bestOf, entry, prize, rounds, duration, startsAt } = checked.terms;
    const back = (): Reply => this.show(draft, options);
    const asking = (option: TournamentOption, detail: Param): MenuOption => ({
      label: msg(`tournaments.fields.${option}`),
      detail: msg('common.value', { value: detail }),
      choose: () =>
        askValue(player.session, {
          kind: 'text',
          prompt: words('asking', { question: words(`ask.${option}`) }),
          answer: (typed) =>
            this.show(draft, { ...options, [option]: typed === '' ? undefined : typed }),
          back,
        }),
    });
    const rules = new DraftMenu(
      player,
      (changed) => this.show(changed, options),
      'tournaments.menu.rules',
    );
    return showMenu(player.session, {
      title: words('heading'),
      options: [
        { label: words('join'), folder: true, choose: () => this.open(back) },
        {
          label: words('game'),
          folder: true,
          detail: draft.type.name,
          choose: () => this.games(draft, options, back),
        },
        {
          label: msg('tournaments.fields.format'),
          detail: formatName(format),
          choose: () => this.formats(draft, options, back),
        },
        asking('places', places),
        asking('games', bestOf),
        asking('entry', parts.wallets.describe(entry.stake)),
        asking(
          'start',
          startsAt === null
            ? msg('tournaments.by-hand', { name: player.name })
            : parts.zones.spell(startsAt, player.account),
        ),
        { label: words('more'), folder: true, choose: () => rules.show(draft) },
        { label: words('finish'), choose: () => this.finish(plan()) },
        ...(format === 'suizo' ? [asking('rounds', rounds ?? words('as-needed'))] : []),
        ...(format === 'arena' ? [asking('duration', spokenDuration(duration))] : []),
        ...(player.can(PRIZE_PERMISSION) ? [asking('prize', parts.wallets.describe(prize))] : []),
        {
          label: msg('bot-accounts.menu'),
          detail: msg(checked.terms.withBots ? 'common.yes' : 'common.no'),
          choose: (): Reply =>
            this.show(draft, { ...options, bots: checked.terms.withBots ? 'no' : 'si' }),
        },
      ],
    });
  }

  private finish(plan: TournamentPlan | Refusal): Reply {
    const { parts, player } = this;
    const reply = openTournament(parts, player, plan);
    const opened = reply instanceof Refusal ? undefined : parts.tournaments.find(reply.id ?? 0);
    if (opened) this.entries.offer(player, opened);
    return reply;
  }

  private games(draft: Draft, options: TournamentOptions, back: Action): Reply {
    return showTree(this.player, {
      tree: draft.offer.types,
      root: words('game'),
      back,
      option: (type) => ({ choose: () => this.show(withType(draft, type).draft, options) }),
    });
  }

  private formats(draft: Draft, options: TournamentOptions, back: Action): Reply {
    return showMenu(this.player.session, {
      title: msg('tournaments.fields.format'),
      options: FORMAT_NAMES.map((format) => ({
        label: formatName(format),
        detail: msg(`tournaments.formats.${format}.summary`),
        choose: () =>
          this.show(draft, { ...options, format, rounds: undefined, duration: undefined }),
      })),
      back,
    });
  }

  private open(back: Action): Reply {
    const { tournaments, views } = this.parts;
    const open = [...tournaments.live.values()].filter(
      ({ state, format }) => state === 'signup' || !format,
    );
    if (open.length === 0) return refuse('not-found', 'tournaments.none');
    return showMenu(this.player.session, {
      title: words('join'),
      options: open.map((tournament) => ({
        label: views.titleFor(tournament, this.player),
        detail: views.termsOf(tournament),
        choose: () => this.entries.join(this.player, String(tournament.id)),
      })),
      back,
    });
  }
}
