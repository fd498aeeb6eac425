import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { shippedFight } from '../../../scripts/balance/shipped.js';
import { range } from '../../../src/base/lists.js';
import { Refusal } from '../../../src/base/refusal.js';
import { render } from '../../../src/base/text/output.js';
import type { Viewer } from '../../../src/games/engine/rules.js';
import { ANSWERS } from '../../../src/games/ring/presentation/answers.js';
import { roomText } from '../../../src/games/ring/presentation/places.js';
import { mapSchema } from '../../../src/games/ring/setup.js';
import type { Screen } from '../../support/games/table.js';
import { displayFor } from '../../support/languages.js';
import { ARENA, Bout, FOSO } from './bout.js';

const RINGS = readdirSync('data/rings').map((file) => file.replace('.yml', ''));
const crowd = (count: number) => range(count).map(() => 'mago');

function ask(bout: Bout, question: string, viewer: Viewer, screen?: Screen): string {
  const scene = bout.scene(viewer, screen);
  const answer = ANSWERS[question]?.(bout.view(viewer), scene, '') ?? [];
  return render(answer instanceof Refusal ? answer.message : answer, scene.display).join('\n');
}

describe.each(RINGS)('the ring %s', (id) => {
  const options = shippedFight(id);

  it('has its own words for every room, in both languages', () => {
    const view = new Bout(options, crowd(2)).view(0);
    for (const language of ['es', 'en'] as const) {
      const { catalogue } = displayFor({ language });
      const texts = view.standing.flatMap((room) => [
        roomText(view, room, 'name'),
        roomText(view, room, 'description'),
      ]);
      expect(texts.filter((text) => 'key' in text && !catalogue.has(text.key))).toEqual([]);
    }
  });

  it('fits a screen with 200 fighters and craters', () => {
    const bout = new Bout(
      { ...options, modifiers: [{ effect: 'meteorito', value: 6000 }] },
      crowd(200),
    );
    bout.until(() => bout.state.round === 10);
    const survivor = bout.state.fighters.findIndex(({ presence }) => presence === 'fighting');
    const craters = bout.state.terrain.exits.length - bout.state.terrain.standing.length;
    for (const viewer of [survivor, 'watcher'] as const) {
      const rows = ask(bout, 'mapa', viewer, { unicode: false }).split('\n');
      expect(rows.length).toBeLessThanOrEqual(30);
      expect(rows.filter((row) => row.length > 80)).toEqual([]);
      expect(rows.join().match(/###(?! cráter)/g) ?? []).toHaveLength(craters);
      expect(ask(bout, 'mapa', viewer, { reader: true }).includes(`Hay ${craters} cráter`)).toBe(
        craters > 0,
      );
    }
  });
});

describe("an operator's ring with no words", () => {
  const map = mapSchema.parse({
    rooms: {
      patio: { column: 0, row: 0, exits: { este: 'sala' } },
      sala: { column: 1, row: 0, exits: { oeste: 'patio', este: 'torre' } },
      torre: { column: 2, row: 0, exits: { oeste: 'sala' } },
    },
  });
  const bout = new Bout({ ...ARENA, ringId: 'casa', map }, crowd(3));
  const inRoom = (room: number) => bout.state.fighters.findIndex((one) => one.room === room);

  it('goes by its ids', () => {
    expect(bout.news('watcher')).toContain('Ring: casa.');
    expect(bout.news(inRoom(0))).toMatch(/^patio\nNada distingue este lugar/);
  });

  it('is drawn, and told with where each way leads', () => {
    expect(ask(bout, 'mapa', inRoom(0))).toMatch(/^\[ @ \]---\[ 1 \]---\[ \? \]\n/);
    expect(ask(bout, 'mapa', inRoom(0), { reader: true })).toContain(
      'Hacia el este: sala. Más allá: torre.',
    );
    expect(ask(bout, 'mapa', inRoom(1), { reader: true })).toContain('torre, sin otra salida.');
  });
});

it('habilidades gives each skill first, then its state', () => {
  const bout = new Bout(FOSO, ['guerrero', 'mago']).round('tajo');
  expect(ask(bout, 'habilidades', 0, { reader: true })).toMatch(
    /^tajo, vuelve en 3 asaltos .*\ndemoler, disponible /,
  );
});
