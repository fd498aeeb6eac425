import { Refusal, refuse } from '../../base/refusal.js';
import type { Catalogue } from '../../base/text/catalogue.js';
import { msg, type Text } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import { fold, splitFirstWord, splitWords } from '../../base/words.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Command } from '../../mud/commands/command.js';
import type { Reply } from '../../mud/commands/reply.js';
import type { Setting } from '../../mud/config/part.js';
import type { HelpPage } from '../../mud/help/help.js';
import { showMenu } from '../../mud/session/menu.js';
import type { World } from '../../mud/world/world.js';
import type { GameSummary } from '../../protocol/gmcp.js';
import type { Matches } from '../matches/matches.js';
import { commandOf, nameOf, wordsOf } from '../tables/catalogue.js';
import { namesFor } from '../tables/game-commands.js';
import { gameSummary, rulesOf } from '../tables/views.js';
import type { CasinoRules, HouseGame } from './config.js';
import type { Dealer } from './dealer.js';
import { returnOf } from './round.js';
import { CROUPIER_WORDS, LEAVING_WORDS } from './wording.js';

/** A game of the catalogue that another feature runs. */
export interface ListedGame {
  readonly label: Text;
  readonly words: readonly string[];
  readonly detail: Text;
  /** Only for a game that is played as a match, as all in `Palenque.Games` are. */
  summary?(catalogue: Catalogue): GameSummary;
  run(player: Player, args: string): Reply;
}

interface CommandParts {
  readonly otherGames: readonly (() => readonly ListedGame[])[];
  readonly world: World;
  readonly matches: Matches;
  readonly dealer: Dealer;
  readonly rules: Setting<CasinoRules>;
  readonly bet: (player: Player, gameId: string, args: string) => Reply;
}

/** The stake for which lists and help pages work out prizes. */
const SAMPLE_STAKE = 100;

/** The game with the options of an ordinary round in place of its odds. */
function sampleOf({ game, module }: HouseGame, { wager }: CasinoRules): HouseGame {
  const { option: question } = game;
  // An option that lists nothing is a number.
  const word = question?.usual ?? question?.listed(module.options)[0]?.word ?? '1';
  const option = question?.parse(word, module.options) ?? null;
  if (option instanceof Refusal) throw new Error(`${game.id} has no option to show as a sample`);
  const stake = game.staked === 'item' ? 1 : SAMPLE_STAKE;
  const options = game.optionsFor(module.options, {
    stake,
    option,
    maxMultiplier: wager.maxMultiplier,
  });
  return { game, module: { ...module, options } };
}

function openSamples(rules: CasinoRules): HouseGame[] {
  const open = [...rules.games.values()].filter(({ module }) => module.enabled);
  return open.map((entry) => sampleOf(entry, rules));
}

function showCatalogue(
  { dealer, rules, bet, otherGames }: CommandParts,
  player: Player,
  note: Output,
): Reply {
  const { session } = player;
  const samples = openSamples(rules());
  const others = otherGames
    .flatMap((list) => list())
    .map((each) => ({ ...each, choose: () => each.run(player, '') }));
  session?.gmcp('Palenque.Games', [
    ...samples.map((entry) => gameSummary(entry, session.screen.catalogue)),
    ...others.flatMap((each) => each.summary?.(session.screen.catalogue) ?? []),
  ]);
  if (samples.length + others.length === 0) return refuse('wrong-state', 'casino.all-closed');
  const options = samples.map((entry) => ({
    label: nameOf(entry),
    words: wordsOf(entry),
    detail: msg('casino.catalogue.detail', {
      word: commandOf(entry),
      rtp: returnOf(entry.game, entry.module.options),
    }),
    choose: (): Reply => bet(player, entry.game.id, ''),
  }));
  return (
    dealer.whyBusy(player) ??
    showMenu(session, {
      title: msg('casino.catalogue.title'),
      options: [...options, ...others],
      note,
    })
  );
}

function runGameCommand(parts: CommandParts, player: Player, gameId: string, args: string): Reply {
  if (!LEAVING_WORDS.includes(fold(args))) return parts.bet(player, gameId, args);
  const seat = parts.matches.seatOf(player);
  const place = seat?.match.plan.game.id === gameId ? seat : parts.dealer.rebetPromptOf(player);
  return place?.leave() ?? refuse('wrong-state', 'casino.not-playing');
}

/** A command for each game, under the names that its module file gives. */
export function gameCommands(parts: CommandParts): Command[] {
  return [...parts.rules().games.values()].map((entry) => ({
    names: namesFor(entry),
    help: 'casino.help.game',
    topic: 'casino',
    exact: true,
    run: (player, args) => runGameCommand(parts, player, entry.game.id, args),
  }));
}

export function entranceCommands(parts: CommandParts): Command[] {
  const { world, rules } = parts;
  const casino: Command['run'] = (player, args) => {
    if (args === '') return showCatalogue(parts, player, msg('casino.catalogue.hint'));
    const [word, rest] = splitFirstWord(args);
    const entry = [...rules().games.values()].find((each) => wordsOf(each).includes(fold(word)));
    if (entry) return runGameCommand(parts, player, entry.game.id, rest);
    const other = parts.otherGames
      .flatMap((list) => list())
      .find(({ words }) => words.includes(fold(word)));
    return other?.run(player, rest) ?? refuse('not-found', 'casino.unknown-game');
  };
  const talk: Command['run'] = (player, args) => {
    const room = rules().croupierRoom;
    if (!CROUPIER_WORDS.includes(fold(splitWords(args).at(-1) ?? '')))
      return refuse('not-found', 'casino.croupier.whom');
    if (world.roomOf(player) !== room)
      return refuse('wrong-place', 'casino.croupier.elsewhere', { room });
    return showCatalogue(parts, player, msg('casino.croupier.greeting'));
  };
  return [
    {
      names: { es: ['casino'], en: ['casino'] },
      help: 'casino.help.casino',
      topic: 'casino',
      exact: true,
      run: casino,
    },
    {
      names: { es: ['hablar'], en: ['talk'] },
      help: 'casino.help.hablar',
      topic: 'casino',
      run: talk,
    },
  ];
}

export function gameHelpPages(rules: CasinoRules): HelpPage[] {
  return openSamples(rules).map((entry) => ({
    names: namesFor(entry),
    topic: 'casino',
    summary: msg('common.value', { value: nameOf(entry) }),
    body: [
      msg('casino.page.title', {
        game: nameOf(entry),
        rtp: returnOf(entry.game, entry.module.options),
      }),
      rulesOf(entry),
      msg(`casino.page.${entry.game.staked}`, { word: commandOf(entry) }),
    ],
  }));
}
