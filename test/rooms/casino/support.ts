import { SECOND } from '../../../src/base/duration.js';
import type { MatchRecord } from '../../../src/games/engine/record.js';
import type { Files } from '../../support/homes.js';
import { type TestMud, type TestPlayer, startMud } from '../../support/mud.js';

export async function atTheCasino(config = '', files: Files = {}) {
  const mud = await startMud({ files: { 'config.yml': config, ...files } });
  return { mud, ana: await mud.player('Ana', { trusted: true }) };
}

export async function recordOf(mud: TestMud, id: number) {
  return JSON.parse((await mud.exec(`exportar ${id}`)).text) as MatchRecord;
}

/** Waits out the suspense of the round that the player is in. */
export async function untilTheEnd(mud: TestMud, player: TestPlayer) {
  const { id } = player.last('Palenque.Match.State');
  while (mud.server.matches.isRunning(id)) await mud.advance(SECOND / 2);
  return player.last('Palenque.Match.End');
}

/** With 24 mines a pick all but surely loses. The player then leaves the booth. */
export async function lose(mud: TestMud, player: TestPlayer, stake: number) {
  await player.type(`minas ${stake} 24`, 'a1');
  const end = await untilTheEnd(mud, player);
  if (end.outcome !== 'loss') throw new Error('This seed finds the only gem');
  await player.type('minas salir');
  await mud.advance(SECOND);
}
