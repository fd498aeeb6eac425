import { describe, expect, it } from 'vitest';
import { keepBusy } from '../../support/busy.js';
import { PASSWORD, startMud } from '../../support/mud.js';

const BARD = `bardo:
  { name: Bardo, summary: Canta., weapon: staff, pvs: 100, pes: 50, pes-per-round: 1,
    blow: 5, parry: 0, dodge: 0, skills: {} }`;
const WHOLE_BARD = { hp: 100, maxhp: 100, mp: 50, maxmp: 50 };
const withBard = () => startMud({ files: { 'classes.yml': BARD } });

describe('choosing a class', () => {
  it('is a menu at creation, with a summary of each', async () => {
    const guest = (await withBard()).connect();
    expect(await guest.type('Ana', 'si', PASSWORD, PASSWORD)).toMatch(/7\) Bardo +\(Canta\.\)/);
    await guest.type('7', 'no');
    expect(guest.gmcp('Char.Vitals')).toEqual([WHOLE_BARD]);
  });

  it.each([
    ['', 'guerrero'],
    ['LADRÓN', 'ladrón'],
    ['cleric', 'clérigo'],
  ])('takes "%s" after crear as %s', async (word, name) => {
    const ana = await (await startMud()).player('Ana', { class: word });
    expect((await ana.type('ficha')).toLowerCase()).toContain(`clase: ${name}. nivel: 1.`);
  });

  it('creates nobody when the class is unknown', async () => {
    const mud = await startMud();
    expect(await mud.connect().type(`crear Ana ${PASSWORD} constructor`)).toMatch(
      /Elige guerrero/i,
    );
    await mud.player('Ana');
  });

  it('by name closes its menu', async () => {
    const ana = await (await startMud()).player('Ana');
    expect(await ana.type('clase')).toContain('Elige una opción');
    expect(await ana.type('clase mago')).not.toContain('Elige una opción');
  });

  it('works later by name or menu, but not while busy', async () => {
    const mud = await withBard();
    const ana = await mud.player('Ana');
    await ana.type('clase', 'bardo');
    expect(ana.last('Char.Vitals')).toEqual(WHOLE_BARD);
    const release = await keepBusy(mud, 'Ana');
    expect(await ana.command('clase mago')).toMatchObject({ code: 'busy' });
    await release();
    expect(ana.gmcp('Char.Vitals').slice(1)).toEqual([WHOLE_BARD, WHOLE_BARD]);
    expect(await ana.type('clase mago', 'habilidades')).toContain('proyectil');
  });

  it('falls back while the class is missing from the configuration, and gets it back', async () => {
    const mud = await withBard();
    const ana = await mud.player('Ana', { class: 'bardo' });
    mud.write('classes.yml', '');
    await mud.exec('recargar');
    await mud.exec('nivel Ana 2');
    expect(await ana.type('estado')).toMatch(/Clase: guerrero/i);
    mud.write('classes.yml', BARD);
    await mud.exec('recargar');
    expect(await ana.type('estado')).toContain('Clase: Bardo. Nivel: 2.');
  });
});

describe('outside a fight', () => {
  it('nivel takes 1 to 100, and the level is kept', async () => {
    const mud = await withBard();
    const ana = await mud.player('Ana', { class: 'bardo' });
    for (const bad of ['0', '101', '-1', '2.5', '']) {
      expect(await mud.exec(`nivel Ana ${bad}`), bad).toMatchObject({ ok: false });
    }
    await mud.exec('nivel Ana 100');
    expect(ana.read()).toContain('nivel 100');
    expect(ana.last('Char.Vitals').maxhp).toBe(300);
    await mud.restart();
    expect((await mud.login('Ana')).last('Char.Vitals').maxhp).toBe(300);
  });

  it('fighting orders say where to fight, and have help', async () => {
    const ana = await (await startMud()).player('Ana');
    for (const line of ['matar Bea', 'atacar Bea', 'formular fuego', 'huir', 'mapa']) {
      expect(await ana.type(line)).toMatch(/practicar.*retar/);
    }
    expect(await ana.type('ayuda combate')).toMatch(/clon[^]*habilidades/);
  });
});
