import { expect, it } from 'vitest';
import { startMud } from '../../support/mud.js';

async function town(config = '') {
  const mud = await startMud({ files: { 'config.yml': config } });
  return { mud, ana: await mud.player('Ana', { trusted: true }), bea: await mud.player('Bea') };
}

it('keeps a letter as text across a restart, and says at login that it waits', async () => {
  const { mud, ana, bea } = await town();
  await bea.drop();
  expect(await ana.type('correo bea, ¿{red:vienes}     `hoy`?')).toContain('buzón de Bea');
  await mud.restart();
  const back = await mud.login('Bea');
  expect(back.read()).toContain('Tienes una carta sin leer');
  expect(await back.type('correo leer')).toContain(': ¿{red:vienes} `hoy`?');
  expect(back.last('Palenque.Letter')).toMatchObject({ number: 1, from: 'Ana' });
  expect(await back.command('correo leer')).toMatchObject({ code: 'not-found' });
});

it('keeps the numbers of the other letters when one is deleted', async () => {
  const { ana, bea } = await town();
  await ana.type('correo Bea uno', 'correo Bea dos', 'correo Bea tres');
  expect(bea.last('Palenque.Mail')).toEqual({ from: 'Ana', unread: 3 });
  expect(await ana.command('correo borrar 1')).toMatchObject({ code: 'not-found' });
  expect(await bea.type('correo borrar 1', 'correo leer 2')).toContain(': dos');
  await bea.type('correo borrar leidas', 'correo');
  expect(bea.last('Palenque.Mailbox')).toMatchObject([{ number: 3, read: false }]);
});

it.each([
  ['mailbox', 'está lleno: el máximo es 2'],
  ['from-one-sender', 'cartas tuyas: el máximo es 2'],
])('refuses a letter past %s, and sends it later from the draft', async (key, said) => {
  const { mud, ana, bea } = await town(`community: { mail: { ${key}: 2 } }`);
  await ana.type('correo Bea uno', 'correo Bea dos');
  const result = await ana.command('correo Bea la que no cabe');
  expect(result).toMatchObject({ code: 'limit', text: expect.stringContaining(said) });
  await bea.type('correo borrar 1');
  await mud.restart();
  const back = await mud.login('Ana');
  expect(await back.type('correo Bea', 'si')).toContain('ya está en el buzón');
  expect(await back.type('borradores')).toContain('No tienes borradores');
  expect(await (await mud.login('Bea')).type('correo leer 3')).toContain('la que no cabe');
});

it.each([
  ['correo Bea', 2000],
  ['descripcion', 300],
  ['denunciar Bea', 1000],
  ['bug', 1000],
  ['idea', 1000],
  ['noticias publicar', 2000],
])('`%s` takes %i characters, and keeps a longer text', async (command, most) => {
  const { mud, ana } = await town();
  await mud.exec('rango Ana cdj');
  const text = 'ñ'.repeat(most);
  const result = await ana.command(`${command} ${text}z`);
  expect(result).toMatchObject({ code: 'limit' });
  expect(JSON.stringify(result).replaceAll('.', '')).toContain(`el máximo es ${most}`);
  expect(await ana.command(`${command} ${text}`)).toMatchObject({ ok: true });
  expect((await ana.type('borradores')).replace(/\s/g, '')).toContain(`${text}z`);
});

it('keeps the text of a letter to a mistyped name', async () => {
  const { ana } = await town();
  expect(await ana.type('correo Baa mucho texto', 'borradores')).toContain('1. mucho texto');
});

it('offers to mail a tell to someone away, through the gate', async () => {
  const { mud, ana, bea } = await town();
  await bea.drop();
  expect(await ana.command('mensaje Bea uno')).toMatchObject({ code: 'not-found' });
  expect(await ana.type('si')).toContain('buzón de Bea');
  await ana.type('tresenraya bot');
  expect(await ana.type('mensaje Bea dos')).toContain('correo Bea');
  await ana.type('correo Bea', 'si', 'abandonar si', 'mensaje Bea tres');
  await mud.exec('silenciar Ana');
  expect(await ana.type('si')).toContain('retirado la palabra');
  const listed = await (await mud.login('Bea')).type('correo');
  expect(listed).toMatch(/dos[^]*uno/);
  expect(listed).not.toContain('tres');
});

it('can be read, answered and deleted from the menu', async () => {
  const { ana, bea } = await town();
  bea.link.unwanted.delete('Palenque.Actions');
  await ana.type('correo Bea hola');
  expect(bea.last('Palenque.Actions').map(({ line }) => line)).toContain('gente');
  expect(await bea.type('gente', '1', '2')).toContain('Carta 1, de Ana');
  await bea.type('1', 'Buenas tardes');
  expect(await ana.type('correo leer')).toContain('Buenas tardes');
  expect(await bea.type('gente', '1', '2', '2')).toContain('Borras la carta 1');
});

it('leaves nothing by or for an erased character', async () => {
  const { mud, ana, bea } = await town();
  await ana.type('correo Bea zz', 'descripcion zz', 'idea zz', 'amigo Bea', 'decir zz');
  await ana.type('correo Nadie zz');
  await bea.type('correo Ana zz', 'denunciar Ana zz');
  const { characterData, accounts, database, units } = mud.server;
  const account = accounts.named('Ana')!;
  units.run('erase', () => characterData.erase(account));
  units.run('sweep', () => Array.from(characterData.sweep(account.id)));
  for (const table of ['letters', 'descriptions', 'reports', 'friendships', 'drafts'])
    expect(database.query(`SELECT * FROM ${table}`).all(), table).toEqual([]);
  expect(await bea.type('ultimos')).not.toContain('zz');
});
