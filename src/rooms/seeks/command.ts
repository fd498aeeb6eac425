import { Refusal, refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { hanging } from '../../base/text/output.js';
import { fold, parseWholeNumber, splitFirstWord } from '../../base/words.js';
import { isBotAccount } from '../../mud/accounts/bot-mark.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Command } from '../../mud/commands/command.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import type { Setting } from '../../mud/config/part.js';
import type { Sum } from '../../mud/economy/ledger.js';
import { obtainStake } from '../../mud/economy/stakes.js';
import { amountRange } from '../../mud/session/amount-range.js';
import { type MenuOption, showMenu } from '../../mud/session/menu.js';
import { readBotsOption } from '../lobby/bot-rule.js';
import { lobbyPage } from '../lobby/lobby-list.js';
import type { TableGame } from '../matches/config.js';
import { showRulesMenu } from '../setup/house-rules/menu.js';
import { nameOf, wordsOf } from '../tables/catalogue.js';
import type { Tables } from '../tables/game-commands.js';
import { parseTableRequest, type TableRequest } from '../tables/request.js';
import { type SeekAnnouncer, seekSummary } from './announcer.js';
import type { SeekRules } from './config.js';
import type { Ladder } from './ladder.js';
import type { Matchmaker } from './matchmaker.js';
import type { Seek, Sought } from './seek.js';
import { soughtTable } from './sought-table.js';

interface SeekParts {
  readonly tables: Tables;
  readonly ladder: Ladder;
  readonly matchmaker: Matchmaker;
  readonly announcer: SeekAnnouncer;
  readonly rules: Setting<SeekRules>;
}

const CANCEL_WORDS = ['cancelar', 'cancel'];
/** `buscar rival` is how `buscar` alone is said. */
const RIVAL_WORDS = ['rival', 'rivales', 'oponente', 'partida', 'opponent', 'match'];
const RING_OPTION = /(?:^|\s)ring\s*=\s*(\S+)/i;

const BOTS_OPTION = /(?:^|\s)bots\s*=\s*(\S*)/i;

interface SeekRequest extends TableRequest {
  readonly withBots?: boolean;
}

/** Without an amount in `request`, it asks for one. */
function seekFor(
  { tables, matchmaker }: SeekParts,
  player: Player,
  request: SeekRequest,
  sought: (stake: Sum) => Sought | Refusal,
): Reply {
  const { minimum: least } = tables.wager();
  if (request.words.length > 0) return refuse('bad-argument', 'common.amount.not-a-number');
  return obtainStake(player, tables.wallets, {
    ...request,
    prompt: (held) => msg('tables.ask-stake', { held, least }),
    range: (balance) => amountRange(least, balance, true),
    accept(stake) {
      if (stake.amount > 0 && stake.amount < least)
        return refuse('bad-argument', 'tables.stake-too-low', { least });
      if (stake.amount > 0 && request.withBots)
        return refuse('conflict', 'bot-accounts.for-nothing');
      const wanted = sought(stake);
      return wanted instanceof Refusal ? wanted : matchmaker.seek(player, wanted, request.withBots);
    },
  });
}

function seekTable(
  parts: SeekParts,
  player: Player,
  entry: TableGame,
  request: SeekRequest,
): Reply {
  return seekFor(parts, player, request, (stake) =>
    soughtTable(parts.tables, entry, request, stake),
  );
}

function seekDuel(parts: SeekParts, player: Player, request: SeekRequest, ring?: string): Reply {
  return seekFor(parts, player, request, (stake) => parts.ladder.sought(player, ring, stake));
}

/** In one line, no amount means no stake. */
function seekTyped(parts: SeekParts, player: Player, args: string): Reply {
  const withBots = readBotsOption(BOTS_OPTION.exec(args)?.[1]);
  if (withBots instanceof Refusal) return withBots;
  const [word, rest] = splitFirstWord(args.replace(BOTS_OPTION, '').trim());
  const { type } = parts.ladder;
  const entry = type?.words.includes(fold(word)) ? null : parts.tables.catalogue.playable(word);
  if (entry instanceof Refusal)
    return entry.code === 'not-found' && type
      ? refuse('not-found', 'seeks.unknown', { duel: type.id })
      : entry;
  const others = entry ? rest : rest.replace(RING_OPTION, '');
  if (!entry && others.includes('=')) return refuse('bad-argument', 'seeks.only-ring');
  const typed = parseTableRequest(others);
  if (typed instanceof Refusal) return typed;
  const request = { ...typed, withBots, amount: typed.amount ?? '0' };
  return entry
    ? seekTable(parts, player, entry, request)
    : seekDuel(parts, player, request, RING_OPTION.exec(rest)?.[1]);
}

function cancel({ matchmaker }: SeekParts, player: Player): Reply {
  return matchmaker.stop(player, 'cancelled') ? DONE : refuse('wrong-state', 'seeks.not-seeking');
}

function gameOptions({ tables }: SeekParts, choose: (entry: TableGame) => Reply): MenuOption[] {
  return tables.catalogue.enabled.map((entry) => ({
    label: nameOf(entry),
    words: wordsOf(entry),
    choose: () => choose(entry),
  }));
}

function houseRulesMenu(parts: SeekParts, player: Player): Reply {
  const showRules = (entry: TableGame): Reply =>
    showRulesMenu(player, {
      playable: entry,
      title: msg('house-rules.title', { game: nameOf(entry) }),
      actions: (rules) => [
        {
          label: msg('seeks.menu.title'),
          choose: (): Reply => seekTable(parts, player, entry, { words: [], rules }),
        },
      ],
      back: () => houseRulesMenu(parts, player),
    });
  return showMenu(player.session, {
    title: msg('seeks.menu.house-rules'),
    options: gameOptions(parts, showRules),
    back: () => gamesMenu(parts, player),
  });
}

function gamesMenu(parts: SeekParts, player: Player): Reply {
  return showMenu(player.session, {
    title: msg('seeks.menu.games'),
    options: [
      ...gameOptions(parts, (entry) => seekTable(parts, player, entry, { words: [] })),
      {
        label: msg('seeks.menu.house-rules'),
        folder: true,
        choose: (): Reply => houseRulesMenu(parts, player),
      },
    ],
    back: () => browse(parts, player, ''),
  });
}

function botMenu(parts: SeekParts, player: Player): Reply {
  const { catalogue, hosting, rules } = parts.tables;
  return showMenu(player.session, {
    title: msg('seeks.menu.bot'),
    options: gameOptions(parts, ({ game }) => {
      // A reload may have closed the game while the menu was open.
      const entry = catalogue.playable(game.id);
      return entry instanceof Refusal
        ? entry
        : hosting.playBots(player, entry, rules().botLevel, {});
    }),
    back: () => browse(parts, player, ''),
  });
}

/** The choices that do not change come first, so that their numbers do not either. */
function menuOptions(parts: SeekParts, player: Player, seeks: readonly Seek[]): MenuOption[] {
  const {
    ladder: { type },
    matchmaker,
    announcer,
  } = parts;
  const duel = type && {
    label: type.name,
    words: type.words,
    detail: msg('seeks.menu.duel'),
    choose: () => seekDuel(parts, player, { words: [] }),
  };
  return [
    ...(duel ? [duel] : []),
    { label: msg('seeks.menu.games'), folder: true, choose: () => gamesMenu(parts, player) },
    ...seeks.map((seek) =>
      seek.player === player
        ? { label: announcer.say(seek, 'menu.stop'), choose: () => cancel(parts, player) }
        : {
            label: announcer.say(seek, 'line'),
            // To pick a bot's line is to ask for it.
            choose: () => matchmaker.seek(player, seek.sought, isBotAccount(seek.player.account)),
          },
    ),
    ...(seeks.every((seek) => seek.player === player)
      ? [
          {
            label: msg('seeks.menu.bot'),
            folder: true,
            choose: (): Reply => botMenu(parts, player),
          },
        ]
      : []),
  ];
}

/** Who seeks what. For a free player it is a menu; in a game, its numbers would be taken for moves. */
function browse(parts: SeekParts, player: Player, typedPage: string): Reply {
  const {
    matchmaker: { all },
    announcer,
    tables,
    rules,
  } = parts;
  const own = all.get(player);
  const page = lobbyPage([own ? [own] : [], all.values()], {
    total: all.size,
    rows: rules().rows,
    typed: typedPage,
    moreKey: 'seeks.more',
  });
  if (page instanceof Refusal) return page;
  player.gmcp('Palenque.Seeks', page.shown.map(seekSummary));
  const note = all.size === 0 ? msg('seeks.nobody') : page.more;
  if (!tables.activities.of(player))
    return showMenu(player.session, {
      title: msg('seeks.menu.title'),
      options: menuOptions(parts, player, page.shown),
      note,
    });
  player.page([page.shown.map((seek) => hanging(announcer.say(seek, 'line'))), note]);
  return DONE;
}

/** Its topic lets it be typed at the casino. */
export function seekCommand(parts: SeekParts): Command {
  return {
    names: { es: ['buscar'], en: ['seek'] },
    help: 'seeks.help',
    topic: 'matches',
    exact: true,
    run(player, args) {
      if (RIVAL_WORDS.includes(fold(args))) return browse(parts, player, '');
      if (args === '' || parseWholeNumber(args) !== null) return browse(parts, player, args);
      return CANCEL_WORDS.includes(fold(args))
        ? cancel(parts, player)
        : seekTyped(parts, player, args);
    },
  };
}
