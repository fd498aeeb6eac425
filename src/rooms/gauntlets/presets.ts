// events.yml: the events and series that a home has until staff change them, and the icons.
import { z } from 'zod';
import { Refusal } from '../../base/refusal.js';
import { section, wholeNumber } from '../../base/schema.js';
import { languagesConfig } from '../../mud/config/languages.js';
import { configFile, derivedConfig } from '../../mud/config/part.js';
import { expectedOneOf } from '../../mud/config/problem.js';
import { LARGEST_PRIZE, parseEvent, type SavedEvent } from './events/event.js';
import { ID_PATTERN } from './saved-items.js';
import { type Series, USUAL_ICON } from './series/series.js';

const FILE = 'events.yml';

const id = z.string().regex(ID_PATTERN, 'expected one short word');
const presetsFile = configFile(
  FILE,
  section({
    events: z.record(
      id,
      section({ play: z.string(), prize: wholeNumber(0, LARGEST_PRIZE).default(0) }),
    ),
    series: z.record(
      id,
      section({
        name: z.string().min(1).optional(),
        icon: z.string().default(USUAL_ICON),
        stages: z.array(id),
      }),
    ),
    icons: z.record(id, z.string().min(1)),
  }),
);

export interface Presets {
  readonly events: readonly SavedEvent[];
  readonly series: readonly Series[];
  /** Each icon's glyph, by its name. */
  readonly icons: ReadonlyMap<string, string>;
}

export const presetsConfig = derivedConfig<Presets>((get, report) => {
  const written = get(presetsFile);
  const icons = new Map(Object.entries(written.icons));
  const events = Object.entries(written.events).flatMap(([id, { play, prize }]) => {
    const parsed = parseEvent(play);
    if (!(parsed instanceof Refusal)) return { ...parsed, id, prize, enabled: true };
    report(FILE, ['events', id, 'play'], get(languagesConfig).en.plain(parsed.message));
    return [];
  });
  const series = Object.entries(written.series).map(([id, { name, icon, stages }]) => {
    if (!icons.has(icon)) report(FILE, ['series', id, 'icon'], expectedOneOf([...icons.keys()]));
    return { id, displayName: name ?? id, iconMaterial: icon, stages };
  });
  return { events, series, icons };
});
