import { join } from 'node:path';
import { expect, it } from 'vitest';
import { temporaryHome } from '../support/homes.js';
import { palenque, scriptingHome, serve } from '../support/server-process.js';
import { Terminal } from './terminal.js';

const PASSWORD = 'ñandú-secreto';
/** Rounds of 400 ms, and still 12 s to enter the ring. */
const SPEED = 5;

function tintinScript(port: number) {
  return String.raw`#config {charset} {UTF-8}
#event {IAC WILL GMCP} {
  #send {\xFF\xFD\xC9\};
  #send {\xFF\xFA\xC9Core.Supports.Set ["Char 1"]\xFF\xF0\}
}
#event {IAC SB GMCP Char.Vitals IAC SE} {#variable {vitals} {%0}}
#session palenque 127.0.0.1 ${port}
`;
}

async function createCharacter(terminal: Terminal, name: string, kind: string) {
  await terminal.answer('Nombre:', name);
  await terminal.answer('¿Quieres crear ese personaje?', 'si');
  await terminal.answer('Contraseña nueva:', PASSWORD);
  await terminal.answer('Repite la contraseña:', PASSWORD);
  await terminal.answer('Elige una opción', kind);
  await terminal.answer('¿Usas un lector de pantalla?', 'no');
  await terminal.shows(`¡Adelante, ${name}!`);
}

it('lets telnet and TinTin++ organise a challenge and fight it', async () => {
  const home = scriptingHome(SPEED);
  const { port } = await serve(home);
  const scripts = temporaryHome({ 'palenque.tin': tintinScript(port) });
  const telnet = await Terminal.open('telnet', '127.0.0.1', String(port));
  const tintin = await Terminal.open('/usr/games/tt++', '-G', join(scripts, 'palenque.tin'));
  await createCharacter(telnet, 'Iñaki', 'guerrero');
  await createCharacter(tintin, 'Begoña', 'ladron');
  await telnet.type('decir ¿Qué tal, Begoña?');
  await tintin.answer('Iñaki dice: ¿Qué tal, Begoña?', 'decir ¡Aquí, soñando!');
  await telnet.shows('Begoña dice: ¡Aquí, soñando!');

  // A lead in levels decides the fight, whatever the dice say.
  expect(await palenque('exec', '--home', home, 'nivel Iñaki 100')).toMatchObject({ code: 0 });
  await telnet.type('organizar');
  await telnet.answer('8) Finalizar', '8');
  await telnet.answer('¿Organizas este desafío?', 'si');
  await telnet.answer('Has organizado el desafío 1', 'inscribirse 1');
  await tintin.answer('Iñaki organiza', 'inscribirse 1');
  const both = [telnet, tintin];
  await Promise.all(both.map((each) => each.answer('¡Se alza el ring del desafío 1!', 'entrar')));
  await telnet.answer('El gong sonará', 'matar Begoña');
  await tintin.shows(/Pvs: \d+\/\d+ Pes: \d+\/\d+/);
  await telnet.shows('¡Victoria! Gana Iñaki');
  await tintin.shows(/Iñaki te ha\s+vencido[^]*Gana Iñaki/);

  await tintin.type('#showme {Según GMCP: $vitals[maxhp] pvs}');
  await tintin.shows(/Según GMCP: \d+ pvs/);
  for (const terminal of both) {
    await terminal.type('mirar');
    await terminal.shows(/Gana Iñaki[^]*Sala de desafíos[^]*Aquí: (?=.*Iñaki)(?=.*Begoña)/);
    const screen = await terminal.screen();
    expect(screen).not.toMatch(/secreto|[ÃÂ\uFFFD]/);
  }
});
