import { itemAt, range } from '../../../base/lists.js';
import { shuffled } from '../../engine/rng.js';
import type { Moment, Seat } from '../../engine/rules.js';
import { type Step, type Told, toAll, toSeats, toSeatsAndWatchers } from '../../engine/step.js';
import type { Colour, ColourCard, ColourRank } from '../../kit/cards/colour.js';
import { withoutCard } from '../../kit/cards/deck.js';
import {
  FEWEST_PLAYERS,
  type Party,
  type Standing,
  nextSeat,
  placed,
  stillIn,
} from '../../kit/party.js';
import { fits, mostHeld } from './hand.js';
import type { Event, State } from './state.js';

const PENALTIES = new Map<ColourRank, number>([
  ['draw-two', 2],
  ['wild-four', 4],
]);

export function fewestCards({ hands }: State): Standing {
  return (seat) => -itemAt(hands, seat).length;
}

/** Works out what one input does. The input has been checked. */
export class Turn {
  private readonly events: Told<Event>[] = [];

  constructor(
    private state: State,
    private readonly at: Moment,
  ) {}

  get step(): Step<State, Event> {
    return { state: this.state, events: this.events };
  }

  play(card: ColourCard, called: Colour | null): void {
    const { toMove: seat, hands, discards, top, drewOn } = this.state;
    const hand = withoutCard(itemAt(hands, seat), card);
    this.change({
      hands: hands.with(seat, hand),
      discards: [...discards, top],
      top: card,
      colour: card.suit,
      drewOn: drewOn[seat] === card.suit ? drewOn.with(seat, null) : drewOn,
      last: { seat, card },
      drawn: null,
    });
    this.tell({ kind: 'played', seat, card, left: hand.length });
    if (hand.length === 0) this.finish('empty-hand');
    else if (card.suit !== null) this.takeEffect();
    else if (called !== null) this.call(called);
    else this.tell({ kind: 'calling', seat });
    this.newDecision();
  }

  call(colour: Colour): void {
    this.change({ colour });
    this.tell({ kind: 'called', seat: this.state.toMove, colour });
    this.takeEffect();
  }

  draw(): void {
    const { toMove: seat, drewOn, colour, options } = this.state;
    this.change({ drewOn: drewOn.with(seat, colour) });
    const [drawn] = this.take(seat, 1, 'drew');
    if (!drawn) {
      this.endTurn(seat);
      return;
    }
    this.newDecision();
    // A pause, so that the others cannot tell a card that does not fit from one that is kept.
    this.change({ drawn, passAt: fits(drawn, this.state) ? null : this.at.ms + options.passTime });
  }

  pass(): void {
    this.tell({ kind: 'passed', seat: this.state.toMove });
    this.endTurn(this.state.toMove);
  }

  /** The leaver's cards go under the deck. `party` is already without them. */
  leave(seat: Seat, party: Party): void {
    const { hands, deck, toMove, colour } = this.state;
    const hand = itemAt(hands, seat);
    this.change({ party, hands: hands.with(seat, []), deck: [...deck, ...hand] });
    this.tell({ kind: 'left', seat });
    if (seat !== toMove) return;
    if (colour === null) this.call(mostHeld(hand));
    else this.endTurn(seat);
  }

  private takeEffect(): void {
    const { top, party, toMove, direction } = this.state;
    const next = nextSeat(party, toMove, direction);
    const penalty = PENALTIES.get(top.rank);
    const reverses = top.rank === 'reverse' && stillIn(party).length > FEWEST_PLAYERS;
    const skips = top.rank === 'skip' || (top.rank === 'reverse' && !reverses);
    if (penalty) this.take(next, penalty, 'punished');
    if (skips) this.tell({ kind: 'skipped', seat: next });
    if (reverses) {
      this.change({ direction: direction === 1 ? -1 : 1 });
      this.tell({ kind: 'reversed' });
    }
    this.endTurn(penalty || skips ? next : toMove);
  }

  /** Fewer than `wanted` if even the discards run out. */
  private take(seat: Seat, wanted: number, kind: 'drew' | 'punished'): ColourCard[] {
    const { deck, discards, hands, party } = this.state;
    if (deck.length < wanted && discards.length > 0) {
      this.change({ deck: [...deck, ...shuffled(this.at.rng, discards)], discards: [] });
      this.tell({ kind: 'reshuffled' });
    }
    const cards = this.state.deck.slice(0, wanted);
    this.change({
      deck: this.state.deck.slice(wanted),
      hands: hands.with(seat, [...itemAt(hands, seat), ...cards]),
    });
    const event = { kind, seat, count: cards.length, cards };
    const others = range(party.seats).filter((each) => each !== seat);
    this.events.push(toSeats([seat], event), toSeatsAndWatchers(others, { ...event, cards: [] }));
    return cards;
  }

  private endTurn(after: Seat): void {
    const { party, direction, turns, options } = this.state;
    this.change({ toMove: nextSeat(party, after, direction), turns: turns + 1, drawn: null });
    this.newDecision();
    if (this.state.turns >= options.maxTurns) this.finish('turn-limit');
  }

  private newDecision(): void {
    this.change({ decisions: this.state.decisions + 1, passAt: null });
  }

  private finish(reason: string): void {
    this.change({ outcome: placed(this.state.party, fewestCards(this.state), reason) });
  }

  private change(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
  }

  private tell(event: Event): void {
    this.events.push(toAll(event));
  }
}
