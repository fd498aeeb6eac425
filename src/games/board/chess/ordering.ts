import { NO_SQUARE, SQUARE_COUNT } from './geometry.js';
import { type Move, originOf, promotionOf, targetOf } from './move.js';
import { PIECE_CODES, kindOf } from './pieces.js';
import type { Position } from './position.js';
import { EARLY_VALUES, worthOf } from './square-values.js';

/** A move's rank goes in the bits above it, so that one number sorts both. */
const MOVE_BITS = 15;
const MOVE_MASK = (1 << MOVE_BITS) - 1;
const RANK = { favourite: 30_000, capture: 20_000, killer: 19_000, mostMerit: 15_000, quiet: 500 };
const MERIT = 8;
/** A bishop for a knight is no loss. */
const EVEN_TRADE = 50;

/** The material that a move wins if nothing takes back. */
export function gainOf(position: Position, move: Move): number {
  return worthOf(kindOf(position.at(position.victimSquare(move)))) + worthOf(promotionOf(move));
}

/** A capture of a defended piece with a greater one. */
export function losesMaterial(position: Position, move: Move): boolean {
  const risked = worthOf(kindOf(position.at(originOf(move))));
  if (risked <= gainOf(position, move) + EVEN_TRADE) return false;
  return position.attackerOf(targetOf(move), position.side) !== NO_SQUARE;
}

/** Takes the best out of moves that were ranked. Most nodes need only the first few. */
export function takeBest(ranked: number[]): Move {
  let best = ranked.pop() ?? 0;
  for (let index = 0; index < ranked.length; index++) {
    const other = ranked[index] ?? 0;
    if (other <= best) continue;
    ranked[index] = best;
    best = other;
  }
  return best & MOVE_MASK;
}

/** Guesses which moves are best, and learns from the search: good guesses let it go deeper. */
export class Ordering {
  /** By ply, the last quiet move that refuted a line. */
  private readonly killers: Move[] = [];
  private readonly merits = new Int32Array(PIECE_CODES * SQUARE_COUNT);

  constructor(private readonly position: Position) {}

  rank(moves: readonly Move[], favourite: Move, ply: number): number[] {
    const ranked: number[] = [];
    for (const move of moves) {
      const rank = move === favourite ? RANK.favourite : this.promise(move, ply);
      ranked.push((rank << MOVE_BITS) | move);
    }
    return ranked;
  }

  reward(move: Move, depth: number, ply: number): void {
    const index = this.position.at(originOf(move)) * SQUARE_COUNT + targetOf(move);
    this.killers[ply] = move;
    this.merits[index] = Math.min(
      RANK.mostMerit,
      (this.merits[index] ?? 0) + MERIT * depth * depth,
    );
  }

  private promise(move: Move, ply: number): number {
    const piece = this.position.at(originOf(move));
    const gain = gainOf(this.position, move);
    if (gain > 0) return RANK.capture + gain - kindOf(piece);
    if (move === this.killers[ply]) return RANK.killer;
    const from = piece * SQUARE_COUNT + originOf(move);
    const to = piece * SQUARE_COUNT + targetOf(move);
    const improvement = (EARLY_VALUES[to] ?? 0) - (EARLY_VALUES[from] ?? 0);
    return RANK.quiet + improvement + (this.merits[to] ?? 0);
  }
}
