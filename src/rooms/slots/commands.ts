import { Refusal, refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { fold, matching, splitFirstWord, splitWords } from '../../base/words.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Command } from '../../mud/commands/command.js';
import { usage } from '../../mud/commands/commands.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import type { Setting } from '../../mud/config/part.js';
import { showMenu } from '../../mud/session/menu.js';
import type { ListedGame } from '../casino/commands.js';
import { RebetPrompt } from '../casino/rebet-prompt.js';
import type { Needs } from '../feature.js';
import type { Machine } from './config.js';
import type { Spinner } from './spinner.js';
import type { SlotViews } from './views.js';

export const TOPIC = 'slots';
const BUTTON = /^((el|the) )?(boton|button)$/;

interface CommandParts extends Needs<'activities' | 'world'> {
  readonly machines: Setting<readonly Machine[]>;
  /** The id of the machine that each player's `girar` spins. */
  readonly opened: Map<Player, string>;
  readonly views: SlotViews;
  readonly spinner: Spinner;
}

function info(es: string, en: string): Pick<Command, 'names' | 'help' | 'topic'> {
  return { names: { es: [es], en: [en] }, help: `slots.help.${es}`, topic: TOPIC };
}

function machineNamed({ machines }: CommandParts, typed: string): Machine | Refusal {
  const [only, another] = matching(typed, machines(), ({ id }) => [id]);
  return only && !another ? only : refuse('not-found', 'slots.unknown');
}

function openMachine({ opened, views }: CommandParts, player: Player, machine: Machine): Reply {
  opened.set(player, machine.id);
  player.page(views.front(machine));
  return DONE;
}

/** The machines, as one entry of the casino's menu. */
export function listedMachines(parts: CommandParts): ListedGame[] {
  const label = msg('actions.slots.label');
  const choose = (player: Player, machine: Machine): Reply => {
    const activity = parts.activities.of(player);
    if (activity instanceof RebetPrompt) activity.leave();
    return openMachine(parts, player, machine);
  };
  const run = (player: Player, name: string): Reply => {
    if (name !== '') {
      const machine = machineNamed(parts, name);
      return machine instanceof Refusal ? machine : choose(player, machine);
    }
    const options = parts.machines().map((machine) => ({
      label: machine.name,
      words: [machine.id],
      choose: (): Reply => choose(player, machine),
    }));
    return showMenu(player.session, { title: label, options });
  };
  const listed = { label, words: ['tragaperras', 'slots'], detail: msg('slots.detail'), run };
  return parts.machines().length > 0 ? [listed] : [];
}

function browsingCommands(parts: CommandParts): Command[] {
  const { machines, views } = parts;
  /** Without a name, it lists them. */
  const open = (player: Player, name: string): Reply => {
    const machine = name === '' ? null : machineNamed(parts, name);
    if (machine instanceof Refusal) return machine;
    if (machine) return openMachine(parts, player, machine);
    player.page(views.list(machines()));
    return DONE;
  };
  const statistics = (player: Player, name: string): Reply => {
    const machine = name === '' ? null : machineNamed(parts, name);
    if (machine instanceof Refusal) return machine;
    const chosen = machine ? [machine] : machines();
    player.page(chosen.length > 0 ? chosen.map((each) => views.statistics(each)) : views.list([]));
    return DONE;
  };
  const verbs = new Map([
    ...['', 'machines', 'machine', 'maquinas', 'maquina'].map((verb) => [verb, open] as const),
    ...['stats', 'estadisticas'].map((verb) => [verb, statistics] as const),
  ]);
  const mgui: Command = {
    ...info('mgui', 'mgui'),
    run(player, args) {
      const [verb, name] = splitFirstWord(args);
      return verbs.get(fold(verb))?.(player, name) ?? usage(mgui);
    },
  };
  return [mgui, { ...info('tragaperras', 'slots'), run: open }];
}

function spinningCommands(parts: CommandParts): Command[] {
  const { machines, opened, activities, world, spinner } = parts;
  const spin: Command = {
    ...info('girar', 'spin'),
    exact: true,
    run(player, args) {
      if (args !== '') return usage(spin);
      const machine = machines().find(({ id }) => id === opened.get(player));
      if (machine) return spinner.spin(player, machine);
      return activities.busy(player) ?? refuse('wrong-state', 'slots.none-open');
    },
  };
  const press: Command = {
    ...info('pulsar', 'press'),
    exact: true,
    run(player, args) {
      if (!BUTTON.test(splitWords(fold(args)).join(' '))) return usage(press);
      const machine = machines().find(({ room }) => room === world.roomOf(player));
      if (machine) return spinner.spin(player, machine, machine.room);
      return activities.busy(player) ?? refuse('wrong-place', 'slots.no-button');
    },
  };
  return [spin, press];
}

export function slotCommands(parts: CommandParts): Command[] {
  return [...browsingCommands(parts), ...spinningCommands(parts)];
}
