import { Refusal, refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { parseId } from '../../base/words.js';
import { type Actor, Player } from '../../mud/accounts/player.js';
import { outranks } from '../../mud/accounts/ranks.js';
import type { Command } from '../../mud/commands/command.js';
import { usage } from '../../mud/commands/commands.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import type { Context, Feature } from '../feature.js';
import { matchesFeature } from '../matches/install.js';
import type { Matches } from '../matches/matches.js';
import { Lobbies, type LobbyFinder, STAFF_PERMISSION } from './lobbies.js';
import { installProposals } from './proposals.js';
import { LobbyStakes, stakedLobbies, stakesSchema } from './stakes.js';

/** A host acts before the start. Staff act on those below them, anywhere and at any time. */
function remove({ players }: Context, lobbies: Lobbies, by: Actor, args: string): Reply {
  const target = args === '' ? usage({ help: 'hall.help.echar' }) : players.find(args);
  if (target instanceof Refusal) return target;
  if (target === by) return refuse('bad-argument', 'lobby.remove-oneself');
  const isStaff = by.can(STAFF_PERMISSION) && outranks(by.rank, target.rank);
  const places = lobbies.holding(target);
  const lobby =
    places.find((each) => by instanceof Player && each.isHostedBy(by)) ??
    (isStaff ? places[0] : undefined);
  if (!lobby) return refuse('not-found', 'lobby.not-with-you', { name: target.name });
  const { id, state, wording } = lobby;
  if (state === 'running' && !isStaff)
    return refuse('not-allowed', 'lobby.already-in-play', { id });
  target.tell(msg(`${wording}.news.you-are-removed`, { id, name: by.name }));
  by.tell(msg(`${wording}.news.you-remove`, { id, name: target.name }));
  lobby.expel(target);
  return DONE;
}

function lobbyCommands(context: Context, lobbies: Lobbies, matches: Matches): Command[] {
  const command = (es: string, en: string, run: Command['run']): Command => ({
    names: { es: [es], en: [en] },
    help: `hall.help.${es}`,
    topic: 'challenges',
    run,
  });
  const managed: LobbyFinder = (player, purpose, args) => {
    const seat = lobbies.seatOf(player);
    if (!seat) return lobbies.finder(player, purpose, args);
    if (seat.isHostedBy(player)) return seat;
    return refuse('not-allowed', `${seat.wording}.host-only`, { name: seat.terms.host.name });
  };
  const watch: Command['run'] = (player, args) => {
    const id = parseId(args);
    if (args === '') return usage({ help: 'match.help.ver' });
    if (id === null) return matches.watchPlayer(player, args);
    const lobby = lobbies.find(id);
    if (!lobby || lobby.state === 'running') return matches.watch(player, id);
    return refuse('wrong-state', `${lobby.wording}.not-started`, { id });
  };
  return [
    command('empezar', 'start', (player, args) => {
      const lobby = managed(player, 'start', args);
      return lobby instanceof Refusal ? lobby : lobby.startEarly(player);
    }),
    command('rellenar', 'fill', (player, args) => {
      const lobby = managed(player, 'fill', args);
      return lobby instanceof Refusal ? lobby : lobby.fill(player, args);
    }),
    {
      ...command('echar', 'remove', (player, args) => remove(context, lobbies, player, args)),
      exact: true,
    },
    { ...command('ver', 'watch', watch), help: 'match.help.ver', topic: 'matches' },
  ];
}

export const lobbyFeature: Feature<Lobbies> = {
  schemas: [stakesSchema],
  install(context) {
    const { commands, players, gate, use } = context;
    const matches = use(matchesFeature);
    const lobbies = new Lobbies({ ...context, matches, stakes: new LobbyStakes(context) });
    commands.add(...lobbyCommands(context, lobbies, matches));
    installProposals(context, lobbies.proposers);
    commands.lendToConsole('echar', (actor, args) => remove(context, lobbies, actor, args));
    // Before the start there is no match to keep a seat in.
    players.on('dropped', (player) => lobbies.seatOf(player)?.leave(player));
    players.on('left', (player) => {
      for (const lobby of lobbies.joinedBy(player)) lobby.leave(player);
    });
    matches.on('started', ({ seats }) => {
      const people = seats.flatMap(({ player }) => player ?? []);
      if (people.length > 1) for (const player of people) gate.forgive(player, 'invitation');
    });
    return lobbies;
  },
  // No lobby with a stake outlives the server before its start.
  recover: (_lobbies, { database }) => {
    if (stakedLobbies(database).length > 0) database.execute('DELETE FROM staked_lobbies');
  },
  stakesInPlay: stakedLobbies,
};
