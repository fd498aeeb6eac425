import { spokenDuration } from '../../base/duration.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { isBotAccount } from '../../mud/accounts/bot-mark.js';
import type { Player } from '../../mud/accounts/player.js';
import { made, type Reply } from '../../mud/commands/reply.js';
import type { Setting } from '../../mud/config/part.js';
import { isItem } from '../../mud/economy/items.js';
import type { Sum } from '../../mud/economy/ledger.js';
import type { Ids } from '../../mud/store/ids.js';
import type { Matches } from '../matches/matches.js';
import { notesFor } from '../matches/runner/venues.js';
import { nameOf } from '../tables/catalogue.js';
import type { RoundBet } from './cashier.js';
import type { CasinoRules, HouseGame } from './config.js';
import { type RebetParts, RebetPrompt } from './rebet-prompt.js';
import { CASINO_VENUE, doingOf, returnOf, roundHooks, type RoundParts } from './round.js';
import type { Seeds } from './seeds.js';

export interface DealerParts extends RoundParts, RebetParts {
  readonly ids: Ids;
  readonly matches: Matches;
  readonly seeds: Seeds;
  readonly rules: Setting<CasinoRules>;
  /** Asks for a new bet at the game, from the first question. */
  readonly askAgain: (player: Player, gameId: string) => Reply;
}

/** Takes or refuses bets, and starts their rounds. Every check comes before any charge. */
export class Dealer {
  constructor(private readonly parts: DealerParts) {}

  /** Between rounds a player is still in the booth, and yet free to bet. */
  rebetPromptOf(player: Player): RebetPrompt | undefined {
    const activity = this.parts.activities.of(player);
    return activity instanceof RebetPrompt ? activity : undefined;
  }

  whyBusy(player: Player): Refusal | null {
    return this.rebetPromptOf(player) ? null : this.parts.activities.busy(player);
  }

  /** The game as it is configured now, if the player may bet at it. */
  openGame(player: Player, gameId: string): HouseGame | Refusal {
    const entry = this.parts.rules().games.get(gameId);
    if (!entry) throw new Error(`No casino game ${gameId}`);
    return whyClosed(entry) ?? this.whyBusy(player) ?? entry;
  }

  badStake(player: Player, stake: Sum): Refusal | null {
    const { wallets, cashier, limits, rules } = this.parts;
    const { asset, amount } = stake;
    const { minimum, maximum: most } = rules().wager;
    const least = isItem(asset) ? 1 : minimum;
    if (amount < least) return refuse('bad-argument', 'casino.stake-too-low', { least });
    if (amount > most) return refuse('limit', 'casino.stake-too-high', { most });
    if (!isItem(asset) || isBotAccount(player.account))
      return wallets.cannotPay(player, stake) ?? limits.refusalOf(player, stake);
    const held = wallets.balance(player, asset);
    if (held >= amount) return null;
    return refuse('no-funds', 'casino.items.not-enough', { needed: cashier.describe(stake), held });
  }

  /** `move` is played as the round's first. */
  place(player: Player, bet: RoundBet, move?: string): Reply {
    const entry = this.openGame(player, bet.gameId);
    if (entry instanceof Refusal) return entry;
    // A reload since it was chosen may have taken the option away.
    const { option: question } = entry.game;
    const option = bet.option === null ? null : question?.parse(bet.option, entry.module.options);
    if (option instanceof Refusal) return option;
    const refusal =
      this.badStake(player, bet.stake) ??
      this.badStake(player, wholeStake(entry, bet)) ??
      this.tooSoon(player);
    if (refusal) return refusal;
    const id = this.start(player, entry, bet);
    if (move !== undefined) this.parts.matches.seatOf(player)?.play(move);
    return made(id);
  }

  private stretchFor({ session }: Player): number {
    return session?.screen.reader ? this.parts.rules().slowFactor : 1;
  }

  private tooSoon(player: Player): Refusal | null {
    const { pace, cashier, rules } = this.parts;
    const wait = pace.real(rules().wager.cooldown) - cashier.msSinceLastBet(player.id);
    return wait > 0 ? refuse('limit', 'casino.too-soon', { wait: spokenDuration(wait) }) : null;
  }

  private start(player: Player, entry: HouseGame, bet: RoundBet): number {
    const { ids, cashier, seeds, matches, rules } = this.parts;
    const { game, module } = entry;
    const { arena, booth, wager: bounds } = rules();
    const options = game.optionsFor(module.options, {
      stake: bet.stake.amount,
      option: bet.option,
      maxMultiplier: bounds.maxMultiplier,
      stretch: this.stretchFor(player),
    });
    const id = ids.next();
    const from = this.rebetPromptOf(player);
    cashier.open(id, player.id, bet);
    const { asset, amount } = wholeStake(entry, bet);
    cashier.hold(id, player.id, { asset, amount: amount - bet.stake.amount });
    const terms = {
      id,
      entry,
      arena,
      booth,
      rtp: returnOf(game, options),
      isRepeat: from?.gameId === game.id,
    };

    const handBack = (playedOut: boolean): RebetPrompt | undefined =>
      playedOut ? this.offerRebet(player, entry, bet) : undefined;
    matches.start({
      ...roundHooks(terms, this.parts),
      id,
      game,
      options,
      ...seeds.take(player),
      seats: [{ entrant: { name: player.name }, player, from, handBack }],
      venue: notesFor(CASINO_VENUE, {}),
    });
    return id;
  }

  private offerRebet(player: Player, entry: HouseGame, bet: RoundBet): RebetPrompt | undefined {
    const { rules, cashier, askAgain } = this.parts;
    const { again, arena, booth } = rules();
    if (!again.enabled || !entry.game.again || !player.session) return undefined;
    const terms = {
      again: { ...again, timeout: again.timeout * this.stretchFor(player) },
      arena,
      booth,
      player,
      entry,
      doing: doingOf(entry),
      stake: cashier.describe(wholeStake(entry, bet)),
      repeat: (move?: string): Reply => this.place(player, bet, move),
      repeatFor: (amount: number): Reply =>
        this.place(player, { ...bet, stake: { ...bet.stake, amount } }),
      change: (): Reply => askAgain(player, bet.gameId),
    };
    return new RebetPrompt(terms, this.parts);
  }
}

/** An option that is several bets takes the stake for each. */
function wholeStake({ game }: HouseGame, { stake, option }: RoundBet): Sum {
  const count = option === null ? 1 : (game.option?.stakes?.(option) ?? 1);
  return { ...stake, amount: stake.amount * count };
}

function whyClosed(entry: HouseGame): Refusal | null {
  if (entry.module.enabled) return null;
  return refuse('wrong-state', 'casino.disabled', { game: nameOf(entry) });
}
