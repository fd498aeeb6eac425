import type { Text } from '../../base/text/message.js';
import { hanging } from '../../base/text/output.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Players } from '../../mud/accounts/players.js';
import { Speech } from '../../mud/session/screens.js';
import type { World } from '../../mud/world/world.js';
import type { Challenge } from './challenge.js';

export function tellAll(
  listeners: Iterable<Player>,
  text: Text,
  skip?: (listener: Player) => boolean,
): void {
  const speech = new Speech(hanging(text));
  for (const listener of listeners) if (!skip?.(listener)) listener.tell(speech);
}

/** The widening circles of those who hear of a challenge. */
export class Audience {
  constructor(
    private readonly players: Players,
    private readonly world: World,
  ) {}

  /** Those signed up and the organiser, wherever they are. */
  concerned({ members, organiser }: Challenge): Set<Player> {
    return new Set([...members, organiser].flatMap(({ name }) => this.players.named(name) ?? []));
  }

  /** Those concerned, and whoever stands in the hall. */
  around(challenge: Challenge): Set<Player> {
    const listeners = this.concerned(challenge);
    for (const player of this.world.playersIn(challenge.hall)) listeners.add(player);
    return listeners;
  }

  /** For its beginning and its end: the whole server if it is an open omiq. */
  widest(challenge: Challenge): Iterable<Player> {
    const isPublic = challenge.isOmiq && challenge.draft.guests.length === 0;
    return isPublic ? this.players.all() : this.around(challenge);
  }
}
