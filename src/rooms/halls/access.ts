import { Refusal, refuse } from '../../base/refusal.js';
import { parseId } from '../../base/words.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Setting } from '../../mud/config/part.js';
import type { Needs } from '../feature.js';
import type { LobbyList } from '../lobby/lobby-list.js';
import type { HallSettings } from '../setup/offer/files.js';
import { hallsOpenTo, type Offer } from '../setup/offer/offer.js';
import type { Challenge, ChallengeSetup } from './challenge.js';

interface AccessParts extends Needs<'world'> {
  readonly offer: Setting<Offer>;
  readonly list: LobbyList<Challenge>;
}

function withinReach(challenges: readonly Challenge[], hall: string | Refusal): Challenge[] {
  const local = challenges.filter((each) => each.hall === hall);
  return [...local, ...challenges.filter((each) => each.isGlobal && each.hall !== hall)];
}

/** Who may do what in a hall: the checks that its commands share. It changes nothing. */
export class HallAccess {
  constructor(private readonly parts: AccessParts) {}

  /** The hall that the player is in. One that a reload closed serves until its challenges end. */
  hallOf(player: Player): string | Refusal {
    const { world, list } = this.parts;
    const room = world.roomOf(player);
    const limits = this.limitsOf(room);
    if (!limits) return list.in(`hall ${room}`).size > 0 ? room : this.whereToGo(player);
    const { permission } = limits;
    if (permission === undefined || player.can(permission)) return room;
    return refuse('not-allowed', 'hall.reserved', { permission });
  }

  /** The live challenge with the id that was typed, in any hall. */
  find(typed: string): Challenge | Refusal {
    const id = parseId(typed);
    if (id === null) return refuse('bad-argument', 'hall.not-an-id', { typed });
    return this.parts.list.find(id) ?? refuse('not-found', 'hall.not-found', { id });
  }

  /** The same, if the player can act on it from where they are: in its hall or, for an omiq, anywhere. */
  findFor(player: Player, typed: string): Challenge | Refusal {
    const found = this.find(typed);
    if (!(found instanceof Refusal) && found.isGlobal) return found;
    const hall = this.hallOf(player);
    if (hall instanceof Refusal) return hall;
    return found instanceof Refusal || found.hall === hall ? found : this.elsewhere(found);
  }

  /** The player's sign-up in this hall or else in an omiq. One in the `preferred` state comes first. */
  signUpOf(player: Player, preferred?: Challenge['state']): Challenge | Refusal {
    const hall = this.hallOf(player);
    const all = this.parts.list.joinedBy(player);
    const near = withinReach(all, hall);
    const found = near.find(({ state }) => state === preferred) ?? near[0];
    if (found) return found;
    if (hall instanceof Refusal) return hall;
    return all[0] ? this.elsewhere(all[0]) : refuse('wrong-state', 'hall.not-signed-up');
  }

  /** What the player organises in this hall, and then their omiqs in others. */
  organisedBy(player: Player): [Challenge, ...Challenge[]] | Refusal {
    const hall = this.hallOf(player);
    const [first, ...others] = withinReach(this.parts.list.hostedBy(player), hall);
    if (first) return [first, ...others];
    return hall instanceof Refusal ? hall : refuse('not-allowed', 'hall.not-organising');
  }

  whyNotOrganise(player: Player, hall: string, origin: ChallengeSetup['origin']): Refusal | null {
    const { list } = this.parts;
    const limits = this.limitsOf(hall);
    if (!limits) return this.whereToGo(player);
    const own = list
      .hostedBy(player)
      .filter((each) => each.hall === hall && each.setup.origin !== 'practice');
    const last = own.at(-1);
    const isLimited = origin !== 'practice' && !player.can('challenges.several');
    if (last && isLimited && own.length >= limits.perOrganiser) {
      return refuse('limit', 'hall.already-organising', { id: last.id });
    }
    const most = limits.challenges;
    return list.in(`hall ${hall}`).size >= most ? refuse('limit', 'hall.full', { most }) : null;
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
    const { list, offer, world } = this.parts;

    const signUps = list.joinedBy(player);
    const awaited = signUps.find(({ state }) => state === 'called') ?? signUps[0];
    const room = awaited?.hall ?? hallsOpenTo(offer(), player)[0];
    if (room === undefined) return refuse('wrong-place', 'hall.no-halls');
    return refuse('wrong-place', 'hall.go-to-hall', { room, hall: world.roomName(room) });
  }
}
