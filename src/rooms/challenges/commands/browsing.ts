import { Refusal, refuse } from '../../../base/refusal.js';
import { msg } from '../../../base/text/message.js';
import type { Player } from '../../../mud/accounts/player.js';
import type { Command, Override } from '../../../mud/commands/command.js';
import { usage } from '../../../mud/commands/commands.js';
import { DONE, type Reply } from '../../../mud/commands/reply.js';
import type { Challenge } from '../challenge.js';
import type { Desk } from '../desk.js';
import type { Honours } from '../honours.js';
import type { Register } from '../register.js';
import { gmcpDetails, gmcpSummary, listing, sheet } from '../views.js';
import { type Visit, hallCommand, helpOf, roamingCommand } from './hall-command.js';

interface BrowsingParts {
  readonly desk: Desk;
  readonly register: Register;
  readonly honours: Honours;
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
function evident({ desk, register }: BrowsingParts, player: Player): Challenge | Refusal {
  const joined = desk.signUpOf(player);
  if (!(joined instanceof Refusal)) return joined;
  const own = desk.organisedBy(player);
  if (!(own instanceof Refusal)) return own.at(-1) ?? own[0];
  const hall = desk.hallOf(player);
  if (hall instanceof Refusal) return hall;
  const [first, second] = register.inHall(hall);
  if (!first) return refuse('not-found', 'hall.empty');
  return second ? usage(helpOf('detalles')) : first;
}

function detail(parts: BrowsingParts, player: Player, args: string): Reply {
  const { session } = player;
  const challenge = args === '' ? evident(parts, player) : parts.desk.findFor(player, args);
  if (challenge instanceof Refusal) return challenge;
  player.page([sheet(challenge), parts.honours.recordToBeat(challenge)]);
  session?.gmcp('Palenque.Challenge', gmcpDetails(challenge, session.screen.catalogue));
  return DONE;
}

export function browsingCommands(parts: BrowsingParts): Command[] {
  const { desk } = parts;
  return [
    hallCommand(desk, { es: ['listar'], en: ['list'] }, (visit) => list(parts, visit)),
    roamingCommand({ es: ['detalles'], en: ['details'] }, (player, args) =>
      detail(parts, player, args),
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
