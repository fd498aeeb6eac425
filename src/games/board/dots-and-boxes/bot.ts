import type { Bot } from '../../engine/game.js';
import { pick } from '../../engine/rng.js';
import type { BotLevel } from '../../engine/rules.js';
import { Forecast, type Run, offerOf, runFrom } from './chains.js';
import type { Edge } from './edges.js';
import type { View } from './rules.js';
import { Sketch, prudentEdges } from './sketch.js';

/** From this many safe lines down, every order of them is tried: at most 2 ** 10 positions. */
const HORIZON = 10;

function bestBy(edges: readonly Edge[], valueOf: (edge: Edge) => number): Edge[] {
  const values = edges.map(valueOf);
  const best = Math.max(...values);
  return edges.filter((_edge, index) => values[index] === best);
}

/** Takes a box that it sees, and gives others away without noticing. */
function careless(sketch: Sketch): Edge[] {
  const closing = sketch.closing();
  return closing.length > 0 ? closing : sketch.free();
}

/** Takes all that it can, and gives away as little as it can. */
function greedy(sketch: Sketch): Edge[] {
  const edges = prudentEdges(sketch);
  const mustOffer = sketch.closing().length === 0 && sketch.safe().length === 0;
  return mustOffer ? bestBy(edges, (edge) => -offerOf(sketch, edge).run.boxes) : edges;
}

/** The run to keep for last is the one that is cheapest to leave, so the others go first. */
function urgency({ boxes, toll }: Run): number {
  return boxes < toll ? Infinity : toll;
}

function takeOrDoubleCross(sketch: Sketch, closing: readonly Edge[], forecast: Forecast): Edge[] {
  const { edges, boxes, toll } = runFrom(sketch, closing);
  const handingBack = edges[1];
  if (boxes === toll && handingBack !== undefined && !closing.includes(handingBack)) {
    const worthOfControl = forecast.afterPassing(edges);
    if (worthOfControl > toll) return [handingBack];
  }
  return bestBy(closing, (edge) => urgency(runFrom(sketch, [edge])));
}

/** Plays for the rival to open the first long chain, at the price of a box or two if need be. */
function farSighted(sketch: Sketch): Edge[] {
  const forecast = new Forecast(sketch, HORIZON);
  const closing = sketch.closing();
  if (closing.length > 0) return takeOrDoubleCross(sketch, closing, forecast);
  const safe = sketch.safe();
  if (safe.length > HORIZON) return safe;
  return bestBy(sketch.free(), (edge) =>
    safe.includes(edge)
      ? forecast.afterPassing([edge])
      : forecast.afterOffering(offerOf(sketch, edge)),
  );
}

const CANDIDATES: Readonly<Record<BotLevel, (sketch: Sketch) => Edge[]>> = {
  facil: careless,
  normal: greedy,
  dificil: farSighted,
};

export const bot: Bot<Edge, View> = {
  searches: true,
  choose: ({ board }, level, rng) => pick(rng, CANDIDATES[level](new Sketch(board))),
};
