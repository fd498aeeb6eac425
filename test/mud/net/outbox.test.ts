import { expect, test } from 'vitest';
import { Outbox, type Sink } from '../../../src/mud/net/outbox.js';

test('sinks that are sent the same chunks share one buffer, and the others get their own', () => {
  const outbox = new Outbox(() => undefined);
  const [news, secret, prompt] = [Buffer.from('hola'), Buffer.from('psst'), Buffer.from('>')];
  const written: Buffer[] = [];
  const turn = [[news, prompt], [news, prompt], [secret, prompt], [secret], [news, prompt]];
  for (const chunks of turn) {
    const sink: Sink = { write: (own, join) => void written.push(join(own)) };
    for (const bytes of chunks) outbox.push(sink, bytes);
  }
  outbox.flush();
  expect(written.map(String)).toEqual(['hola>', 'hola>', 'psst>', 'psst', 'hola>']);
  expect(written[1]).toBe(written[0]);
});
