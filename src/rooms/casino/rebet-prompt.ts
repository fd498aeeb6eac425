import { parseAmount } from '../../base/amount.js';
import type { Timer } from '../../base/clock.js';
import { gist } from '../../base/fillers.js';
import { unwrapped } from '../../base/marks.js';
import { withDigits } from '../../base/number-words.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg, type Text, verbatim } from '../../base/text/message.js';
import { fold } from '../../base/words.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Activity } from '../../mud/activity/activities.js';
import { type NextAction, nextAction } from '../../mud/activity/next-actions.js';
import type { CommandInfo } from '../../mud/commands/command.js';
import { type Action, DONE, type Reply } from '../../mud/commands/reply.js';
import { confirm } from '../../mud/session/questions.js';
import { Tracked } from '../../mud/store/journal.js';
import type { Needs } from '../feature.js';
import { isAllowedInBooth } from './booth.js';
import type { CasinoRules, HouseGame } from './config.js';

export type RebetParts = Needs<'units' | 'pace' | 'activities'>;

interface RebetTerms extends Pick<CasinoRules, 'again' | 'arena' | 'booth'> {
  readonly player: Player;
  readonly entry: HouseGame;
  readonly doing: Text;
  readonly stake: Text;
  /** Places the same bet, and plays `move` in it. */
  repeat(move?: string): Reply;
  /** Places the same bet for another amount. */
  repeatFor(amount: number): Reply;
  change(): Reply;
}

/** As in `otra vez 200` and `again for 200`. */
const WITH_AMOUNT = /^(?<again>.+?) (?:(?:con|por|de|for|with) )?(?<amount>[-+$€]?\d\S*)$/;
const REPEATS = [
  'otra vez',
  'otravez',
  'otra',
  'again',
  'play again',
  'repetir',
  'repito',
  'otra ronda',
  'repeat',
  'rebet',
].map(gist);
const CHANGE_WORDS = ['cambiar apuesta', 'cambiar', 'change bet', 'change'];

const CHOICES = ['again', 'change', 'leave'];

/** The pause in the booth after a round, in which the player may bet again. Nothing is at stake. */
export class RebetPrompt implements Activity {
  readonly doing: Text;
  readonly gameId: string;
  private readonly isOffered: Tracked<boolean>;
  private readonly timer: Tracked<Timer | null>;

  constructor(
    private readonly terms: RebetTerms,
    private readonly parts: RebetParts,
  ) {
    this.doing = terms.doing;
    this.gameId = terms.entry.game.id;
    this.isOffered = new Tracked(parts.units, false);
    this.timer = new Tracked<Timer | null>(parts.units, null);
    this.after(terms.again.delay, () => {
      this.offer();
      this.wait();
    });
  }

  actions(): NextAction[] {
    return [
      nextAction('again', { stake: this.terms.stake }),
      nextAction('change-bet'),
      nextAction('leave'),
    ];
  }

  company(): Player[] {
    return [this.terms.player];
  }

  look(): void {
    this.terms.player.show(verbatim(this.terms.booth));
    this.offer();
  }

  resume(): void {
    this.look();
  }

  readonly leave: Action = () => {
    this.parts.activities.release(this.terms.player, this);
    return DONE;
  };

  /** A command that has no place in the booth is the player's way of saying that they are done. */
  admit(command: CommandInfo): null {
    const staysIn = command.topic === 'casino' || isAllowedInBooth(command, this.terms.arena);
    if (!staysIn) this.leave();
    return null;
  }

  readMove(line: string): Action | null {
    const { terms } = this;
    const { atOnce = [], confirmed = [] } = terms.entry.game.again ?? {};
    const typed = gist(line);
    // `quiero otra` may be a late call for a card.
    if (typed === 'otra' && fold(unwrapped(line)) !== typed) return null;
    if (REPEATS.includes(typed)) return () => terms.repeat();
    const { again = '', amount = '' } = WITH_AMOUNT.exec(withDigits(typed))?.groups ?? {};
    if (REPEATS.includes(again)) {
      const sum = parseAmount(amount, 0);
      return () => (sum instanceof Refusal ? sum : terms.repeatFor(sum));
    }
    if (CHANGE_WORDS.includes(typed)) return () => this.change();
    if (!atOnce.includes(typed) && !confirmed.includes(typed)) return null;
    // Typed before the offer, the verb was meant for the round that has just ended.
    if (!this.isOffered.value) return () => refuse('wrong-state', 'casino.again.too-late');
    if (atOnce.includes(typed)) return () => terms.repeat(typed);
    const question = msg('casino.again.confirm', { stake: terms.stake });
    return () => confirm(terms.player.session, { question, yes: () => terms.repeat() });
  }

  private change(): Reply {
    this.wait();
    return this.terms.change();
  }

  private offer(): void {
    const { player, stake } = this.terms;
    const catalogue = player.session?.screen.catalogue;
    // The player may be answering the questions of their next bet already.
    if (!catalogue || player.session?.question) return;
    player.show(msg('casino.again.offer', { stake }));
    if (player.wantsGmcp('Palenque.Actions')) return;
    const words = CHOICES.map((choice) => catalogue.plain(msg(`casino.again.words.${choice}`)));
    player.gmcp('Palenque.Menu', {
      title: catalogue.plain(msg('casino.again.title')),
      options: words.map((word) => ({ key: word, label: word, folder: false })),
    });
  }

  private wait(): void {
    const { player, again } = this.terms;
    this.isOffered.value = true;
    this.after(again.timeout, () => {
      // A question about the next bet is as good outside the booth as in it.
      const question = player.session?.question;
      this.leave();
      if (question && (!question.passing || question.kind === 'amount'))
        player.session?.ask(question);
    });
  }

  private after(ms: number, work: () => void): void {
    const { pace, activities } = this.parts;
    this.timer.value?.cancel();
    this.timer.value = pace.after(ms, 'casino booth', () => {
      if (activities.of(this.terms.player) === this) work();
    });
  }
}
