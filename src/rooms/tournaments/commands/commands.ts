import { Refusal, refuse } from '../../../base/refusal.js';
import { fold, parseWholeNumber, splitFirstWord } from '../../../base/words.js';
import { type Actor, Player, showLong } from '../../../mud/accounts/player.js';
import { type Commands, usage } from '../../../mud/commands/commands.js';
import type { Reply } from '../../../mud/commands/reply.js';
import { firstDraft } from '../../setup/draft/draft.js';
import type { Tournament } from '../tournament.js';
import { correctResult, disqualify } from './correcting.js';
import { TournamentEntries } from './entering.js';
import { TournamentMenu } from './menu.js';
import {
  cancelTournament,
  CREATE_WORDS,
  fillTournament,
  openTournament,
  startTournament,
} from './organising.js';
import {
  findTournament,
  organiserOf,
  TOURNAMENT_HELP,
  type TournamentCommandParts,
} from './parts.js';

type Verb = (actor: Actor, args: string) => Reply;

function forPlayers(run: (player: Player, args: string) => Reply): Verb {
  return (actor, args) =>
    actor instanceof Player ? run(actor, args) : refuse('not-allowed', 'tournaments.players-only');
}

/** `torneo` and `torneos`, for players and for the console. */
export function installTournamentCommands(parts: TournamentCommandParts, commands: Commands): void {
  const { tournaments, planner, views, announcer, store, units, rules } = parts;
  const entries = new TournamentEntries(parts);
  parts.greetings.add((player) => entries.greeting(player));
  const show = (actor: Actor, tournament: Tournament, page?: number): Reply => {
    if (actor instanceof Player) announcer.send(tournament, actor.id, true);
    return showLong(actor, views.sheet(tournament, actor, page));
  };
  const menu = (actor: Actor): Reply => {
    if (!(actor instanceof Player)) return usage(TOURNAMENT_HELP);
    const draft = firstDraft(parts.offer(), actor);
    return draft instanceof Refusal
      ? draft
      : new TournamentMenu(parts, entries, actor).show(draft, {});
  };
  const create: Verb = (actor, args) =>
    args === ''
      ? menu(actor)
      : openTournament(parts, actor, planner.read(args, organiserOf(parts, actor)));
  const verbs: [readonly string[], Verb][] = [
    [CREATE_WORDS, create],
    [['unirse', 'join'], forPlayers((player, args) => entries.join(player, args))],
    [['salir', 'leave'], forPlayers((player, args) => entries.leave(player, args))],
    [['pausa', 'pausar', 'pause'], forPlayers((player, args) => entries.pause(player, args))],
    [['empezar', 'start'], (actor, args) => startTournament(parts, actor, args)],
    [['rellenar', 'fill'], (actor, args) => fillTournament(parts, actor, args)],
    [['cancelar', 'cancel'], (actor, args) => cancelTournament(parts, actor, args)],
    [['descalificar', 'disqualify'], (actor, args) => disqualify(parts, actor, args)],
    [['resultado', 'result'], (actor, args) => correctResult(parts, actor, args)],
  ];

  const one: Verb = (actor, args) => {
    if (args === '') {
      const own =
        actor instanceof Player &&
        (tournaments.playedBy(actor.id) ?? tournaments.organisedBy(actor.id)[0]);
      return own ? show(actor, own) : menu(actor);
    }
    const [word, rest] = splitFirstWord(args);
    const [, verb] = verbs.find(([names]) => names.includes(fold(word))) ?? [];
    if (verb) return verb(actor, rest);
    const page = rest === '' ? undefined : (parseWholeNumber(rest) ?? 0);
    const tournament =
      /^#?\d+$/.test(word) && page !== 0 ? findTournament(parts, word) : usage(TOURNAMENT_HELP);
    return tournament instanceof Refusal ? tournament : show(actor, tournament, page);
  };
  const list = (actor: Actor): Reply => {
    const ended = store.endedSince(units.now() - rules().expiry, rules().rows);
    return showLong(actor, views.list([...tournaments.live.values(), ...ended], actor));
  };

  const topic = 'tournaments';
  commands.addTopic({
    id: topic,
    names: { es: ['torneos'], en: ['tournaments'] },
    help: 'tournaments.topic',
  });
  commands.add(
    { names: { es: ['torneo'], en: ['tournament'] }, ...TOURNAMENT_HELP, topic, run: one },
    {
      names: { es: ['torneos'], en: ['tournaments'] },
      help: 'tournaments.help.torneos',
      topic,
      run: list,
    },
  );
  commands.lendToConsole('torneo', one);
  commands.lendToConsole('torneos', list);
}
