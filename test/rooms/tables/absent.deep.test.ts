import { expect, it } from 'vitest';
import { HOUR } from '../../../src/base/duration.js';
import { range } from '../../../src/base/lists.js';
import { TABLE_GAMES } from '../../../src/games/catalogue.js';
import { seatCounts } from '../../../src/rooms/tables/catalogue.js';
import { shippedModule } from '../../support/games/modules.js';
import { expectAllSettled } from '../../support/money.js';
import { startMud } from '../../support/mud.js';

it.each(TABLE_GAMES)(
  'a table of $id where nobody moves is played out, at every seat count',
  async (game) => {
    const mud = await startMud();
    const counts = seatCounts({ game, module: shippedModule(game) });
    const names = range(Math.max(...counts)).map((seat) => `Pj${'abcdefghij'[seat]}`);
    for (const name of names) await (await mud.player(name, { trusted: true })).drop();
    for (const seats of counts) {
      const players = [];
      for (const name of names.slice(0, seats)) players.push(await mud.login(name));
      const [host, ...guests] = players;
      await host!.type(`${game.id} duelo ${names.slice(1, seats).join(' ')} 10`);
      for (const guest of guests) await guest.type('aceptar');
      await mud.advance(3000);
      const { id } = host!.last('Palenque.Match.State');
      for (const player of players) await player.drop();
      while (mud.server.matches.isRunning(id)) await mud.advance(HOUR);
      // A match that reached its time limit would have been cancelled, and left no record.
      expect(await mud.exec(`exportar ${id}`), `${seats} seats`).toMatchObject({ ok: true });
    }
    await expectAllSettled(mud);
  },
);
