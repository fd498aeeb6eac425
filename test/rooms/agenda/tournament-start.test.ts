import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../src/base/duration.js';
import { evening, exec, flat } from '../gauntlets/evening.js';

const CHESS = 'torneo crear ajedrez';

describe("a tournament's start", () => {
  it.each([
    ['', 'sábado, 2 de enero de 2027 a las 20:15'],
    ['inicio=21:00', 'sábado, 2 de enero de 2027 a las 21:00'],
    ['inicio="en 30m"', 'sábado, 2 de enero de 2027 a las 20:30'],
    ['inicio="3/1 10:00"', 'domingo, 3 de enero de 2027 a las 10:00'],
  ])('with "%s" is listed as %s, and stays so once it opens', async (option, start) => {
    const { mud, bea } = await evening();
    await exec(mud, `agenda crear "2/1 20:00" ${CHESS} ${option}`);
    expect(flat(await bea.type('agenda'))).toContain(`a las 20:00 CET (empieza el ${start}`);
    await mud.advance(Date.parse('2027-01-02T19:00Z') - mud.clock.now());
    expect(flat(await bea.type('torneo 1'))).toContain(`Inicio: ${start}`);
  });

  it.each([
    ['2/1 20:00', '2/1 19:00', 'El inicio tiene que ser posterior a la apertura'],
    ['2/1 20:00', '2/1 20:00', 'El inicio tiene que ser posterior a la apertura'],
    ['cada dia 20h', '3/1 21:00', 'Ese inicio no vale para todas las veces'],
  ])('is refused for an entry at %s with inicio=%s', async (when, start, why) => {
    const { ana } = await evening();
    expect(flat(await ana.type(`agenda crear "${when}" ${CHESS} inicio="${start}"`))).toContain(
      why,
    );
    expect(await ana.type('agenda')).toContain('No hay nada');
  });

  it('may be a time of day in an entry that repeats', async () => {
    const { ana } = await evening();
    expect(flat(await ana.type(`agenda crear "cada viernes 20h" ${CHESS} inicio=21h`))).toContain(
      'empieza el viernes, 1 de enero de 2027 a las 21:00',
    );
  });

  it('leaves the usual time to sign up if a late opening has passed it', async () => {
    const { mud } = await evening();
    await exec(mud, `agenda crear "14:00" ${CHESS} inicio=14:05`);
    await mud.stop();
    mud.clock.stall(Date.parse('2027-01-01T13:06Z') - mud.clock.now());
    await mud.start();
    await mud.advance(MINUTE);
    expect(flat((await mud.exec('torneo 1')).text)).toContain('1 de enero de 2027 a las 14:21');
  });
});

it('names an untitled omiq as one, and counts the players of an empty tournament by match', async () => {
  const { ana, bea } = await evening();
  expect(await ana.type('agenda crear "en 1h" organizar desafio')).toContain('«Omiq de Ana»');
  await ana.type('organizar desafio', CHESS);
  expect(await bea.type('listar')).toContain('Omiq de Ana');
  expect(flat(await bea.type('torneo 2'))).toMatch(/Jugadores por partida: 2 .*Plazas: 0 de/);
});
