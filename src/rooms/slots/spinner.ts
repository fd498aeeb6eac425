import { type Refusal, refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { SIDE } from '../../games/casino/slots/grid.js';
import type { Player } from '../../mud/accounts/player.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import type { Sum } from '../../mud/economy/ledger.js';
import { Speech } from '../../mud/session/screens.js';
import type { Seeds } from '../casino/seeds.js';
import type { Needs } from '../feature.js';
import type { Machine } from './config.js';
import { FIREWORKS } from './drawing.js';
import type { Spin, SpinLedger } from './spin-ledger.js';
import { spinOptions } from './spin-record.js';
import type { SlotViews } from './views.js';

export interface SpinnerParts extends Needs<
  'pace' | 'activities' | 'players' | 'world' | 'gate' | 'notices' | 'wallets' | 'ids' | 'clock'
> {
  readonly seeds: Seeds;
  /** By machine, the last spin whose reels have stopped. */
  readonly lastSpins: Map<string, Spin>;
  readonly limits: { refusalOf(player: Player, stake: Sum): Refusal | null };
}

/** A spin whose reels are turning. Its player may leave, or come back, meanwhile. */
interface TurningSpin {
  readonly spin: Spin;
  readonly by: Pick<Player, 'id' | 'name'>;
  /** The room that looks on. */
  readonly room: string | undefined;
}

/** Charges and draws each spin at once, tells it a column at a time, and then pays it. */
export class Spinner {
  constructor(
    private readonly parts: SpinnerParts,
    private readonly spins: SpinLedger,
    private readonly views: SlotViews,
  ) {}

  spin(player: Player, machine: Machine, room?: string): Reply {
    const { activities, world, ids, clock, seeds } = this.parts;
    if (this.spins.isTurningFor(player.id)) return refuse('limit', 'slots.still-turning');
    const refusal = activities.busy(player) ?? this.cannotPay(player, machine);
    if (refusal) return refusal;
    const id = ids.next();
    const { seed, mix } = seeds.take(player);
    const draw = { id, seed, mix, startedAt: clock.now(), options: spinOptions(machine) };
    const spin = this.spins.charge(player, machine, draw);
    if (machine.room !== undefined) world.refresh(machine.room);
    player.show(msg('slots.start', { ...this.views.about(machine), spin: id }));
    this.stopColumn({ spin, by: { id: player.id, name: player.name }, room }, 0);
    return DONE;
  }

  private cannotPay(player: Player, machine: Machine): Refusal | null {
    const { wallets, limits } = this.parts;
    const refusal =
      wallets.cannotPay(player, machine.cost) ?? limits.refusalOf(player, machine.cost);
    if (refusal?.code !== 'no-funds') return refusal;
    const held = this.views.money(machine, wallets.balance(player, machine.cost.asset));
    return refuse('no-funds', 'slots.too-poor', { ...this.views.about(machine), held });
  }

  private stopColumn(turning: TurningSpin, column: number): void {
    const { pace, players } = this.parts;
    const { spin, by } = turning;
    pace.after(spin.machine.columnDelay, 'slot column', () => {
      players.withId(by.id)?.show(this.views.column(spin, column));
      if (column + 1 < SIDE) this.stopColumn(turning, column + 1);
      else this.finish(turning);
    });
  }

  private finish({ spin, by, room }: TurningSpin): void {
    const { players, world, wallets, gate, notices } = this.parts;
    const { machine } = spin;
    const paid = { ...spin, ...this.spins.pay(by.id) };
    const { jackpot } = paid;
    this.parts.lastSpins.set(machine.id, spin);
    const player = players.withId(by.id);
    if (machine.room !== undefined) world.refresh(machine.room);
    notices.tell(by.id, this.views.result(paid));
    if (player && room !== undefined) {
      const seen = new Speech([this.views.seen(paid, by.name), jackpot === null ? [] : FIREWORKS]);
      for (const other of gate.notify(player, 'slots', world.playersIn(room))) other.show(seen);
    }
    const about = this.views.about(machine);
    if (jackpot !== null) {
      const params = { ...about, player: by.name, sum: this.views.money(machine, jackpot) };
      notices.tell(by.id, [FIREWORKS, msg('slots.jackpot.own', params)]);
      const news = new Speech(msg('slots.jackpot.news', params));
      for (const other of players.all()) if (other !== player) other.tell(news);
    }
    player?.show(
      msg('slots.after', { ...about, balance: wallets.balanceLine(player, machine.cost.asset) }),
    );
  }
}
