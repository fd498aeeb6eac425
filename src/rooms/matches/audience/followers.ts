import { msg, type Text, verbatim } from '../../../base/text/message.js';
import { art, type Output } from '../../../base/text/output.js';
import type { Game } from '../../../games/engine/game.js';
import type { Seat, Viewer } from '../../../games/engine/rules.js';
import { type Seed, seedHash } from '../../../games/engine/seed.js';
import type { Told } from '../../../games/engine/step.js';
import type { Player } from '../../../mud/accounts/player.js';
import { callAttention, type Cue } from '../../../mud/session/cues.js';
import { TrackedMap } from '../../../mud/store/journal.js';
import type { Units } from '../../../mud/store/units.js';
import type { Needs } from '../../feature.js';
import type { TurnClocks } from '../clocks/turn-clocks.js';
import { FINGERPRINT } from '../config.js';
import type { MatchResult, Payouts, SeatResult } from '../plan.js';
import { Backlog, TOLD_AT_ONCE } from './backlog.js';
import { Boards } from './board.js';
import { Follower, present } from './follower.js';
import type { Situation } from './situation.js';
import { endings, winnersOf } from './verdict.js';

/** What the runner itself has to say of an input. */
export interface Remark {
  /** The seat that moved, which always hears back. */
  readonly mover?: Seat;
  readonly preface?: (viewer: Viewer) => Text;
  readonly isOpening?: boolean;
  /** Everyone hears of it and sees the board, though the rules have no event for it. */
  readonly isForAll?: boolean;
}

interface Conclusion {
  readonly result: MatchResult;
  /** The outcome's, or why it was cancelled. */
  readonly reason: string;
  readonly payouts: Payouts;
  readonly seed: Seed;
}

/** Sixty-four digits fill a row that few want, so they come unasked only with `ajustes huella on`. */
function fingerprint(key: string, digits: string): Output {
  const text = msg(key, { digits });
  return ({ reader, catalogue }) => (reader ? text : art(catalogue.lines(text)));
}

/** A finished match's seed, unless it would show a watcher what the players kept hidden. */
export function seedFor(viewer: Viewer, { keepsSecrets }: Game, seed: Seed): Seed | null {
  return viewer === 'watcher' && keepsSecrets ? null : seed;
}

/** By account. In a ring that can be entered again, one account holds several. */
function latestSeats(seats: readonly SeatResult[]): Map<number, Seat> {
  return new Map(
    seats.flatMap(({ accountId }, seat) => (accountId === null ? [] : [[accountId, seat]])),
  );
}

/** Everyone who follows one match, and who among them is told what. */
export class Followers {
  /** Those still playing. */
  readonly seated: TrackedMap<Seat, Follower>;
  readonly watchers: TrackedMap<Player, Follower>;
  private readonly units: Units;
  readonly backlog: Backlog;

  constructor(
    private readonly parts: Needs<'units' | 'players' | 'notices'>,
    private readonly clocks: TurnClocks,
    private readonly restarts: number,
  ) {
    const units = (this.units = parts.units);
    this.seated = new TrackedMap(units);
    this.watchers = new TrackedMap(units);

    this.backlog = new Backlog(units);
  }

  get everyone(): Follower[] {
    return [...this.seated.values(), ...this.watchers.values()];
  }

  seat(player: Player, seat: Seat, situation: Situation, seed: Seed): Follower {
    const follower = this.reseat(player, seat);
    const { id, game, module, decor, isStaked } = situation.header;
    player.tell(decor?.opening ?? msg('match.begins', { id, game: verbatim(module.displayName) }));
    if (player.preference(FINGERPRINT)) player.show(fingerprint('match.seed-hash', seedHash(seed)));
    else if (isStaked && !game.withoutChance && !decor?.isRepeat)
      player.show(msg('match.how-to-check'));
    return follower;
  }

  /** Seats a player with no greeting. */
  reseat(player: Player, seat: Seat): Follower {
    const follower = new Follower(this.units, player, seat, this.clocks, this.restarts);
    this.seated.set(seat, follower);

    return follower;
  }

  announcePauseOver(situation: Situation): void {
    for (const follower of this.everyone) {
      this.backlog.settle(follower);
      follower.player.show(msg('match.goes-on'));
      follower.catchUp(situation);
    }
  }

  /** The runner's own word to one seat. */
  show(seat: Seat, text: Text, cue?: Cue): void {
    const follower = this.seated.get(seat);
    if (follower) this.backlog.settle(follower);
    follower?.player.show(text);
    if (follower && cue) callAttention(follower.player, cue);
  }

