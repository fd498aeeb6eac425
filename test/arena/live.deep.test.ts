import { expect, it, onTestFinished, vi } from 'vitest';
import { type Client, connect } from '../../src/client/index.js';
import { homeWithNim } from '../support/games/nim-home.js';
import { PASSWORD } from '../support/mud.js';
import { launch, PROGRAM, scriptingHome, serve } from '../support/server-process.js';
import { botAccount, botFile, RANDOM } from './bots.js';

const setUp = (source: string, ...flags: string[]) => setUpIn(scriptingHome(5), source, ...flags);

async function setUpIn(home: string, source: string, ...flags: string[]) {
  const server = await serve(home);
  const { port } = server;
  const token = await botAccount(port, 'Robi');
  const bot = launch(PROGRAM, [
    'bot',
    botFile(source),
    '--name',
    'Robi',
    '--token',
    token,
    '--port',
    String(port),
    ...flags,
  ]);
  const says = (text: string) =>
    vi.waitFor(() => expect(bot.printed.stdout).toContain(text), 60_000);
  await says('Logged in');
  const ana = await connect({ port, reconnect: true });
  onTestFinished(() => ana.close());
  await ana.create('Ana', PASSWORD);
  return { home, server, ana, says, bot };
}

function playOn(client: Client) {
  client.on('Palenque.Match.State', (state) => {
    if (state.toAct.includes(state.seat!)) void client.play(state, state.legal[0]!);
  });
}

it('accepts a duel, and finishes it after a restart', async () => {
  const { home, server, ana, says, bot } = await setUp(RANDOM);
  const begun = ana.next('Palenque.Match.State');
  await ana.command('four-in-a-row duelo Robi 0');
  const { id } = await begun;
  server.signal('SIGKILL');
  await server.ended;
  playOn(ana);
  const end = ana.next('Palenque.Match.End');
  await serve(home, { flags: ['--port', String(server.port)] });
  expect(await end).toMatchObject({ id, reason: 'four-in-a-row' });
  // It prints a line for each turn, so the server did not move for it.
  expect(bot.printed.stderr).toMatch(/^\n{3,}$/);
  await says('Reconnected.');
  await says(`Match ${id} (four-in-a-row)`);
});

it('seeks, joins a tournament, and declines another game', async () => {
  const { ana, says } = await setUp(RANDOM, '--seek', 'four-in-a-row', '--game', 'four-in-a-row');
  playOn(ana);
  await ana.command('ajedrez duelo Robi 0');
  await says("Declined Ana's duel of chess");
  const end = ana.next('Palenque.Match.End');
  await ana.command('buscar four-in-a-row bots=si');
  await end;

  const opened = ana.next('Palenque.Tournament');
  await ana.command('torneo crear four-in-a-row bots=si');
  const { id } = await opened;
  await says(`Joined tournament ${id}`);
  const over = ana.next('Palenque.Tournament', ({ state }) => state === 'over');
  for (const verb of ['unirse', 'empezar']) await ana.command(`torneo ${verb} ${id}`);
  expect((await over).pairings[0]).toMatchObject({ match: expect.any(Number) });
});

it('gives up a match in which its bot fails, and stays', async () => {
  const { ana, says, bot } = await setUp(`export default () => 'e2e5';`);
  playOn(ana);
  const end = ana.next('Palenque.Match.End');
  await ana.command('ajedrez duelo Robi 0');
  expect((await end).winners).toEqual(['Ana']);
  await says('giving up, since the bot played "e2e5"');
  expect(bot.child.exitCode).toBeNull();
});

it('plays a game from a package that only the server has', async () => {
  const { ana, says } = await setUpIn(homeWithNim().home, RANDOM, '--seek', 'nim', '--game', 'nim');
  playOn(ana);
  await ana.command('buscar nim bots=si');
  await says('(last-stick)');
});
