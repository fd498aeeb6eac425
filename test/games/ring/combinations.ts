import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { shippedFight } from '../../../scripts/balance/shipped.js';
import { itemAt } from '../../../src/base/lists.js';
import * as setup from '../../../src/games/ring/setup.js';

const RINGS = readdirSync(new URL('../../../data/rings', import.meta.url))
  .sort()
  .map((file) => shippedFight(basename(file, '.yml')));
/** Short fights in which, even so, every event falls, banners go down and the fallen return. */
const BRISK = { hurtStep: 25, challengerWait: 4000, returnDelay: 2000, bannerRounds: 1 };
const TIME = 14_000;
const VALUES: Record<string, number> = { duration: 6000, number: 40 };

type Variants = Record<string, setup.RingOptions>;

function allowed(mode: string, ring: setup.RingOptions, modifier?: setup.Modifier) {
  const modifiers = modifier
    ? [{ effect: modifier.id, value: VALUES[modifier.value.kind] ?? modifier.value.default }]
    : [];
  const combat = { ...ring.combat, ...BRISK };
  const options = { ...ring, combat, mode, modifiers, time: TIME, teams: ['rojo', 'azul'] };
  const name = `${mode} in ${ring.ringId} with ${modifier?.id ?? 'no modifier'}`;
  return setup.findClash(options) ? [] : [[name, options] as const];
}

/** A mode in every ring, alone and with every modifier, but for those that clash. */
export function fullCross(mode: string): Variants {
  const modifiers = [undefined, ...setup.MODIFIERS];
  return Object.fromEntries(
    RINGS.flatMap((ring) => modifiers.flatMap((modifier) => allowed(mode, ring, modifier))),
  );
}

/** Each modifier once, in whichever mode and ring that allow it have been used the least. */
export function rotatingCover(): Variants {
  const cover: (readonly [string, setup.RingOptions])[] = [];
  const uses = ({ mode, ringId }: setup.RingOptions) =>
    cover.filter(([, used]) => used.mode === mode).length +
    cover.filter(([, used]) => used.ringId === ringId).length;
  for (const modifier of setup.MODIFIERS) {
    const candidates = setup.MODES.flatMap(({ id }) =>
      RINGS.flatMap((ring) => allowed(id, ring, modifier)),
    );
    cover.push(
      itemAt(
        candidates.sort(([, one], [, other]) => uses(one) - uses(other)),
        0,
      ),
    );
  }
  return Object.fromEntries(cover);
}

export const RING_IDS = RINGS.map(({ ringId }) => ringId);
