import { type Refusal, refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { BOT_MARK, isBotAccount } from '../../mud/accounts/bot-mark.js';
import { switchOption } from '../../mud/accounts/display-options.js';
import type { Player } from '../../mud/accounts/player.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import { confirm } from '../../mud/session/questions.js';
import type { RefusableOption } from '../../mud/settings/options.js';
import { withPassword } from '../../mud/settings/password.js';
import type { Context, Feature } from '../feature.js';
import { botsAmong } from '../lobby/bot-rule.js';
import { lobbyFeature } from '../lobby/install.js';
import { matchesFeature } from '../matches/install.js';
import { rankingsFeature } from '../rankings/install.js';
import { seeksFeature } from '../seeks/install.js';
import { tournamentsFeature } from '../tournaments/install.js';
import { botAccountsConfig, keyCommand } from './keys.js';

/** Whatever a character joined as a person must be over before it becomes a bot. */
function whyNotNow({ activities, use }: Context, player: Player): Refusal | null {
  const [lobbies, { tournaments }] = [use(lobbyFeature), use(tournamentsFeature)];
  const isEngaged =
    lobbies.joinedBy(player).length + lobbies.hostedBy(player).length > 0 ||
    use(seeksFeature).all.has(player) ||
    [...tournaments.live.values()].some(
      (each) => each.sideOf(player.id) !== undefined || each.terms.organiser.id === player.id,
    );
  return activities.busy(player) ?? (isEngaged ? refuse('busy', 'bot-accounts.engaged') : null);
}

/** The password is asked for, since nothing undoes it. */
function becomeBot(context: Context, player: Player): Reply {
  const { name } = player;
  const mark = (): Reply => {
    player.prefer(BOT_MARK, true);
    context.use(rankingsFeature).moveToBotBoards(player.id);
    context.world.refresh(context.world.roomOf(player));
    context.log.info({ name }, 'marked as a bot');
    player.show(msg('bot-accounts.done', { name }));
    return DONE;
  };
  return (
    whyNotNow(context, player) ??
    confirm(player.session, {
      question: msg('bot-accounts.really', { name }),
      yes: () => withPassword(context, player, () => whyNotNow(context, player) ?? mark()),
    })
  );
}

function botOption(context: Context): RefusableOption {
  return {
    ...switchOption({ es: ['bot'], en: ['bot'] }, BOT_MARK, msg('bot-accounts.label')),
    guard(player, value) {
      if (isBotAccount(player.account))
        return value === true ? null : refuse('not-allowed', 'bot-accounts.for-good');
      return value === true ? becomeBot(context, player) : null;
    },
  };
}

export const botAccountsFeature: Feature<void> = {
  config: () => [botAccountsConfig],
  install(context) {
    const { options, commands, sheets, use } = context;
    options.add(botOption(context));
    commands.add(keyCommand(context));
    sheets.addLines((account) => (isBotAccount(account) ? msg('bot-accounts.sheet') : []));

    // A drawing may hold plain names, so the people in a match are told once.
    use(matchesFeature).on('started', ({ seats }) => {
      const players = seats.flatMap(({ player }) => player ?? []);
      if (!players.some(({ account }) => isBotAccount(account))) return;
      for (const player of players) player.tell(botsAmong(players, player));
    });
  },
};
