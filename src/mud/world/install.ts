import { parseDirection, towards } from '../../base/directions.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import { fold, splitWords } from '../../base/words.js';
import type { Player } from '../accounts/player.js';
import type { NextActions } from '../activity/next-actions.js';
import type { Command } from '../commands/command.js';
import type { Commands } from '../commands/commands.js';
import { DONE, type Reply } from '../commands/reply.js';
import { confirm } from '../session/questions.js';
import type { Dashboard } from '../staff/dashboard.js';
import { addWorldActions } from './actions.js';
import { peopleCommands, type PeopleParts, sheetOf } from './people.js';
import { roomBeyond, walkingCommands } from './walking.js';

/** Only the last word counts, so that `mirar a Ana` and `mirar al norte` work too. */
function lookAt(parts: PeopleParts, viewer: Player, args: string): Output | Refusal {
  const { world, players, activities } = parts;
  const word = splitWords(args).at(-1) ?? '';
  const room = world.roomAround(viewer);
  // Before people, who can also be read with `ficha`, so that no name hides a thing.
  const thing = world.lookAtThing(fold(word), room.id);
  if (thing !== null) return thing;
  const other = players.named(word);
  if (other && world.roomOf(other) === room.id && !activities.of(other)) {
    return sheetOf(parts, other.account, viewer);
  }
  const direction = parseDirection(fold(word));
  if (direction) {
    const beyond = roomBeyond(room, direction);
    if (beyond instanceof Refusal) return beyond;
    return msg('world.beyond', { towards: towards(direction), room: beyond.name });
  }
  const account = parts.accounts.named(word);
  return account
    ? refuse('not-found', 'world.not-here', { name: account.name })
    : refuse('not-found', 'world.nothing-like-that');
}

function lookCommand(parts: PeopleParts): Command {
  return {
    names: { es: ['mirar', 'm'], en: ['look', 'l'] },
    help: 'world.commands.look',
    topic: 'basics',
    run(player, args) {
      const activity = parts.activities.of(player);
      if (activity) activity.look();
      else if (args === '') parts.world.look(player);
      else {
        const seen = lookAt(parts, player, args);
        if (seen instanceof Refusal) return seen;
        player.show(seen);
      }
      return DONE;
    },
  };
}

function leavingCommands({ players, activities }: PeopleParts): Command[] {
  const disconnect = (player: Player): Reply => {
    players.disconnect(player, msg('session.goodbye'));
    return DONE;
  };
  return [
    {
      names: { es: ['salir'], en: ['leave', 'exit'] },
      help: 'world.commands.leave',
      topic: 'basics',
      exact: true,
      run: (player) =>
        activities.leave(player) ??
        confirm(player.session, {
          question: msg('world.offer-to-disconnect'),
          yes: () => disconnect(player),
        }),
    },
    {
      names: { es: ['desconectar'], en: ['disconnect', 'quit'] },
      help: 'world.commands.disconnect',
      topic: 'basics',
      exact: true,
      run: disconnect,
    },
  ];
}

export function installWorld(
  parts: PeopleParts & {
    readonly commands: Commands;
    readonly dashboard: Dashboard;
    readonly actions: NextActions;
  },
): void {
  const { players, activities, world } = parts;
  parts.dashboard.addList({
    title: msg('console.panels.players'),
    position: 0,
    total: () => players.count,
    items: () => players.all(),
    row(player) {
      const place = activities.of(player)?.doing ?? world.roomName(world.roomOf(player));
      return [player.name, player.session ? place : msg('console.link-down')];
    },
  });
  addWorldActions(parts.actions, world);
  parts.commands.add(
    lookCommand(parts),
    ...walkingCommands(parts.world, parts.activities),
    ...peopleCommands(parts),
    ...leavingCommands(parts),
  );
}
