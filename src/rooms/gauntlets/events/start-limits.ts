import { spokenDuration } from '../../../base/duration.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { lacksPermission } from '../../../mud/accounts/ranks.js';
import type { Setting } from '../../../mud/config/part.js';
import { TrackedMap } from '../../../mud/store/journal.js';
import type { Author } from '../../agenda/openers.js';
import type { Needs } from '../../feature.js';
import type { EventRules } from '../config.js';
import type { Events } from './events.js';

export const START_PERMISSION = 'events.start';
const BYPASS_PERMISSION = 'events.cooldown.bypass';

type Starter = Pick<Author, 'id' | 'can'>;

interface LimitParts extends Needs<'units' | 'clock'> {
  readonly rules: Setting<EventRules>;
  readonly events: Events;
}

/** What a player needs to start an event or a line: the permission, a lobby and no cooldown. */
export class StartLimits {
  /** By account, so that logging in again changes nothing. */
  private readonly lastStarts: TrackedMap<Starter['id'], number>;

  constructor(private readonly parts: LimitParts) {
    this.lastStarts = new TrackedMap(parts.units);
  }

  /** The hall where they may start something now. */
  hallFor(starter: Starter): string | Refusal {
    const hall = this.hallAtAnyTime(starter);
    return hall instanceof Refusal ? hall : (this.whyNotYet(starter) ?? hall);
  }

  hallAtAnyTime(starter: Starter): string | Refusal {
    if (starter.can(START_PERMISSION)) return this.parts.events.mainLobby();
    return lacksPermission(START_PERMISSION);
  }

  whyNotYet(starter: Starter): Refusal | null {
    const { clock, rules } = this.parts;
    const last = this.lastStarts.get(starter.id) ?? -Infinity;
    const wait = last + rules().startCooldown - clock.now();
    if (wait <= 0 || starter.can(BYPASS_PERMISSION)) return null;
    return refuse('limit', 'events.cooling-down', { wait: spokenDuration(wait) });
  }

  started({ id }: Starter): void {
    this.lastStarts.set(id, this.parts.clock.now());
  }
}
