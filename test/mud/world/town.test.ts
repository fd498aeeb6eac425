import { describe, expect, it } from 'vitest';
import { Configuration, formatProblem } from '../../../src/mud/config/configuration.js';
import { SHIPPED_DATA_DIR } from '../../../src/mud/config/paths.js';
import { worldConfig } from '../../../src/mud/world/world.js';
import { temporaryHome } from '../../support/homes.js';
import { sharedConfigCache } from '../../support/languages.js';

function problemsWith(world: string) {
  const homeDir = temporaryHome({ 'world.yml': world });
  const sources = { dataDir: SHIPPED_DATA_DIR, homeDir, cache: sharedConfigCache };
  const loaded = Configuration.load(sources, [worldConfig]);
  return Array.isArray(loaded) ? loaded.map(formatProblem).join('\n') : '';
}

describe('world.yml', () => {
  it('is accepted as shipped', () => {
    expect(problemsWith('')).toBe('');
  });

  it.each([
    [
      'an exit to nowhere',
      'rooms:\n  sala:\n    exits: { este: constructor }',
      /:3.*no room "constructor"/,
    ],
    [
      'an unreachable room',
      'rooms:\n  isla: { num: 9, name: Isla, description: Arena. }',
      /:2.*to the room "isla"/,
    ],
    ['a room without words', 'rooms:\n  isla: { num: 9 }', /:2.*isla\.name.*missing/],
    ['a repeated number', 'rooms:\n  casino: { num: 1 }', /:2.*"sala" has the number 1/],
    ['a missing start', '\nstart: limbo', /:2.*no room "limbo"/],
  ])('is refused for %s, by name and line', (_fault, world, problem) => {
    expect(problemsWith(world)).toMatch(problem);
  });
});
