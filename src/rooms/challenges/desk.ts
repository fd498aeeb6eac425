import { Refusal, refuse } from '../../base/refusal.js';
import { parseWholeNumber } from '../../base/words.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Setting } from '../../mud/config/part.js';
import type { World } from '../../mud/world/world.js';
import type { Challenge, Origin } from './challenge.js';
import type { HallSettings } from './config/files.js';
import type { Offer } from './config/offer.js';
import type { Entrants } from './entrants.js';
import type { Register } from './register.js';

interface DeskParts {
  readonly offer: Setting<Offer>;
  readonly world: World;
  readonly register: Register;
  readonly entrants: Entrants;
}

/** Who may do what in a hall: the checks that its commands share. It changes nothing. */
export class Desk {
  constructor(private readonly parts: DeskParts) {}

  /** The hall that the player is in. One that a reload closed serves until its challenges end. */
  hallOf(player: Player): string | Refusal {
    const { world, register } = this.parts;
    const room = world.roomOf(player);
    const limits = this.limitsOf(room);
    if (!limits) return register.inHall(room).size > 0 ? room : this.whereToGo(player);
    const { permission } = limits;
    if (permission === undefined || player.can(permission)) return room;
    return refuse('not-allowed', 'hall.reserved', { permission });
  }

  /** The live challenge with the id that was typed, in any hall. */
  find(typed: string): Challenge | Refusal {
    const id = parseWholeNumber(typed.replace(/^#/, ''));
    if (id === null) return refuse('bad-argument', 'hall.not-an-id', { typed });
    return this.parts.register.find(id) ?? refuse('not-found', 'hall.not-found', { id });
  }

  findIn(hall: string, typed: string): Challenge | Refusal {
    const found = this.find(typed);
    return found instanceof Refusal || found.hall === hall ? found : this.elsewhere(found);
  }

  /** The player's sign-up in this hall. */
  signUpOf(player: Player, hall: string): Challenge | Refusal {
    const { register } = this.parts;
    const [other] = register.signUpsOf(player);
    const none = other ? this.elsewhere(other) : refuse('wrong-state', 'hall.not-signed-up');
    return register.signUpIn(player, hall) ?? none;
  }

  whyNotOrganise(player: Player, hall: string, origin: Origin): Refusal | null {
    const { register } = this.parts;
    const limits = this.limitsOf(hall);
    if (!limits) return this.whereToGo(player);
    const own = register.organisedBy(player, hall).filter((each) => each.origin !== 'practice');
    const last = own.at(-1);
    const isLimited = origin !== 'practice' && !player.can('challenges.several');
    if (last && isLimited && own.length >= limits.perOrganiser) {
      return refuse('limit', 'hall.already-organising', { id: last.id });
    }
    const most = limits.challenges;
    return register.inHall(hall).size >= most ? refuse('limit', 'hall.full', { most }) : null;
  }

  alreadySignedUp(player: Player, hall: string): Refusal | null {
    const current = this.parts.register.signUpIn(player, hall);
    return current ? refuse('conflict', 'hall.already-signed-up', { id: current.id }) : null;
  }

  whyNotSignUp(player: Player, challenge: Challenge): Refusal | null {
    const { id, hall, state, draft } = challenge;
    const already = this.alreadySignedUp(player, hall);
    if (already) return already;
    if (state !== 'signup') return refuse('wrong-state', `hall.no-places.${state}`, { id });
    const { guests } = draft;
    if (guests.length > 0 && !guests.includes(player.name) && !challenge.isOrganisedBy(player)) {
      return refuse('not-allowed', 'hall.not-invited', { id });
    }
    return this.parts.entrants.bar(player, draft);
  }

  private elsewhere({ id, hall }: Challenge): Refusal {
    return refuse('wrong-place', 'hall.elsewhere', {
      id,
      room: hall,
      hall: this.parts.world.roomName(hall),
    });
  }

  private limitsOf(room: string): HallSettings['halls'][string] | undefined {
    const { halls } = this.parts.offer().settings;
    return Object.hasOwn(halls, room) ? halls[room] : undefined;
  }

  /** To the hall where something awaits the player, or else to one that they may use. */
  private whereToGo(player: Player): Refusal {
    const { register, offer, world } = this.parts;
    const usable = Object.entries(offer().settings.halls)
      .filter(([, { permission }]) => permission === undefined || player.can(permission))
      .map(([id]) => id);
    const signUps = register.signUpsOf(player);
    const awaited = signUps.find(({ state }) => state === 'ring') ?? signUps[0];
    const room = awaited?.hall ?? usable[0];
    if (room === undefined) return refuse('wrong-place', 'hall.no-halls');
    return refuse('wrong-place', 'hall.go-to-hall', { room, hall: world.roomName(room) });
  }
}
