import { describe, expect, it } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../../src/base/duration.js';
import { PASSWORD, startMud, type TestMud, type TestPlayer } from '../../support/mud.js';
import { connect } from '../../../src/client/index.js';
import { flat } from '../gauntlets/evening.js';

const becomeBot = (player: TestPlayer) => player.type('ajustes bot on', 'si', PASSWORD);

async function town() {
  const mud = await startMud();
  const [ana, bea] = [await mud.player('Ana'), await mud.player('Bea')];
  const [robi, tina] = [await mud.player('Robi'), await mud.player('Tina')];
  for (const bot of [robi, tina]) await becomeBot(bot);
  return { mud, ana, bea, robi, tina };
}

async function newKey(player: TestPlayer, name = '') {
  return /[\w-]{43}/.exec(await player.type(`llave crear ${name}`, PASSWORD))![0];
}

async function opens(mud: TestMud, token: string) {
  const client = await connect({ port: mud.port });
  const code = await client.loginWithToken('Robi', token).then(
    () => 'ok',
    (error) => error.code,
  );
  await client.close();
  return code;
}

async function idOf(player: TestPlayer, line: string) {
  const result = await player.command(line);
  if (!result.ok) throw new Error(result.text);
  return result.data!.id;
}

/** Late enough for fair play to count it. */
async function beat(mud: TestMud, winner: TestPlayer, loser: TestPlayer, name: string) {
  await winner.type(`ajedrez duelo ${name} 0`);
  await loser.type('aceptar');
  await mud.advance(50 * SECOND);
  await loser.type('abandonar', 'si');
}

const refused = (text: string) => ({ ok: false, text: expect.stringContaining(text) });

describe('ajustes bot on', () => {
  it('takes a yes and the password, and then holds for good', async () => {
    const mud = await startMud();
    const robi = await mud.player('Robi');
    await robi.type('ajustes bot on', 'no', 'ajustes bot on', 'si', 'wrong-one', 'cancelar');
    await robi.type('');
    expect(await robi.type('ficha')).not.toContain('cuenta de bot');
    await becomeBot(robi);
    await mud.restart();
    const back = await mud.login('Robi');
    expect(await back.command('ajustes bot off')).toMatchObject(refused('para siempre'));
    expect(await back.type('ficha')).toContain('cuenta de bot');
  });

  it.each(['buscar ajedrez', 'torneo crear ajedrez', 'ajedrez crear 0'])(
    'waits until the end of %s',
    async (line) => {
      const ana = await (await startMud()).player('Ana');
      await ana.type(line);
      expect(await ana.command('ajustes bot on')).toMatchObject({ code: 'busy' });
    },
  );

  it('marks the name where people meet it', async () => {
    const { mud, ana, robi } = await town();
    for (const line of ['quien', 'mirar'])
      expect(flat(await ana.type(line))).toContain('Robi [bot]');
    for (const line of ['decir hola', 'chat hola', 'mensaje Ana hola']) {
      await robi.type(line);
      expect(ana.read()).toContain('Robi [bot]');
    }
    await robi.type('buscar truco');
    expect(await ana.type('buscar')).toContain('Robi [bot]');
    await ana.type('cancelar');
    await robi.type('ajedrez duelo Ana 0');
    expect(ana.read()).toContain('Juega un programa: Robi [bot]');
    expect(await ana.type('mesas')).toContain('Robi [bot]');
    await ana.type('aceptar');
    await mud.advance(5 * SECOND);
    expect(ana.read()).toContain('Juega un programa: Robi [bot]');
  });

  it('marks it in mail, friends, matches and their history, after a restart too', async () => {
    const { mud, ana, robi } = await town();
    await robi.type('correo Ana hola', 'amigo Ana');
    expect(flat(ana.read())).toMatch(/carta de Robi \[bot].*Robi \[bot] te pide amistad/);
    await beat(mud, ana, robi, 'Robi');
    expect(ana.read()).toContain('Robi [bot] abandona');
    await mud.restart();
    const back = await mud.login('Ana');
    for (const line of ['correo', 'amigos', 'ficha Robi', 'historial', 'ranking bots']) {
      const shown = flat(await back.type(line));
      expect(shown, line).toContain('Robi [bot]');
      expect(shown, line).not.toMatch(/Robi(?! \[bot])|Ana \[bot]/);
    }
  });

  it('leaves it plain in what players write, in commands and in GMCP', async () => {
    const { ana, robi } = await town();
    await ana.type('decir Robi');
    expect(robi.read()).toMatch(/Ana dice: Robi\s*$/m);
    await robi.type('amigo Ana');
    expect(flat(ana.read())).toContain('Acepta con amigo Robi.');
    expect(ana.last('Palenque.Friend').name).toBe('Robi');
  });
});

