import type { z } from 'zod';
import { positiveDuration, section, wholeNumber } from '../../../base/schema.js';
import type { Outcome, Seat, Viewer } from '../../engine/rules.js';
import type { Colour, ColourCard } from '../../kit/cards/colour.js';
import { FEWEST_PLAYERS, type Party } from '../../kit/party.js';

const MOST_PLAYERS = 8;
/** With more, eight hands could take every number and leave none to open on. */
const LARGEST_DEAL = 9;
const LONGEST_GAME = 5000;

export const options = section({
  turnTime: positiveDuration,
  passTime: positiveDuration,
  players: wholeNumber(FEWEST_PLAYERS, MOST_PLAYERS),
  handSize: wholeNumber(1, LARGEST_DEAL),
  maxTurns: wholeNumber(MOST_PLAYERS, LONGEST_GAME),
});

export type Options = z.output<typeof options>;

export type Move =
  /** A wild that comes without a colour leaves its player to call one. */
  | { readonly kind: 'play'; readonly card: ColourCard; readonly colour: Colour | null }
  | { readonly kind: 'call'; readonly colour: Colour }
  | { readonly kind: 'draw' | 'pass' };

export interface Play {
  readonly seat: Seat;
  readonly card: ColourCard;
}

/** What everybody can see. */
export interface Board {
  readonly party: Party;
  readonly top: ColourCard;
  /** Null while the player of a wild has yet to call it. */
  readonly colour: Colour | null;
  readonly toMove: Seat;
  readonly direction: 1 | -1;
  /** By seat: the colour in force when it last chose to draw, until it plays that colour. */
  readonly drewOn: readonly (Colour | null)[];
  readonly last: Play | null;
}

export interface State extends Board {
  readonly options: Options;
  readonly deck: readonly ColourCard[];
  /** Those under `top`. */
  readonly discards: readonly ColourCard[];
  readonly hands: readonly (readonly ColourCard[])[];
  /** The card just drawn, which is the only one that may still be played this turn. */
  readonly drawn: ColourCard | null;
  /** When a drawn card that does not fit ends the turn. */
  readonly passAt: number | null;
  readonly turns: number;
  readonly decisions: number;
  readonly outcome: Outcome | null;
}

export interface View extends Board {
  readonly viewer: Viewer;
  /** The viewer's, in the deck's order. */
  readonly hand: readonly ColourCard[];
  /** Only for the seat that drew it. */
  readonly drawn: ColourCard | null;
  readonly counts: readonly number[];
  readonly deckSize: number;
  readonly over: boolean;
}

export type Event =
  | { readonly kind: 'dealt' | 'reshuffled' | 'reversed' }
  | ({ readonly kind: 'played'; readonly left: number } & Play)
  | { readonly kind: 'called'; readonly seat: Seat; readonly colour: Colour }
  | { readonly kind: 'calling' | 'passed' | 'skipped' | 'left'; readonly seat: Seat }
  /** `cards` is empty for all but the seat that takes them. */
  | {
      readonly kind: 'drew' | 'punished';
      readonly seat: Seat;
      readonly count: number;
      readonly cards: readonly ColourCard[];
    };
