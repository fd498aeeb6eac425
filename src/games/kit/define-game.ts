import type { Game } from '../engine/game.js';
import type { MessageKeys } from './messages.js';

/** A table game that declares its message keys, so that they are checked before it is played. */
export type DefinedGame<Base extends Game = Game> = Base & {
  readonly family: (typeof TABLE_FAMILIES)[number];
  readonly messages: { readonly keys: MessageKeys };
};

export const TABLE_FAMILIES = ['board', 'cards', 'dice', 'quick'] as const;

/** Infers the game's types from its parts, and holds each part to them. */
export function defineGame<Options, State, Move, View, Event, Look>(
  game: DefinedGame<Game<Options, State, Move, View, Event, Look>>,
): typeof game {
  return game;
}
