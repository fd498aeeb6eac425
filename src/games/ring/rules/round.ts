import { itemAt } from '../../../base/lists.js';
import type { Rng } from '../../engine/rng.js';
import type { Seat } from '../../engine/rules.js';
import type { RoomIndex, Terrain } from '../config/terrain.js';
import type { Contest, Headline } from './contest.js';
import type { Beat, Fall, Notice } from './events.js';
import type { Fight, Fighter, Mark, RingOptions } from './state.js';

/** The working copy of a fight while one input is resolved. Combat, modes and modifiers change it. */
export class Round implements Fight {
  readonly options: RingOptions;
  readonly fighters: Fighter[];
  terrain: Terrain;
  marks: readonly Mark[];
  hurtsFrom: number;
  contest: Contest;

  readonly beats: { readonly beat: Beat; readonly room: RoomIndex }[] = [];
  readonly notices: Notice[] = [];
  readonly falls: Fall[] = [];
  readonly headlines: Headline[] = [];
  readonly entered = new Set<Seat>();
  readonly moved = new Set<Seat>();
  /** The worst wound that each fighter took, which gets the credit if they fall. */
  private readonly worstWounds = new Map<Seat, Fall & { readonly amount: number }>();

  constructor(
    before: Fight,
    readonly round: number,
    /** What `fellAt` becomes for those who fall now. */
    readonly batch: number,
    readonly rng: Rng,
  ) {
    this.options = before.options;
    this.fighters = before.fighters.map((fighter) => ({ ...fighter }));
    this.terrain = before.terrain;
    this.marks = before.marks;
    this.hurtsFrom = before.hurtsFrom;
    this.contest = before.contest;
  }

  fighter(seat: Seat): Fighter {
    return itemAt(this.fighters, seat);
  }

  fighting(): Fighter[] {
    return this.fighters.filter(({ presence }) => presence === 'fighting');
  }

  tell(beat: Beat): void {
    this.beats.push({ beat, room: this.fighter(beat.actor).room });
  }

  /** Nobody falls until `fellSpent`, so that the blows of a round land together. */
  wound(victim: Fighter, amount: number, cause: string, by: Seat | null): void {
    victim.pvs -= amount;
    if (by !== null) this.fighter(by).damage += amount;
    if (amount > (this.worstWounds.get(victim.seat)?.amount ?? 0)) {
      this.worstWounds.set(victim.seat, { seat: victim.seat, cause, by, amount });
    }
  }

  /** A wound that is told by its cause, such as poison. */
  harm(victim: Fighter, amount: number, cause: string, by: Seat | null = null): void {
    this.wound(victim, amount, cause, by);
    this.tell({ kind: 'harm', actor: victim.seat, cause, amount });
  }

  heal(fighter: Fighter, most: number, healer: Fighter = fighter): void {
    const amount = Math.min(most, fighter.maxPvs - fighter.pvs);
    if (amount <= 0) return;
    fighter.pvs += amount;
    if (healer === fighter) this.tell({ kind: 'heal', actor: fighter.seat, amount });
    else this.tell({ kind: 'aid', actor: healer.seat, target: fighter.seat, amount });
  }

  move(fighter: Fighter, room: RoomIndex): void {
    fighter.room = room;
    this.moved.add(fighter.seat);
    this.tell({ kind: 'arrive', actor: fighter.seat });
  }

  /** Brings a fighter off the bench, with nothing under way. Pvs and pes stay as they are. */
  enter(fighter: Fighter, room: RoomIndex): void {
    fighter.presence = 'fighting';
    fighter.room = room;
    fighter.backAt = null;
    fighter.siege = null;
    fighter.casting = null;
    fighter.statuses = [];
    fighter.cooldowns = [];
    this.entered.add(fighter.seat);
  }

  /** Takes a fighter out at once: they do nothing more this round. */
  fell(victim: Fighter, cause: string, by: Seat | null = null): void {
    victim.presence = 'out';
    victim.fellAt = this.batch;
    victim.pvs = 0;
    victim.target = null;
    victim.casting = null;
    victim.statuses = [];
    if (by !== null) this.fighter(by).kills += 1;
    this.falls.push({ seat: victim.seat, cause, by });
  }

  fellSpent(): void {
    for (const fighter of this.fighting()) {
      const wound = this.worstWounds.get(fighter.seat);
      if (wound && fighter.pvs <= 0) this.fell(fighter, wound.cause, wound.by);
    }
  }
}
