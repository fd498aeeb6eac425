import { splitWords } from '../../base/words.js';
import { slotSpin } from '../../games/casino/slots/spin.js';
import type { Player } from '../../mud/accounts/player.js';
import { languagesConfig } from '../../mud/config/languages.js';
import { TrackedMap } from '../../mud/store/journal.js';
import { casinoFeature } from '../casino/install.js';
import type { Context, Feature } from '../feature.js';
import { matchesFeature } from '../matches/install.js';
import { addSlotActions } from './actions.js';
import { listedMachines, slotCommands, TOPIC } from './commands.js';
import { type Machine, slotsConfig } from './config.js';
import { slotsSchema, type Spin, SpinLedger, SpinLosses, storedSpins } from './spin-ledger.js';
import { spinModule } from './spin-record.js';
import { Spinner } from './spinner.js';
import { SlotViews } from './views.js';

const MACHINE_WORDS = splitWords(
  'tragaperras tragamonedas maquina maquinas vitrina cristal boton letrero slot slots machine machines case glass button sign',
);

function installSlots(context: Context): SpinLedger {
  const { commands, players, activities, world, use } = context;
  const machines = context.setting(slotsConfig);
  const [{ limits, seeds, otherGames }, matches] = [use(casinoFeature), use(matchesFeature)];
  const catalogues = context.setting(languagesConfig);
  matches.addModules((id) => (id === slotSpin.id ? spinModule(catalogues()) : undefined));
  limits.addLosses(new SpinLosses(context.database));
  const lastSpins = new TrackedMap<string, Spin>(context.units);
  const given = { ...context, limits, seeds, lastSpins };
  const spins = new SpinLedger(context, matches.records);
  const views = new SlotViews(spins, given.wallets, given.items);
  const spinner = new Spinner(given, spins, views);
  context.characterData.add(storedSpins(context.database));
  const opened = new TrackedMap<Player, string>(given.units);

  commands.addTopic({
    id: TOPIC,
    names: { es: ['maquinas'], en: ['machines'] },
    help: 'slots.topic',
  });
  const parts = { machines, opened, activities, world, views, spinner };
  commands.add(...slotCommands(parts));
  otherGames.push(() => listedMachines(parts));
  const machineIn = (roomId: string): Machine | undefined =>
    machines().find(({ room }) => room === roomId);
  addSlotActions(context.actions, { machines, opened, spins, activities, world });
  world.addSight((roomId) => {
    const machine = machineIn(roomId);
    return machine ? views.sight(machine) : null;
  });
  world.addThing({
    words: MACHINE_WORDS,
    show(roomId) {
      const machine = machineIn(roomId);
      return machine ? views.cabinet(machine, lastSpins.get(machine.id)) : null;
    },
  });
  players.on('left', (player) => opened.delete(player));
  // A late `girar` meant for a casino game must not spin a machine opened before it.
  activities.on('released', (player) => opened.delete(player));
  return spins;
}

export const slotsFeature: Feature<SpinLedger> = {
  config: () => [slotsConfig],
  schemas: [slotsSchema],
  install: installSlots,
  recover: (spins) => spins.payInterrupted(),
};
