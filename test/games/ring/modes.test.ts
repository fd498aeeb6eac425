import { describe, expect, it } from 'vitest';
import { shippedFight } from '../../../scripts/balance/shipped.js';
import { range } from '../../../src/base/lists.js';
import { Refusal } from '../../../src/base/refusal.js';
import { render } from '../../../src/base/text/output.js';
import type { Viewer } from '../../../src/games/engine/rules.js';
import { ringGame } from '../../../src/games/ring/game.js';
import type { Fighter, RingOptions } from '../../../src/games/ring/rules/state.js';
import { MODES, MODIFIERS, findClash } from '../../../src/games/ring/setup.js';
import { seededRng } from '../../support/games/rng.js';
import { ARENA, Bout, FOSO } from './bout.js';
import { RING_IDS, rotatingCover } from './combinations.js';

const SIDES = ['rojo', 'rojo', 'azul', 'azul'];
const warriors = (count: number) => range(count).map(() => 'guerrero');

function alter(bout: Bout, seat: number, change: Partial<Fighter>): Bout {
  const fighters = bout.state.fighters.with(seat, { ...bout.fighter(seat), ...change });
  bout.position = { ...bout.position, state: { ...bout.state, fighters } };
  return bout;
}

/** Fights a round that these seats do not survive. */
function slay(bout: Bout, ...seats: number[]): Bout {
  const statuses = [{ kind: 'poison', power: 9999, until: 9999, source: 0 }] as const;
  for (const seat of seats) alter(bout, seat, { statuses });
  return bout.round();
}

function ask(bout: Bout, viewer: Viewer, question: string): string {
  const scene = bout.scene(viewer);
  const output = ringGame.presentation.answers()[question]?.(bout.view(viewer), scene, '') ?? [];
  return render(output instanceof Refusal ? output.message : output, scene.display).join('\n');
}

const botMove = (bout: Bout, seat: number) =>
  ringGame.bot.choose(bout.view(seat), 'dificil', seededRng(1));

describe('the last standing', () => {
  it('numbers places as the rankings do, when some fall together', () => {
    const bout = slay(slay(new Bout(FOSO, warriors(4)), 3), 1, 2);
    expect(bout.view('watcher').scores.map(({ place }) => place)).toEqual([1, 2, 2, 4]);
  });
});

describe('teams', () => {
  const open = (base: RingOptions = FOSO) =>
    new Bout(
      { ...base, mode: 'teams', teams: ['rojo', 'azul'] },
      ['clerigo', ...warriors(3)],
      1,
      SIDES,
    );

  it('start together, far from their rivals', () => {
    const [ana, bruno, carla, last] = open(ARENA).state.fighters.map(({ room }) => room);
    expect([bruno, last]).toEqual([ana, carla]);
    expect(open(ARENA).state.terrain.steps[ana ?? 0]?.[carla ?? 0]).toBeGreaterThan(1);
  });

  it('are told apart in words, and cannot hurt their own', () => {
    const bout = open();
    expect(bout.news(0)).toMatch(
      /equipo rojo, con Bruno[^]*Carla, rival azul[^]*Bruno, de tu equipo/,
    );
    expect(bout.type(0, 'matar bruno')).toMatch(/Bruno está de tu parte/);
    expect(bout.type(1, 'tajo ana')).toMatch(/Ana está de tu parte/);
  });

  it('let a heal go to an ally and not to a rival, as a bot knows', () => {
    const bout = alter(open(), 1, { pvs: 10 });
    expect(botMove(bout, 0)).toEqual({ kind: 'skill', skill: 'curar', target: 1 });
    expect(bout.type(0, 'curar carla')).toMatch(/Carla no es de tu equipo/);
    expect(bout.round('curar bru').round().news(1)).toMatch(/Ana te cura \d+ pvs/);
    expect(bout.fighter(1).pvs).toBeGreaterThan(10);
    expect(bout.fighter(0).target).toBeNull();
  });

  it('win whole, the fallen too, and share a place', () => {
    const bout = slay(slay(slay(open(), 1), 2), 3);
    expect(bout.state.outcome).toMatchObject({
      winners: [0, 1],
      places: [
        [0, 1],
        [2, 3],
      ],
    });
    expect(ask(bout, 'watcher', 'marcador')).toMatch(/1 +Bruno .* rojo/);
  });

  it('are judged as a whole at a time cap', () => {
    const bout = alter(slay(open(), 1, 2), 3, { pvs: 1 });
    bout.send({ kind: 'end', why: 'cap' });
    expect(bout.state.outcome?.winners).toEqual([0, 1]);
  });

  it('never let a crowd of allies hide a rival', () => {
    const sides = [...range(14).map(() => 'rojo'), 'azul'];
    const bout = new Bout({ ...FOSO, mode: 'teams' }, warriors(15), 1, sides);
    expect(botMove(bout, 0)).toMatchObject({ target: 14 });
  });
});

