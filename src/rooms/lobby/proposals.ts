import type { Action } from '../../mud/commands/reply.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { fold } from '../../base/words.js';
import type { Player } from '../../mud/accounts/player.js';
import { nextAction } from '../../mud/activity/next-actions.js';
import type { Command } from '../../mud/commands/command.js';
import type { Needs } from '../feature.js';

/** Something that waits for a player's `aceptar` or `rechazar`. */
export interface Proposal {
  /** The name of who waits, which picks it among several, as a lobby's id does. */
  readonly from: string;
  readonly id?: number;
  readonly accept: Action;
  readonly decline: Action;
}

export type Proposer = (player: Player) => readonly Proposal[];

/** With several pending, a bare `aceptar` could hold a stake that the player did not mean. */
function chosen(pending: readonly Proposal[], args: string): Proposal | Refusal {
  const [first, second] = pending.filter(({ from, id }) =>
    ['', fold(from), id?.toString()].includes(fold(args)),
  );
  if (first && !second) return first;
  if (pending.length === 0) return refuse('not-found', 'tables.no-invitation');
  return refuse('bad-argument', 'tables.which-invitation', {
    names: pending.map(({ from }) => from),
  });
}

export function installProposals(
  { commands, actions }: Needs<'commands' | 'actions'>,
  proposers: readonly Proposer[],
): void {
  const proposalsTo: Proposer = (player) => proposers.flatMap((proposer) => proposer(player));
  const command = (es: string, answer: 'accept' | 'decline'): Command => ({
    names: { es: [es], en: [answer] },
    help: `tables.help.${es}`,
    topic: 'tables',
    exact: true,
    run(player, args) {
      const proposal = chosen(proposalsTo(player), args);
      return proposal instanceof Refusal ? proposal : proposal[answer]();
    },
  });
  commands.add(command('aceptar', 'accept'), command('rechazar', 'decline'));
  actions.addAnswers((player) =>
    proposalsTo(player).flatMap(({ id, from }) =>
      ['accept', 'decline'].map((key) => nextAction(key, { name: from, which: id ?? from })),
    ),
  );
}
