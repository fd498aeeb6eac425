import { type Refusal, refuse } from '../../base/refusal.js';
import type { Player } from '../../mud/accounts/player.js';
import { LobbyList } from './lobby-list.js';
import { Lobby, type LobbyParts } from './lobby.js';
import type { Proposer } from './proposals.js';

/** Managing what other people host. */
export const STAFF_PERMISSION = 'challenges.dissolve';

/** The lobby that `empezar` or `rellenar` means, for a player who is not seated in one. */
export type LobbyFinder = (
  player: Player,
  purpose: 'start' | 'fill',
  args: string,
) => Lobby | Refusal;

/** Every venue's lobbies, for the commands that work in them all. */
export class Lobbies {
  finder: LobbyFinder = () => refuse('wrong-state', 'lobby.none');
  /** Each feature adds what `aceptar` and `rechazar` can answer. */
  readonly proposers: Proposer[] = [];
  private readonly lists: LobbyList<Lobby>[] = [];

  constructor(private readonly given: Omit<LobbyParts, 'list'>) {}

  /** For a venue: what its lobbies are built from, with a list of its own. */
  addVenue<Item extends Lobby>(): Omit<LobbyParts, 'list'> & { readonly list: LobbyList<Item> } {
    const list = new LobbyList<Item>(this.given.units);
    this.lists.push(list);
    return { ...this.given, list };
  }

  find(id: number): Lobby | undefined {
    return this.lists.map((list) => list.find(id)).find(Boolean);
  }

  joinedBy(player: Player): Lobby[] {
    return this.lists.flatMap((list) => list.joinedBy(player));
  }

  hostedBy(player: Player): Lobby[] {
    return this.lists.flatMap((list) => list.hostedBy(player));
  }

  seatOf(player: Player): Lobby | undefined {
    return this.joinedBy(player).find(({ terms }) => terms.gathering === 'seated');
  }

  /** The one that the player is playing in, and then those that they have joined. */
  holding(player: Player): Lobby[] {
    const id = this.given.matches.seatOf(player)?.match.plan.id ?? 0;
    return [...this.lists.flatMap((list) => list.playing(id)), ...this.joinedBy(player)];
  }
}
