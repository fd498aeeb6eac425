import { once } from 'node:events';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { SECOND } from '../../src/base/duration.js';
import { range } from '../../src/base/lists.js';
import { cleanLine } from '../../src/base/text/clean-line.js';
import { pick, type Rng } from '../../src/games/engine/rng.js';
import { LINKS_MODULE, OPT_IN_MESSAGES } from '../../src/protocol/opt-in.js';
import { OPTION } from '../../src/protocol/telnet/codes.js';
import type { PageMessages } from '../../src/protocol/web.js';
import { declaredIn } from '../fixtures/surface.js';
import { seededRng } from '../support/games/rng.js';
import { PASSWORD, startMud, type TestPlayer } from '../support/mud.js';
import { connect } from '../support/telnet-client.js';
import { dealer, mutated, mutatedJson, share } from './inputs.js';
import { knownLines } from './lines.js';

const NAMES = ['Ana', 'Beto', 'Cruz'];
/** They end the link or lock the character out, and have tests of their own. */
const SPARED = ['apagar', 'banear', 'clave', 'expulsar', 'reclave', 'recargar'];
/** The first also takes every GMCP message that must be asked for by name. */
const TERMINALS = [{ color: true }, { width: 80, height: 24, links: true }, { reader: true }];
const BATCH = 25;

it('a typed line is done or clearly refused, whatever the player is in the middle of', async () => {
  const rng = seededRng(4);
  const mud = await startMud();
  const players: TestPlayer[] = [];
  for (const name of NAMES) await mud.player(name, { trusted: true });
  const logIn = async (who: number) => {
    const player = await mud.login(NAMES[who]!, { trusted: true, terminal: TERMINALS[who]! });
    if (who === 0) player.link.unwanted.clear();
    return player;
  };
  const examples = knownLines(mud.server);
  const nextExample = dealer(rng, examples);
  const words = [
    ...NAMES,
    ...examples.flatMap((example) => example.split(' ')),
    ...range(12).map(String),
  ];
  const changedLine = () =>
    pick(rng, [
      () => pick(rng, words),
      () => mutated(rng, pick(rng, words), words),
      () => mutated(rng, pick(rng, examples), words),
      () => mutated(rng, pick(rng, examples), words),
    ])();
  const isSpared = (line: string) =>
    SPARED.includes(
      mud.server.commands.named(/[\p{L}]+/u.exec(line)?.[0] ?? '')?.names.es[0] ?? '',
    );

  for (let left = share(17); left > 0; left -= BATCH) {
    const who = rng.below(NAMES.length);
    for (const each of NAMES.keys())
      if (players[each]?.link.closed ?? true) players[each] = await logIn(each);
    // One keeps a player's permissions, and no line takes the others' away for long.
    if (who !== 1) await mud.exec(`rango ${NAMES[who]} inmortal`);
    const player = players[who]!;
    const lines = range(BATCH)
      .map(() => (rng.below(3) === 0 ? nextExample() : changedLine()))
      .map((line) => cleanLine(line))
      .map((line) => (isSpared(line) ? '' : line));
    for (const { link } of players) [link.messages, link.text] = [[], ''];
    lines.forEach((line, id) => player.link.receive({ line, command: { id } }));
    await mud.advance(rng.below(4) * SECOND);
    const results = player.gmcp('Palenque.Result');
    const unclear = results.filter(
      (result) => !result.ok && (result.code === 'internal-error' || result.text === ''),
    );
    expect([unclear.map(({ id }) => lines[Number(id)]), mud.takeErrors()]).toEqual([[], []]);
    if (!player.link.closed) expect(results).toHaveLength(BATCH);
  }
  expect(await mud.exec('auditar')).toMatchObject({ ok: true });
});

