import { describe, expect, it } from 'vitest';
import { range } from '../../../src/base/lists.js';
import { plainText } from '../../../src/base/text/line.js';
import { type Output, render } from '../../../src/base/text/output.js';
import { eventsFor } from '../../../src/games/engine/step.js';
import { ringGame } from '../../../src/games/ring/game.js';
import { Bout, FOSO } from './bout.js';
import { expectEasyListening, listen } from './listening.js';

const READER = { reader: true, brief: true };
const crowd = (size: number) =>
  new Bout(
    FOSO,
    range(size).map(() => 'mago'),
  );

function ask(bout: Bout, question: string, seat = 0) {
  const scene = bout.scene(seat, READER);
  const answer = ringGame.presentation.answers()[question]!(bout.view(seat), scene, '');
  return render(answer as Output, scene.display).join('\n');
}

describe('a reader', () => {
  it('hears short rounds, with every fall below half and a quarter', () => {
    expectEasyListening(listen([0, 3, 6, 7, 9, 18]));
  });

  it('hears first what needs an answer, and last their pvs', () => {
    const bout = crowd(3).round('', 'fuego ana', 'proyectil ana');
    expect(bout.news(0, READER)).toMatch(/^¡Bruno prepara fuego! .* \d+ pvs\.$/);
  });

  it('hears that a prepared skill missed, and so does whoever prepared it', () => {
    const bouts = range(12).map((seed) =>
      new Bout(FOSO, ['ladron', 'mago'], seed).round('esfumarse', 'fuego ana').round(),
    );
    const missed = bouts.map((bout) => bout.news(0).includes('no te alcanza'));
    expect(new Set(missed).size).toBe(2);
    expect(bouts.map((bout) => bout.news(0, READER).includes('Bruno falla fuego.'))).toEqual(
      missed,
    );
    expect(bouts.map((bout) => bout.news(1, READER).includes('Fallas fuego.'))).toEqual(missed);
  });

  it('gets every blow of a crowd from ultima', () => {
    const bout = crowd(12).round('', ...range(11).map(() => 'proyectil ana'));
    expect(ask(bout, 'ultima').match(/te clava tres dardos/g)).toHaveLength(11);
  });

  it('is answered pvs and rival in a few words', () => {
    const bout = crowd(2);
    expect(ask(bout, 'rival')).toBe('Ninguno. Prueba matar Bruno.');
    bout.round('proyectil', 'fuego');
    expect(ask(bout, 'rival')).toMatch(/^Bruno: \d+%, prepara algo\.$/);
    expect(ask(bout, 'pvs', 1)).toMatch(
      new RegExp(`^${bout.fighter(1).pvs} de \\d+ pvs, \\d+ pes\\.$`),
    );
  });
});

it("draws the rival's health under the map", () => {
  const bout = crowd(2);
  const board = () =>
    ringGame.presentation.draw(bout.view(0), bout.scene(0)).map(plainText).join('\n');
  expect(board()).toMatch(/^Bruno █{12} 100%$/m);
  bout.round('proyectil', 'proyectil');
  expect(board()).toMatch(/^Bruno █+░+ \d\d%$/m);
});

it('suggests a different rival to each fighter', () => {
  const bout = crowd(7);
  expect(new Set(range(7).map((seat) => /matar (\S+)\./.exec(bout.news(seat))![1])).size).toBe(7);
});

describe('a watcher', () => {
  it('reads every skill, at whom, and the health of those involved', () => {
    const bout = crowd(12);
    const { names } = bout.position;
    const news = bout
      .round(...range(12).map((seat) => `proyectil ${names[(seat + 1) % 12]}`))
      .news('watcher')
      .replaceAll('\n', ' ');
    for (const seat of range(12))
      expect(news).toContain(`${names[seat]} usa proyectil contra ${names[(seat + 1) % 12]}`);
    expect(news).toContain(`Vida: Ana ${bout.view('watcher').scores[0]!.health}%, Bruno`);
  });

  it('can follow one fighter', () => {
    const bout = crowd(4).round('proyectil bruno', 'barrera', 'barrera');
    const scene = { ...bout.scene('watcher'), focus: 0 };
    const events = eventsFor(bout.position.events, 'watcher');
    const told = ringGame.presentation.narrate(events, bout.view('watcher'), scene);
    expect(bout.news('watcher')).toContain('Carla');
    expect(render(told, scene.display).join('\n')).toMatch(
      /^Ana usa proyectil contra Bruno[^C]*Vida: Ana 100%, Bruno \d+%\.$/,
    );
  });
});
