import { expect, it } from 'vitest';
import { SECOND } from '../../../src/base/duration.js';
import { beat, evening, flat } from '../gauntlets/evening.js';

it('says what a provisional rating is, in a sentence, on a board and by ear', async () => {
  const { mud, ana, bea } = await evening();
  await ana.type('tresenraya duelo Bea 100');
  await bea.type('aceptar');
  await mud.advance(30 * SECOND);
  await beat(ana, bea);
  expect(flat(ana.read())).toContain('es 1662 (+162, provisional).');
  expect(flat(await ana.type('ranking tresenraya'))).toMatch(
    /Ana 1662\? .*\? valoración provisional/,
  );
  expect(await ana.type('ranking tresenraya hoy')).not.toContain('provisional');
  expect(flat(await ana.type('ficha'))).toContain('1662 (provisional)');
  await ana.type('lector on');
  const heard = flat(await ana.type('ranking tresenraya'));
  expect(heard).toContain('Valoración: 1662 (provisional)');
  expect(heard).not.toContain('?');
});
