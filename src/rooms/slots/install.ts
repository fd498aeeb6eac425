import type { Player } from '../../mud/accounts/player.js';
import type { Commands } from '../../mud/commands/commands.js';
import type { Setting } from '../../mud/config/part.js';
import type { Items } from '../../mud/economy/items.js';
import type { Ledger } from '../../mud/economy/ledger.js';
import type { Database } from '../../mud/store/database.js';
import { type Journal, TrackedMap } from '../../mud/store/journal.js';
import { TOPIC, slotCommands } from './commands.js';
import type { Machine } from './config.js';
import { Spinner, type SpinnerParts } from './spinner.js';
import { Till } from './till.js';
import { SlotViews } from './views.js';

interface SlotParts extends SpinnerParts {
  readonly machines: Setting<readonly Machine[]>;
  readonly database: Database;
  readonly journal: Journal;
  readonly commands: Commands;
  readonly ledger: Ledger;
  readonly items: Items;
}

export function installSlots(given: SlotParts): void {
  const { machines, commands, players, activities, world } = given;
  const till = new Till(given.database, given.ledger);
  const views = new SlotViews(till, given.wallets, given.items);
  const spinner = new Spinner(given, till, views);
  const opened = new TrackedMap<Player, string>(given.journal);

  commands.addTopic({
    id: TOPIC,
    names: { es: ['maquinas'], en: ['machines'] },
    help: 'slots.topic',
  });
  commands.add(...slotCommands({ machines, opened, activities, world, views, spinner }));
  world.addSight((roomId) => {
    const machine = machines().find(({ room }) => room === roomId);
    return machine ? views.sight(machine) : null;
  });
  players.on('left', (player) => opened.delete(player));
  // A late `girar` meant for a casino game must not spin a machine opened before it.
  activities.on('released', (player) => opened.delete(player));
  till.payInterrupted();
}
