import type { Accounts } from '../accounts/accounts.js';
import type { Player } from '../accounts/player.js';
import type { Players } from '../accounts/players.js';
import type { Commands } from '../commands/commands.js';

/** Tells a client that asks whose it is, and what it may offer to complete. */
export function installProfile(players: Players, accounts: Accounts, commands: Commands): void {
  const send = (player: Player | undefined): void => {
    if (!player?.session || !player.wantsGmcp('Palenque.Profile')) return;
    const { language } = player.session;
    const names = commands.usableBy(player).flatMap((command) => command.names[language]);
    player.gmcp('Palenque.Profile', { name: player.name, language, commands: names.sort() });
  };
  players.onLogin(send);
  accounts.on('changed', ({ id }) => send(players.withId(id)));
}
