import { pageOf } from '../../base/lists.js';
import { refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { parseId } from '../../base/words.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Command } from '../../mud/commands/command.js';
import { usage } from '../../mud/commands/commands.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import type { Proposal } from '../lobby/proposals.js';
import { showTables, tableCommand, type Tables } from './game-commands.js';
import { invitationsTo } from './hosting.js';

export function tableInvitations({ list }: Tables, player: Player): Proposal[] {
  return invitationsTo(list, player).map((table) => ({
    id: table.id,
    from: table.host.name,
    accept: () => table.sit(player),
    decline: () => (table.close('declined', player), DONE),
  }));
}

/** `unirse` alone: the player's invitations, and then the open tables that would have them. */
function listJoinable(tables: Tables, player: Player): Reply {
  const { list, rules } = tables;
  const open = pageOf([invitationsTo(list, player), list.in('joinable')], 1, rules().rows).filter(
    (table) => !table.members.has(player) && !table.whyUnwelcome(player),
  );
  if (open.length === 0) return refuse('not-found', 'seeks.nothing-to-join');
  return showTables(
    tables,
    player,
    open,
    list.in('joinable').size > rules().rows ? msg('seeks.more-to-join') : [],
  );
}

/** Sitting down at a table, and getting up before the start. */
export function seatCommands(tables: Tables): Command[] {
  const { list } = tables;
  const join: Command = tableCommand('unirse', 'join', (player, args) => {
    if (args === '') return listJoinable(tables, player);
    const id = parseId(args);
    if (id === null) return usage(join);
    return list.find(id)?.sit(player) ?? refuse('not-found', 'tables.no-such-table', { id });
  });
  return [
    join,

    tableCommand('cancelar', 'cancel', (player) => {
      const [table] = list.joinedBy(player);
      table?.leave(player);
      return table ? DONE : refuse('wrong-state', 'tables.nothing-to-cancel');
    }),
  ].map((command) => ({ ...command, exact: true }));
}