describe('king of the ring', () => {
  const KING = { ...ARENA, mode: 'king' };
  const join = (bout: Bout, name: string) =>
    bout.send({ kind: 'join', entrant: { name, fighter: { class: 'mago', level: 1 } } });

  it('is a draw if nobody comes in two minutes', () => {
    const bout = new Bout(KING, warriors(1));
    expect(bout.news(0)).toContain('La pista es tuya');
    expect(bout.until().state).toMatchObject({ round: 60, outcome: { winners: [] } });
  });

  it('puts two in one room, after a grace, and tells the queue its place and the bout', () => {
    const bout = new Bout(KING, warriors(1)).round();
    const due = ringGame.rules.wakeAt(bout.state) ?? 0;
    for (const name of ['Bruno', 'Carla', 'Dora']) join(bout, name);
    expect(ringGame.rules.wakeAt(bout.state)).toBe(due + KING.combat.grace);
    expect(bout.fighter(1).room).toBe(bout.fighter(0).room);
    expect(bout.news(3)).toContain('puesto 2 de la cola');
    expect(bout.type(3, 'matar ana')).toMatch(/no estás peleando/);
    expect(bout.round().news(3)).toMatch(/Ana.*Bruno|Bruno.*Ana/);
    expect(slay(bout, 1).news(3)).toMatch(/Ana contra Carla[^]*Encabezas la cola/);
  });

  it('gives nothing back between bouts, and starts the hurt anew for each', () => {
    const bout = new Bout({ ...KING, time: 20_000 }, warriors(2));
    const { pvs, pes } = slay(alter(bout, 0, { pvs: 150, pes: 0 }), 1).fighter(0);
    bout.until(() => bout.state.round === 40);
    join(bout, 'Carla');
    expect(bout.fighter(0)).toMatchObject({ pvs, pes, presence: 'fighting' });
    expect(bout.state.hurtsFrom).toBe(51);
  });

  it('brings on the next two if both fall', () => {
    const bout = slay(new Bout(KING, warriors(4)), 0, 1);
    expect(bout.state.contest).toMatchObject({ bout: [{ seat: 2 }, { seat: 3 }], best: null });
  });

  it('lets the fallen queue again, and their name means the new seat', () => {
    const bout = new Bout(KING, warriors(2));
    expect(join(bout, 'Bruno')).toMatch(/Ya estás/);
    expect(join(slay(bout, 1), 'Bruno')).toBeNull();
    bout.type(0, 'tajo bruno');
    expect(bout.state.orders[0]?.aim).toBe(2);
  });

  it('is won by the longest streak, even one that has ended', () => {
    const bout = slay(slay(slay(new Bout(KING, warriors(4)), 1), 2), 0).until();
    expect(bout.state.outcome?.winners).toEqual([0]);
    expect(bout.state.outcome?.tallies?.map(({ streak }) => streak)).toEqual([2, 0, 0, 1]);
    expect(ask(bout, 'watcher', 'marcador')).toMatch(/Racha[^]*Ana .* 2\n/);
  });

  it('can be left from the queue, a bout and the throne', () => {
    const bout = new Bout(KING, warriors(5));
    const leave = (seat: number) => bout.send({ kind: 'leave', seat });
    leave(2);
    expect(bout.state.contest.queue).toEqual([3, 4]);
    leave(1);
    expect(bout.fighter(0).streak).toBe(0);
    bout.round();
    leave(3);
    expect(bout.fighter(0).streak).toBe(1);
    leave(4);
    leave(0);
    expect(bout.state).toMatchObject({ out: range(5), outcome: null });
  });

  it('takes only so many challengers', () => {
    const combat = { ...KING.combat, mostChallengers: 2 };
    expect(join(new Bout({ ...KING, combat }, warriors(2)), 'Carla')).toMatch(/sus 2 aspirantes/);
  });
});

