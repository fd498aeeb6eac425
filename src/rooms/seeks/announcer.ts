import { spokenDuration } from '../../base/duration.js';
import { msg, type Params, type Text } from '../../base/text/message.js';
import { markedName } from '../../mud/accounts/bot-mark.js';
import type { Wallets } from '../../mud/economy/wallets.js';
import type { OwnSeek, SeekSummary } from '../../protocol/gmcp.js';
import type { Seek } from './seek.js';

/** Why a seek ended with no match. */
export type SeekEnding =
  'cancelled' | 'replaced' | 'expired' | 'declined' | 'unanswered' | 'unable' | 'playing' | 'away';

export function rivalsOf(own: Seek, group: readonly Seek[]): string[] {
  return group.filter((seek) => seek !== own).map(({ player }) => player.name);
}

export function seekSummary({ player, sought, rating }: Seek): SeekSummary {
  const { game, stake, seats, options } = sought;
  return {
    name: player.name,
    rating: Math.round(rating),
    game,
    stake: stake.amount,
    currency: stake.asset,
    seats,
    options,
  };
}

/** What a seeker is told, in words and in GMCP. */
export class SeekAnnouncer {
  constructor(private readonly wallets: Wallets) {}

  /** A sentence about a seek. */
  say({ player, sought: { title, stake }, rating }: Seek, key: string, params?: Params): Text {
    const staked =
      stake.amount === 0
        ? msg('tables.friendly')
        : msg('tables.for-stake', { sum: this.wallets.describe(stake) });
    return msg(`seeks.${key}`, {
      name: markedName(player.account),
      rating: Math.round(rating),
      title,
      stake: staked,
      ...params,
    });
  }

  seeking(seek: Seek): void {
    if (seek.sought.warning) seek.player.tell(seek.sought.warning);
    this.send(seek, { state: 'seeking' });
  }

  /** No rival was there at once. */
  keptWaiting(seek: Seek, isFree: boolean): void {
    const bot = isFree ? msg('seeks.news.try-bot', { line: seek.sought.botLine }) : [];
    seek.player.tell([this.say(seek, 'news.seeking'), bot]);
  }

  resumed(seek: Seek): void {
    seek.player.tell(this.say(seek, 'news.resumed'));
    this.send(seek, { state: 'seeking' });
  }

  asked(seek: Seek, group: readonly Seek[], ms: number): void {
    this.paired(seek, group, ms, 'asked');
  }

  waiting(seek: Seek, group: readonly Seek[], ms: number): void {
    this.paired(seek, group, ms, 'waiting');
  }

  accepted(seek: Seek): void {
    seek.player.tell(this.say(seek, 'news.accepted'));
  }

  found(seek: Seek, group: readonly Seek[]): void {
    seek.player.tell(this.say(seek, 'news.found', { rivals: this.rated(seek, group) }));
  }

  started(seek: Seek, group: readonly Seek[], match: number): void {
    this.send(seek, { state: 'paired', rivals: rivalsOf(seek, group), match });
  }

  ended(seek: Seek, why: SeekEnding, cause?: Text): void {
    seek.player.tell([this.say(seek, `ended.${why}`), cause ?? []]);
    this.send(seek, { state: 'ended' });
  }

  private paired(seek: Seek, group: readonly Seek[], ms: number, state: 'asked' | 'waiting'): void {
    seek.player.tell(
      this.say(seek, `news.${state}`, {
        rivals: this.rated(seek, group),
        time: spokenDuration(ms),
      }),
    );
    this.send(seek, { state, rivals: rivalsOf(seek, group), msLeft: Math.round(ms) });
  }

  private rated(own: Seek, group: readonly Seek[]): Text[] {
    return group.filter((seek) => seek !== own).map((seek) => this.say(seek, 'rival'));
  }

  private send(seek: Seek, change: Pick<OwnSeek, 'state'> & Partial<OwnSeek>): void {
    seek.player.gmcp('Palenque.Seek', {
      ...seekSummary(seek),
      rivals: [],
      msLeft: null,
      match: null,
      ...change,
    });
  }
}