  unseat(seat: Seat): void {
    const follower = this.seated.get(seat);
    if (!follower) return;
    this.backlog.settle(follower);
    follower.leaveSeat();
    this.seated.delete(seat);
  }

  addWatcher(player: Player, focus?: Seat): Follower {
    const follower = new Follower(this.units, player, 'watcher', this.clocks, this.restarts, focus);
    this.watchers.set(player, follower);
    return follower;
  }

  /** Only those who may see one of the events hear anything. */
  publish(situation: Situation, told: readonly Told<unknown>[], remark: Remark): void {
    const { mover, preface, isOpening = false, isForAll = false } = remark;
    const bySeat = new Map<Seat, unknown[]>();
    const forWatchers: unknown[] = [];
    // An end with no event, such as a time cap, may still have to bring the board back in sight.
    const endsBoard = situation.outcome !== null && !situation.header.game.presentation.look;
    if (isOpening || isForAll || endsBoard)
      for (const seat of this.seated.keys()) bySeat.set(seat, []);
    if (mover !== undefined) bySeat.set(mover, []);
    for (const { event, to } of told) {
      if (to.watchers) forWatchers.push(event);
      for (const seat of to.seats === 'all' ? this.seated.keys() : to.seats) {
        const events = bySeat.get(seat);
        if (events) events.push(event);
        else bySeat.set(seat, [event]);
      }
    }
    const boards = new Boards(situation);
    let heard = 0;
    const tell = (follower: Follower | undefined, events: readonly unknown[]): void => {
      if (!follower) return;
      const { viewer, player } = follower;
      this.backlog.settle(follower);
      if (viewer === mover) follower.moved();
      const hear = (): void => {
        if (viewer === 'watcher' && this.watchers.get(player) !== follower) return;
        follower.hear(situation, {
          events,
          preface: preface?.(viewer) ?? null,
          isOpening,
          isForAll,
          boards,
        });
      };
      if (heard++ < TOLD_AT_ONCE || viewer === mover) hear();
      else this.backlog.defer(follower, hear);
    };
    for (const [seat, events] of bySeat) tell(this.seated.get(seat), events);
    if (forWatchers.length === 0 && !isForAll) return;
    for (const watcher of this.watchers.values()) tell(watcher, forWatchers);
    const { overheard, game } = situation.header;
    if (!overheard) return;
    const narration = situation.present('watcher', true, (view, scene) =>
      game.presentation.narrate(forWatchers, view, scene),
    );
    this.units.run('presenting', () => overheard(narration, (player) => this.watchers.has(player)));
  }

  /** Tells everyone who took part or watches, even those who were out earlier, and gives them. */
  announceEnd(situation: Situation, { result, reason, payouts, seed }: Conclusion): Set<Player> {
    const { id, game, module } = situation.header;
    const { outcome, verdict } = result;
    for (const follower of this.everyone) this.backlog.settle(follower);
    const viewers = new Map(this.everyone.map(({ player, viewer }) => [player, viewer]));
    for (const [accountId, seat] of latestSeats(result.seats)) {
      if (payouts.get(seat)?.tookNoPart) continue;
      const player = this.parts.players.withId(accountId);
      if (player?.session) {
        if (!viewers.has(player)) player.tell(msg('match.ended-elsewhere', { id }));
        viewers.set(player, seat);
        continue;
      }
      if (player) viewers.delete(player);
      const { whenAway, notice = [] } = payouts.get(seat) ?? {};
      const heading = msg('match.ended-meanwhile', { id, game: verbatim(module.displayName) });
      this.parts.notices.tell(accountId, whenAway ?? [heading, verdict, notice]);
    }
    const words = endings(situation, result);
    const placed = outcome ? winnersOf(situation, outcome) : [];
    const common = !outcome ? 'cancelled' : placed.length > 0 ? 'win' : 'draw';
    for (const [player, viewer] of viewers) {
      const {
        amount = 0,
        notice,
        judgement,
      } = (viewer === 'watcher' ? undefined : payouts.get(viewer)) ?? {};
      for (const speech of words(viewer, judgement))
        present(this.units, player, () => player.tell(speech));
      if (notice) player.tell(notice);
      const shown = seedFor(viewer, game, seed);
      if (shown && player.preference(FINGERPRINT)) player.show(fingerprint('match.seed', shown));
      const kind = judgement?.fortune ?? common;
      const winners = kind === 'win' ? placed : [];
      player.gmcp('Palenque.Match.End', {
        id,
        game: game.id,
        outcome: kind,
        winners,
        reason,
        seed: shown,
        payout: amount,
      });
    }
    situation.header.overheard?.(verdict, (player) => viewers.has(player));
    return new Set(viewers.keys());
  }
}
