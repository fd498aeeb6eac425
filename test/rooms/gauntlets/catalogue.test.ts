import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { TABLE_GAMES } from '../../../src/games/catalogue.js';
import { expectAllSettled } from '../../support/money.js';
import { NAMES, evening, exec, points } from './evening.js';

const FIGHTS = Object.keys(parse(readFileSync('data/challenges/types.yml', 'utf8')));
const TYPES = [...FIGHTS, ...TABLE_GAMES.map(({ id }) => id)];
/** The cap comes before anybody can count as idle, so everyone plays every stage. */
const CONFIG = `
events: { time-cap: 8s }
gauntlet: { lobby-seconds: 1, between-stages-seconds: 1, most-stages: 200 }`;
const STAGE_MS = 10_000;

it('plays every challenge type and table game as a stage, with 2, 3 and 9 players', async () => {
  const { mud, ana, players } = await evening(2, CONFIG);
  for (const type of TYPES) await exec(mud, `eventsadmin event create e-${type} ${type} premio=1`);
  await exec(mud, `eventsadmin gauntlet create todo ${TYPES.map((type) => `e-${type}`).join(' ')}`);

  for (const count of [2, 3, 9]) {
    for (const name of NAMES.slice(players.length, count)) players.push(await mud.player(name));
    for (const { link } of players) link.messages.length = 0;
    await exec(mud, 'eventsadmin gauntlet start todo');
    await mud.advance(TYPES.length * STAGE_MS);

    const games = TYPES.map((type) => (FIGHTS.includes(type) ? 'ring' : type));
    players.forEach((player, index) => {
      const ends = player.gmcp('Palenque.Match.End');
      const name = NAMES[index]!;
      const wins = ends.filter(({ winners }) => winners.includes(name));
      expect(ends.map(({ game }) => game)).toEqual(games);
      expect(ends.filter(({ outcome }) => outcome === 'cancelled')).toEqual([]);
      expect(ends.filter(({ payout }) => payout === 1)).toEqual(wins);
      expect(points(ana)[name]).toBe(10 * wins.length + 2 * (TYPES.length - wins.length));
    });
    expect(ana.last('Palenque.Gauntlet').champions).not.toHaveLength(0);
    await expectAllSettled(mud);
  }
}, 120_000);
