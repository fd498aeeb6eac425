import { Refusal } from '../../../base/refusal.js';
import { msg } from '../../../base/text/message.js';
import { fold, splitWords } from '../../../base/words.js';
import type { Player } from '../../../mud/accounts/player.js';
import type { Players } from '../../../mud/accounts/players.js';
import type { Command } from '../../../mud/commands/command.js';
import { usage } from '../../../mud/commands/commands.js';
import { DONE, type Reply, made } from '../../../mud/commands/reply.js';
import { TOPIC } from '../../challenges/commands/hall-command.js';
import type { Halls } from '../../challenges/install.js';
import { signUpDraft } from '../../challenges/sponsor.js';
import type { Events } from './events.js';
import { sponsorOf } from './sponsor.js';
import { START_PERMISSION, type StartGate } from './start-gate.js';

interface CommandParts {
  readonly players: Players;
  readonly halls: Halls;
  readonly events: Events;
  readonly gate: StartGate;
}

const HELP = 'events.help.eventos';
export const START_WORDS: readonly string[] = ['iniciar', 'start', 'empezar'];

function start({ players, halls, events, gate }: CommandParts, player: Player, id: string): Reply {
  const hall = gate.hallFor(player);
  if (hall instanceof Refusal) return hall;
  const event = events.shelf.find(id);
  const terms = event instanceof Refusal ? event : events.termsOf(event.id);
  if (terms instanceof Refusal) return terms;
  const refusal = halls.desk.whyNotOrganise(player, hall, 'organised');
  if (refusal) return refusal;

  const sponsor = sponsorOf(terms, players);
  const founding = { hall, organiser: player, draft: signUpDraft(sponsor), sponsor };
  gate.started(player);
  return made(halls.lifecycle.open({ ...founding, origin: 'organised' }).id);
}

export function eventsCommand(parts: CommandParts): Command {
  return {
    names: { es: ['eventos'], en: ['events'] },
    help: HELP,
    topic: TOPIC,
    run(player, args) {
      const [verb, id, extra] = splitWords(args);
      if (verb === undefined) {
        const hint = player.can(START_PERMISSION) ? 'events.how-to-start' : 'events.how-to-join';
        player.page([parts.events.listing(), msg(hint)]);
        return DONE;
      }
      const isStart = START_WORDS.includes(fold(verb)) && id !== undefined && extra === undefined;
      return isStart ? start(parts, player, id) : usage({ help: HELP });
    },
  };
}