const [IAC, SB, SE, GMCP] = [255, 250, 240, 201];
const SUPPRESS_GO_AHEAD = 3;
const OPTIONS = [...Object.values(OPTION), SUPPRESS_GO_AHEAD];
const MODULES = [...OPT_IN_MESSAGES, LINKS_MODULE].map((name) => `${name} 1`);
const OF_OWN_CLIENTS: PageMessages = {
  'Core.Ping': undefined,
  'Core.Supports.Set': ['Char 1', 'Room 1', 'Comm 1', 'Client.Media 1', 'Palenque 1'],
  'Palenque.Command': { id: 1, line: 'mirar', seq: 1 },
  'Palenque.Login': { id: 1, name: 'Nadie', token: 'x' },
  'Web.Window': { width: 40 },
};
const MESSAGES = Object.entries({
  'Core.Hello': { client: 'fuzz', version: '1' },
  'Core.Supports.Add': MODULES,
  'Core.Supports.Remove': ['Char', ...MODULES],
  'Char.Login.Credentials': { account: 'Nadie', password: 'x' },
  ...OF_OWN_CLIENTS,
});
const TAKES_LINKS = '\x00\x03OSC_HYPERLINKS_SEND\x011';
const INPUTS_PER_LINK = 100;

it('every GMCP message that the server reads is among the inputs', () => {
  const read = declaredIn(join(import.meta.dirname, '../..'))['gmcp-received']!;
  expect(read).not.toEqual([]);
  expect(MESSAGES.map(([name]) => name.toLowerCase())).toEqual(expect.arrayContaining(read));
});

/** A GMCP message, with something wrong in its body or anywhere in its text. */
function message(rng: Rng): string {
  const [name, body = 12] = pick(rng, MESSAGES);
  return rng.below(2) === 0
    ? `${name} ${JSON.stringify(mutatedJson(rng, body))}`
    : mutated(rng, `${name} ${JSON.stringify(body)}`);
}

/** A negotiation, a subnegotiation, a GMCP message, a line, or noise: each a little wrong. */
function packet(rng: Rng): number[] {
  const noise = range(rng.below(12)).map(() =>
    pick(rng, [IAC, SB, SE, 0, 8, 10, 13, 27, 0xc3, rng.below(256)]),
  );
  const framed = (option: number, text: string) => [IAC, SB, option, ...Buffer.from(text), IAC, SE];
  return pick(rng, [
    () => [IAC, 251 + rng.below(4), pick(rng, OPTIONS)],
    () => [IAC, SB, pick(rng, OPTIONS), rng.below(8), ...noise, IAC, SE],
    () => framed(OPTION.environment, mutated(rng, TAKES_LINKS)),
    () => framed(GMCP, message(rng)),
    () => framed(GMCP, message(rng)),
    () => [...Buffer.from(mutated(rng, 'decir año')), ...noise, 13, 10],
    () => noise,
  ])();
}

it('bytes on the wire never harm the server, before or after a login', async () => {
  const rng = seededRng(5);
  const mud = await startMud({
    files: { 'config.yml': 'limits: { trusted: [127.0.0.1] }\ntelnet: { compression: true }' },
  });
  await mud.player('Ana');
  for (let left = share(16); left > 0; left -= INPUTS_PER_LINK) {
    const client = await connect(mud.port);
    client.sendBytes([IAC, 253, GMCP]);
    if (rng.below(2) === 0) client.send(`conectar Ana ${PASSWORD}`);
    client.sendBytes(range(INPUTS_PER_LINK).flatMap(() => packet(rng)));
    // The server closes its side only once it has dealt with everything, so a hang shows here.
    client.socket.end();
    await client.closed;
  }
  const visitor = await connect(mud.port);
  visitor.send(`conectar Ana ${PASSWORD}`);
  expect(await visitor.until('Salidas')).toContain('Hola de nuevo');
});

it("messages on the page's socket never harm the server, before or after a login", async () => {
  const rng = seededRng(6);
  const mud = await startMud({
    files: { 'config.yml': 'limits: { trusted: [127.0.0.1] }' },
    settings: { webPort: 0 },
  });
  await mud.player('Ana');
  for (let left = share(4); left > 0; left -= INPUTS_PER_LINK) {
    const socket = new WebSocket(`ws://127.0.0.1:${mud.server.webPort}/`);
    const closed = once(socket, 'close');
    await once(socket, 'open');
    const login = JSON.stringify({ id: 0, line: `conectar Ana ${PASSWORD}` });
    if (rng.below(2) === 0) socket.send(`Palenque.Command ${login}`);
    for (const text of range(INPUTS_PER_LINK).map(() => message(rng))) socket.send(text);
    socket.close();
    await closed;
  }
  expect(await (await mud.login('Ana')).type('mirar')).toContain('Salidas');
});
