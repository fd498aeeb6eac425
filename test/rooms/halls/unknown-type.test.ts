import { expect, it } from 'vitest';
import { startMud } from '../../support/mud.js';

it.each([
  ['es', 'ajedrez', 'chess'],
  ['en', 'chess', 'ajedrez'],
])('an unknown type is answered with words to type in %s', async (language, own, foreign) => {
  const ana = await (await startMud()).player('Ana');
  await ana.type(`idioma ${language}`);
  const listOf = async (type: string) =>
    (await ana.type(`organizar ${type} ring=zzz`)).replace(/\s+/g, ' ');
  const words = /: (.*?)\./.exec(await listOf('zzz'))![1]!.split(', ');
  expect(words).toContain(own);
  expect(words).not.toContain(foreign);
  for (const word of words) expect(await listOf(word), word).not.toContain(own + ',');
});
