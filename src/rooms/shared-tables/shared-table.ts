import { z } from 'zod';
import { gist } from '../../base/fillers.js';
import { type Refusal, refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import type { TableMove, TableView } from '../../games/casino/shared/rules.js';
import type { Chip } from '../../games/casino/shared/throw.js';
import { readTyped } from '../../games/engine/typed-line.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Activity } from '../../mud/activity/activities.js';
import { nextAction } from '../../mud/activity/next-actions.js';
import { type Action, DONE, made, PLAYED, type Reply } from '../../mud/commands/reply.js';
import type { Setting } from '../../mud/config/part.js';
import { Tracked, TrackedMap } from '../../mud/store/journal.js';
import { StoredJson } from '../../mud/store/stored-json.js';
import type { Needs } from '../feature.js';
import { whyKeptApart } from '../lobby/bot-rule.js';
import type { Matches } from '../matches/matches.js';
import type { Seating } from '../matches/plan.js';
import type { Match } from '../matches/runner/match.js';
import { notesFor, type Venue } from '../matches/runner/venues.js';
import { nameOf } from '../tables/catalogue.js';
import type { SharedEntry, SharedRules } from './config.js';
import { throwDecor } from './decor.js';
import type { LastResults } from './last-results.js';
import { doingAt, type SettlingParts, throwHooks } from './settling.js';

export const SHARED_VENUE: Venue<{ asset: string }> = {
  name: 'shared-table',
  notes: new StoredJson(z.object({ asset: z.string() })),
};

export interface SharedTableParts
  extends SettlingParts, Needs<'units' | 'pace' | 'ids' | 'activities' | 'newSeed'> {
  readonly matches: Matches;
  readonly results: LastResults;
  readonly rules: Setting<SharedRules>;
}

/** In one throw. After them a player waits for the next, so nobody can use up its seats. */
const MOST_SITTINGS = 3;
const REPEATS = ['repetir', 'repito', 'otra vez', 'repeat', 'rebet', 'again'].map(gist);

/** The server's table for one game and currency: one throw after another, each a match, while anyone sits. */
export class SharedTable {
  /** The throw in play, or the last one during the pause. Null while the table sleeps. */
  private readonly latest: Tracked<Match | null>;

  /** Those who sit out the pause between two throws. */
  private readonly resting: TrackedMap<Player, Activity>;
  /** What `repetir` lays, for those who are seated. */
  private readonly lastChips: TrackedMap<Player, readonly Chip[]>;

  constructor(
    readonly gameId: string,
    readonly asset: string,
    private readonly parts: SharedTableParts,
  ) {
    this.latest = new Tracked<Match | null>(parts.units, null);

    this.resting = new TrackedMap(parts.units);
    this.lastChips = new TrackedMap(parts.units);
  }

  private get entry(): SharedEntry {
    const entry = this.parts.rules().games.get(this.gameId);
    if (!entry) throw new Error(`No shared game ${this.gameId}`);
    return entry;
  }

  sit(player: Player): Reply {
    const { activities } = this.parts;
    if (!this.entry.module.enabled) return this.closed();
    const refusal =
      activities.busy(player) ?? whyKeptApart(player.account, { isStaked: true, openTo: 'people' });
    if (refusal) return refusal;
    this.latest.value?.runOverdueWakes();
    const match = this.latest.value;
    if (!match) return made(this.open([player], false));
    const sittings = match.seats.filter(({ accountId }) => accountId === player.id).length;
    if (!match.isOver() && sittings < MOST_SITTINGS)
      return match.join(this.seatingOf(player)) ?? made(match.plan.id);
    const rest = this.rest(player);
    activities.claim(player, rest);
    rest.look();
    return DONE;
  }

  /** Null if the player is not at this table. */
  leave(player: Player): Reply | null {
    const seat = this.parts.matches.seatOf(player);
    return (seat?.match === this.latest.value ? seat : this.resting.get(player))?.leave() ?? null;
  }

  private closed(): Refusal {
    return refuse('wrong-state', 'casino.disabled', { game: nameOf(this.entry) });
  }

  private seatingOf(player: Player): Seating {
    return {
      entrant: { name: player.name, ...(player.session?.screen.reader && { slow: true }) },
      player,
      from: this.resting.get(player),
      handBack: (playedOut) => {
        if (playedOut && this.latest.value?.situation.outcome?.tallies) return this.rest(player);
        this.lastChips.delete(player);
        return undefined;
      },
    };
  }

  private open(players: readonly Player[], isRepeat: boolean): number {
    const { ids, newSeed, wallets, matches, rules, results } = this.parts;
    const { entry, asset } = this;
    const { game, module } = entry;
    const [id, seed] = [ids.next(), newSeed()];
    const seats = players.map((player) => this.seatingOf(player));
    this.resting.clear();
    this.latest.value = matches.start({
      ...throwHooks(entry, { id, game: game.id, asset }, this.parts),
      id,
      game,
      seed,
      seats,
      options: { odds: module.options, terms: rules().terms, history: results.of(game.id, asset) },
      venue: notesFor(SHARED_VENUE, { asset }),
      decor: throwDecor(entry, { id, asset, seed, isRepeat }, wallets),
      readLine: (player, line) => this.readRepeat(player, line),
      actions: (player) => (this.lastChips.has(player) ? [nextAction('repeat-chips')] : []),
      onEnd: () => this.afterThrow(),
    });
    return id;
  }

  private readRepeat(player: Player, line: string): Action | null {
    if (!REPEATS.includes(gist(line))) return null;
    return () => {
      const [seat, chips] = [this.parts.matches.seatOf(player), this.lastChips.get(player)];
      if (!seat || !chips) return refuse('wrong-state', 'shared-tables.nothing-to-repeat');
      return seat.match.move(seat.seat, { kind: 'lay', chips } satisfies TableMove) ?? PLAYED;
    };
  }

  private afterThrow(): void {
    const { pace, rules, players, results } = this.parts;
    const match = this.latest.value;
    if (!match) return;
    results.note(this.entry.game, this.asset, match);
    match.seats.forEach(({ accountId }, seat) => {
      const player = accountId === null ? undefined : players.withId(accountId);
      const chips = (match.situation.view(seat) as TableView).own?.chips ?? [];
      if (player && this.resting.has(player) && chips.length > 0) this.lastChips.set(player, chips);
    });
    if (this.resting.size === 0) this.latest.value = null;
    else pace.after(rules().pause, 'shared table', () => this.goOn());
  }

  private goOn(): void {
    this.latest.value = null;
    for (const [player, rest] of this.entry.module.enabled ? [] : [...this.resting]) {
      player.show(this.closed().message);
      rest.leave();
    }
    if (this.resting.size > 0) this.open([...this.resting.keys()], true);
  }

  private rest(player: Player): Activity {
    const look = (): void => player.show(msg('shared-tables.next-soon'));
    const leave = (): Reply => {
      this.resting.delete(player);
      this.lastChips.delete(player);
      player.show(msg('shared-tables.left'));
      this.parts.activities.release(player, rest);
      return DONE;
    };
    const rest: Activity = {
      doing: doingAt(this.entry),
      company: () => this.resting.keys(),
      look,
      resume: look,
      leave,
      walkOff: () => void leave(),
      readMove: (line) =>
        this.isBet(line) ? () => refuse('not-your-turn', 'shared-tables.too-late') : null,
    };
    this.resting.set(player, rest);
    return rest;
  }

  /** A chip that was meant for the last throw must never land on the next. */
  private isBet(line: string): boolean {
    const situation = this.latest.value?.situation;
    if (!situation) return false;
    const typist = { names: [], language: 'es' } as const;
    const read = readTyped(situation.header.game.notation, line, situation.view('watcher'), typist);
    return read !== null || REPEATS.includes(gist(line));
  }
}
