import { Refusal, refuse } from '../../../base/refusal.js';
import { msg } from '../../../base/text/message.js';
import type { Command, Override } from '../../../mud/commands/command.js';
import { usage } from '../../../mud/commands/commands.js';
import { DONE, type Reply } from '../../../mud/commands/reply.js';
import type { Challenge } from '../challenge.js';
import type { Desk } from '../desk.js';
import type { Register } from '../register.js';
import { gmcpDetails, gmcpSummary, listing, sheet } from '../views.js';
import { type Visit, hallCommand, helpOf } from './hall-command.js';

interface BrowsingParts {
  readonly desk: Desk;
  readonly register: Register;
}

function list({ register }: BrowsingParts, { player, hall }: Visit): Reply {
  const challenges = [...register.inHall(hall)];
  player.page(challenges.length > 0 ? listing(challenges) : msg('hall.empty'));
  if (player.session && player.wantsGmcp('Palenque.Challenges')) {
    const { catalogue } = player.session.screen;
    const summaries = challenges.map((challenge) => gmcpSummary(challenge, catalogue));
    player.gmcp('Palenque.Challenges', summaries);
  }
  return DONE;
}

/** The challenge that the player is signed up to, or organises, or the only one in the hall. */
function evident({ register }: BrowsingParts, { player, hall }: Visit): Challenge | Refusal {
  const all = register.inHall(hall);
  const [first] = all;
  if (!first) return refuse('not-found', 'hall.empty');
  const own = register.signUpIn(player, hall) ?? register.organisedBy(player, hall).at(-1);
  return own ?? (all.size === 1 ? first : usage(helpOf('detalles')));
}

function detail(parts: BrowsingParts, visit: Visit, args: string): Reply {
  const { session } = visit.player;
  const challenge = args === '' ? evident(parts, visit) : parts.desk.findIn(visit.hall, args);
  if (challenge instanceof Refusal) return challenge;
  session?.send(sheet(challenge));
  session?.gmcp('Palenque.Challenge', gmcpDetails(challenge, session.screen.catalogue));
  return DONE;
}

export function browsingCommands(parts: BrowsingParts): Command[] {
  const { desk } = parts;
  return [
    hallCommand(desk, { es: ['listar'], en: ['list'] }, (visit) => list(parts, visit)),
    hallCommand(desk, { es: ['detalles'], en: ['details'] }, (visit, args) =>
      detail(parts, visit, args),
    ),
  ];
}

/** The runner knows nothing of a challenge until it starts. */
export function explainEarlyWatch(desk: Desk): Override {
  return (_player, args) => {
    const challenge = desk.find(args);
    if (challenge instanceof Refusal || challenge.state === 'running') return null;
    return refuse('wrong-state', 'hall.not-started', { id: challenge.id });
  };
}