describe('llave', () => {
  it('logs in with no password until it is removed or expires', async () => {
    const { mud, robi } = await town();
    const [first, second] = [await newKey(robi), await newKey(robi, 'casa')];
    await mud.restart();
    expect(await opens(mud, first)).toBe('ok');
    const back = await mud.login('Robi');
    expect(await back.type('llave')).toMatch(/bot: caduca.*casa: caduca/s);
    await back.type('llave quitar bot');
    expect([await opens(mud, first), await opens(mud, second)]).toEqual(['wrong-password', 'ok']);
    await mud.stop();
    mud.clock.advance(366 * DAY);
    await mud.start();
    expect(await opens(mud, second)).toBe('wrong-password');
  });

  it('is for bot accounts, and has limits', async () => {
    const { ana, robi } = await town();
    expect(await ana.command('llave crear')).toMatchObject(refused('ajustes bot on'));
    expect(await robi.command('llave crear {red:x}')).toMatchObject({ code: 'bad-argument' });
    for (const name of 'abcde') await newKey(robi, name);
    expect(await robi.command('llave crear a')).toMatchObject({ code: 'conflict' });
    expect(await robi.command('llave crear f')).toMatchObject({ code: 'limit' });
    expect(await robi.command('llave quitar f')).toMatchObject({ code: 'not-found' });
  });
});

describe('a bot account', () => {
  it('plays for no money', async () => {
    const { ana, robi } = await town();
    await robi.type('ir casino');
    for (const line of ['ajedrez crear 100', 'buscar ajedrez 100', 'minas 10 3', 'pagar Ana 10'])
      expect(await robi.command(line), line).toMatchObject(refused('no apuesta'));
    expect(await ana.command('ajedrez duelo Robi 100')).toMatchObject(
      refused('no juega por dinero'),
    );
    for (const line of ['buscar ajedrez 100 bots=si', 'torneo crear ajedrez bots=si entrada=100'])
      expect(await ana.command(line), line).toMatchObject(refused('Con bots no hay'));
  });

  it('shares an open table or challenge only with its own kind', async () => {
    const { ana, bea, robi, tina } = await town();
    const [people, bots] = [
      await idOf(ana, 'ajedrez crear 0'),
      await idOf(robi, 'ajedrez crear 0'),
    ];
    expect(await tina.command(`unirse ${people}`)).toMatchObject(refused('solo juegan personas'));
    expect(await bea.command(`unirse ${bots}`)).toMatchObject(
      refused('solo juegan cuentas de bot'),
    );
    for (const each of [bea, tina]) await each.type('ir desafios');
    const challenge = await idOf(bea, 'organizar versus');
    expect(await tina.command(`inscribirse ${challenge}`)).toMatchObject(
      refused('solo juegan personas'),
    );
    expect(await tina.command(`unirse ${bots}`)).toMatchObject({ ok: true });
  });

  it('is paired with a person only under bots=si', async () => {
    const { mud, ana, robi } = await town();
    await robi.type('buscar ajedrez');
    await ana.type('buscar ajedrez');
    await mud.advance(2 * MINUTE);
    expect(ana.last('Palenque.Seek').state).toBe('seeking');
    expect(await ana.command('buscar ajedrez bots=quiza')).toMatchObject(refused('bots=no'));
    await ana.type('buscar ajedrez bots=si');
    expect(ana.last('Palenque.Seek')).toMatchObject({ state: 'paired', rivals: ['Robi'] });
  });

  it('hears of a tournament with bots=si, and joins no other', async () => {
    const { mud, ana, bea, robi } = await town();
    const closed = await idOf(ana, 'torneo crear ajedrez');
    expect(await robi.command(`torneo unirse ${closed}`)).toMatchObject(
      refused('solo juegan personas'),
    );
    const open = await idOf(bea, 'torneo crear ajedrez bots=si');
    expect(robi.gmcp('Palenque.Tournament').map(({ id }) => id)).toEqual([open]);
    await mud.restart();
    const back = await mud.login('Robi');
    expect(back.last('Palenque.Tournament').id).toBe(open);
    expect(await back.command(`torneo unirse ${open}`)).toMatchObject({ ok: true });
    const sheet = flat(await (await mud.login('Ana')).type(`torneo ${open}`));
    expect(sheet).toMatch(/admite bots.*Juega un programa: Robi \[bot]/);
  });

  it("is ranked apart, and moves no person's rating", async () => {
    const { mud, ana, bea, robi } = await town();
    await beat(mud, ana, bea, 'Bea');
    const before = await ana.type('ranking ajedrez');
    expect(before).toMatch(/Ana.*Bea/s);
    await beat(mud, robi, ana, 'Ana');
    expect(await ana.type('ranking ajedrez')).toBe(before);
    for (const line of ['ranking bots', 'ranking bots ajedrez', 'ranking ajedrez bots hoy']) {
      const shown = await ana.type(line);
      expect(shown).toContain('Robi');
      expect(shown).not.toContain('Ana');
    }

    await becomeBot(bea);
    for (const period of ['', 'mes', 'temporada']) {
      expect(await ana.type(`ranking ajedrez ${period}`)).not.toContain('Bea');
      expect(await ana.type(`ranking bots ajedrez ${period}`)).toContain('Bea');
    }
  });
});

it('asks for no stake in a duel with a bot account', async () => {
  const mud = await startMud();
  const [ana, robi] = [await mud.player('Ana'), await mud.player('Robi')];
  await becomeBot(robi);
  expect(await ana.type('truco duelo Robi')).toContain('Invitas a Robi');
});
