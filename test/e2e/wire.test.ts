import { describe, expect, it } from 'vitest';
import { PASSWORD, startMud } from '../support/mud.js';
import { connect } from '../support/telnet-client.js';
import { TRUST_LOOPBACK, answer, flood, heard, newcomer, occurrences, upTo } from './visitors.js';

const latin1 = (text: string) => Buffer.from(text, 'latin1');
const subnegotiation = (body: string) => latin1(`\xff\xfa${body}\xff\xf0`);

async function twoInTheHall() {
  const mud = await startMud();
  const ana = await newcomer(mud.port, 'Ana', { gmcp: true });
  const bea = await newcomer(mud.port, 'Bea');
  await heard(ana);
  /** Sends each piece from Ana alone: Bea's round trip lets the server read it before the next. */
  const inPackets = async (pieces: Iterable<string>) => {
    let overheard = '';
    for (const piece of pieces) {
      ana.sendBytes(latin1(piece));
      overheard += await heard(bea);
    }
    return { own: await heard(ana), overheard: overheard + (await heard(bea)) };
  };
  return { mud, ana, bea, inPackets };
}

describe('the wire, against the whole server', () => {
  it.each(['utf8', 'latin1'] as const)(
    'gives what is said in %s to each listener in their own encoding',
    async (encoding) => {
      const { mud, bea } = await twoInTheHall();
      const old = await newcomer(mud.port, 'Vieja', { encoding: 'latin1' });
      await answer(old, 'charset latin1');
      const speaker = await newcomer(mud.port, 'Carlos', { encoding });
      const words = '¿Qué tal, Iñaki?';
      expect(await answer(speaker, `decir ${words}`)).toContain(`Dices: ${words}`);
      await bea.untilBytes(Buffer.from(words));
      await old.untilBytes(latin1(words));
    },
  );

  it('joins a letter that is split between packets', async () => {
    const { inPackets } = await twoInTheHall();
    const { overheard } = await inPackets(['decir a\xc3', '\xb1o\r\n']);
    expect(overheard.match(/Ana dice: .*/g)).toEqual(['Ana dice: año']);
  });

  it.each([
    ['a backspace, one byte a packet', 'listax\br\r\n'],
    ['LF', ['listar\n']],
    ['CR LF', ['listar\r\n']],
    ['CR NUL', ['listar\r\0']],
    ['CR and a late LF', ['listar\r', '\n']],
  ])('runs exactly one command for a line with %s', async (_, pieces) => {
    const { ana, inPackets } = await twoInTheHall();
    const clean = await answer(ana, 'listar');
    expect(clean).toContain('organizar');
    expect((await inPackets(pieces)).own).toBe(clean);
  });

  it('runs 200 lines of one packet in order, and answers others meanwhile', async () => {
    const { mud, ana, bea } = await twoInTheHall();
    flood(ana, 200);
    let text = await ana.until('Vas muy deprisa');
    expect(await answer(bea, 'decir hola')).toContain('Dices: hola');
    await mud.advance(10_000);
    text += await ana.until('«orden200»');
    expect(text.match(/(?<=«orden)\d+/g)?.map(Number)).toEqual(upTo(200));
    expect(occurrences(text, 'Vas muy deprisa')).toBe(1);
  });

  it('stops after one round with a client that answers every WONT with DONT', async () => {
    const { ana } = await twoInTheHall();
    const wontsTo = async (request: string) => {
      ana.sendBytes(latin1(request));
      await heard(ana);
      return occurrences(ana.raw.toString('latin1'), '\xff\xfc\x03');
    };
    expect(await wontsTo('\xff\xfd\x03')).toBe(1);
    expect(await wontsTo('\xff\xfe\x03')).toBe(1);
  });

  it('wraps to the window, ignores an empty size, and pages nothing at height 0', async () => {
    const { ana } = await twoInTheHall();
    const widestAfter = async (size: string) => {
      ana.sendBytes(subnegotiation(`\x1f${size}`));
      ana.send(`decir ${'ab '.repeat(150)}fin`);
      const rows = (await ana.until(/Dices:[^]*fin/)).replace(/^[^]*Dices/, 'Dices').split('\r\n');
      return Math.max(...rows.map((row) => row.length));
    };
    ana.sendBytes([255, 251, 31]);
    expect(await widestAfter('\x00\xff\xff\x00\x50')).toBeOneOf([253, 254, 255]);
    expect(await widestAfter('')).toBeOneOf([253, 254, 255]);
    expect(await widestAfter('\x00\x28\x00\x00')).toBeOneOf([38, 39, 40]);
    ana.send('ayuda');
    ana.send('decir listo');
    expect(await ana.until('Dices: listo')).not.toContain('Intro sigue');
  });

  it('ignores GMCP junk, and reads JSON of several lines', async () => {
    const { ana, bea } = await twoInTheHall();
    for (const message of [
      'Palenque.Command {"id":',
      'Palenque.Command null',
      'Palenque.Command {"id":"x","line":7}',
      'Core.Supports.Set {"a":1}',
      'sinpunto',
      '',
      'Palenque.Command {\n"id": "largo",\r\n"line": "decir sigo aqui"\n}',
    ]) {
      ana.sendBytes(subnegotiation(`\xc9${message}`));
    }
    expect(await ana.nextGmcp('Palenque.Result')).toEqual({ id: 'largo', ok: true });
    expect(await heard(bea)).toContain('Ana dice: sigo aqui');
  });

  it('logs in with the name and the password in the first packet', async () => {
    const mud = await startMud();
    await (await mud.player('Ana')).drop();
    const client = await connect(mud.port);
    client.send(`Ana\r\n${PASSWORD}\r\ndecir ya estoy`);
    expect(await client.until('Dices: ya estoy')).toContain('¡Hola de nuevo, Ana!');
  });

  it('drops an escape from speech, and leaves markup as it was typed', async () => {
    const { ana, bea } = await twoInTheHall();
    const markup = '{red-bg} %player% ${x} {bold:{name}} `mirar`';
    await answer(ana, `decir \x1b[31m${markup}`);
    expect(await heard(bea)).toContain(`Ana dice: ${markup}\r\n`);
    expect(bea.raw.toString()).toContain(`dice: ${markup}`);
  });

  it('still serves, and logs no error, after 3,000 connections of random bytes', async () => {
    const mud = await startMud({ files: TRUST_LOOPBACK });
    const ana = await newcomer(mud.port, 'Ana');
    await (await mud.player('Bea')).drop();
    let seed = 7;
    const below = (bound: number) => (seed = (seed * 48271) % 2147483647) % bound;
    const telling = latin1('\xff\xff\xff\xfa\xf0\xfb\xfd\x18\x1f\x2a\xc9\n\n\r\b\x1b{');
    const anyByte = () => (below(4) === 0 ? telling[below(telling.length)]! : below(256));
    const babble = async (index: number) => {
      // Some get past the login, so that the bytes reach the commands too.
      const opening = index % 25 === 0 ? `conectar Bea ${PASSWORD}\n` : '';
      const bytes = [...latin1(opening), ...upTo(below(200)).map(anyByte)];
      const client = await connect(mud.port);
      client.socket.end(Uint8Array.from(bytes));
      await client.closed;
    };
    for (let round = 0; round < 60; round++) await Promise.all(upTo(50).map(babble));
    await answer(await newcomer(mud.port, 'Carlos'), 'decir hola');
    expect(await heard(ana)).toContain('Carlos dice: hola');
    expect(mud.takeErrors()).toEqual([]);
  });
});
