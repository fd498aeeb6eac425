import { parseDuration, spokenDuration } from '../../base/duration.js';
import type { JsonObject } from '../../base/json.js';
import { type Refusal, refuse } from '../../base/refusal.js';
import { type Text, msg } from '../../base/text/message.js';

/** How long a silence or a ban lasts. */
export interface Term extends JsonObject {
  /** Null lasts until staff lift it. */
  readonly until: number | null;
}

/** An empty text is a term without an end. */
export function parseTerm(text: string, now: number): Term | Refusal {
  if (text === '') return { until: null };
  const ms = parseDuration(text);
  return ms ? { until: now + ms } : refuse('bad-argument', 'chat.term.bad', { text });
}

export function isRunning({ until }: Term, now: number): boolean {
  return until === null || until > now;
}

/** "durante 5 minutos" or "hasta nuevo aviso". */
export function termLeft({ until }: Term, now: number): Text {
  if (until === null) return msg('chat.term.open');
  return msg('chat.term.timed', { time: spokenDuration(until - now) });
}
