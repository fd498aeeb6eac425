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

test('text goes as UTF-8 among the bytes, and no later turn changes what an earlier one wrote', () => {
  const outbox = new Outbox(() => undefined);
  const written: Buffer[] = [];
  const sink: Sink = { write: (own, join) => void written.push(join(own)) };
  const texts = [1, 7, 9000, 30_000, 200_000, 3].map((times) => '─ñ😀'.repeat(times));
  for (const text of texts) {
    for (const chunk of [Buffer.of(255), text, Buffer.of(249)]) outbox.push(sink, chunk);
    outbox.flush();
  }
  const expected = texts.map((text) => `ff${Buffer.from(text).toString('hex')}f9`);
  expect(written.map((bytes) => bytes.toString('hex'))).toEqual(expected);
});