describe('sudden death', () => {
  it('ends at the first blow, which either may land, and its victim never strikes', () => {
    const winners = range(12).map((seed) => {
      const bout = new Bout({ ...FOSO, mode: 'sudden-death' }, warriors(2), seed);
      const { fighters, outcome } = bout.round('tajo', 'tajo').until().state;
      expect(fighters.filter(({ damage }) => damage > 0).map(({ seat }) => seat)).toEqual(
        outcome?.winners,
      );
      return outcome?.winners[0];
    });
    expect(new Set(winners)).toEqual(new Set([0, 1]));
  });
});

describe('castles', () => {
  const CASTLES = { ...shippedFight('castillos'), mode: 'castles', teams: ['rojo', 'azul'] };
  const open = (change: Partial<RingOptions> = {}) =>
    new Bout({ ...CASTLES, ...change }, warriors(4), 1, SIDES);
  const blueBanner = (bout: Bout) => bout.state.contest.banners[1]?.pvs;

  it('need a map with castles', () => {
    expect(findClash(CASTLES)).toBeNull();
    expect(findClash({ ...CASTLES, map: ARENA.map })).toBeInstanceOf(Refusal);
  });

  it.each([
    ['derribar', /estandarte azul/],
    ['MATAR  el estandarte', /estandarte azul/],
    ['raze blue', /estandarte azul/],
    ['derribar rojo', /Ese es tu estandarte/],
    ['derribar constructor', /¿Qué estandarte\?/],
  ])('answer "%s"', (line, reply) => {
    expect(open().type(0, line)).toMatch(reply);
  });

  it('bring the fallen back at their castle, whole', () => {
    const bout = slay(open().round('sur'), 0);
    expect(bout.news(0)).toContain('volverás a tu castillo en 20');
    bout.until(() => bout.fighter(0).presence === 'fighting');
    expect(bout.news(0)).toMatch(/Vuelves al combate[^]*Castillo Rojo[^]*tu estandarte \(100%\)/);
    expect(bout.fighter(0).pvs).toBe(bout.fighter(0).maxPvs);
  });

  it('let one order march on a banner and bring it down, and then its fallen are out', () => {
    const bout = open().round('derribar', 'derribar');
    expect(botMove(open(), 0)).toEqual({ kind: 'raze', team: 'azul' });
    bout.until(() => blueBanner(bout) === 0);
    expect(bout.news(2)).toContain('Han derribado tu estandarte');
    expect(ask(bout, 0, 'mapa')).toContain('Estandarte azul: derribado');
    expect(ringGame.presentation.toGmcp(bout.view(0), bout.position)).toMatchObject({
      banners: [{ health: 100 }, { team: 'azul', room: 'torre-azul', health: 0 }],
    });
    expect(slay(bout, 2, 3).state.outcome?.winners).toEqual([0, 1]);
  });

  it('bring nobody back once the ring hurts, nor whoever gives up', () => {
    const bout = slay(open({ time: 4000 }), 0);
    bout.send({ kind: 'leave', seat: 2 });
    expect(bout.state.out).toEqual([2]);
    expect(bout.round().round().news(0)).toContain('Ya no puedes volver');
    expect(slay(bout, 1).state.outcome?.winners).toEqual([2, 3]);
  });

  it('are spared by meteorites while their banner flies', () => {
    const bout = open({ modifiers: [{ effect: 'meteorito', value: 6000 }] });
    const { terrain, out } = bout.until(() => bout.state.round === 60).state;
    expect(out).toEqual([]);
    expect(terrain.standing).toHaveLength(5);
  });
});

it('the conformance suite plays every mode, modifier and ring', () => {
  const played = Object.values(rotatingCover()).flatMap(({ mode, ringId, modifiers }) => [
    ...[mode, ringId],
    ...modifiers.map(({ effect }) => effect),
  ]);
  const known = [...[...MODES, ...MODIFIERS].map(({ id }) => id), ...RING_IDS];
  expect(new Set(played)).toEqual(new Set(known));
});
