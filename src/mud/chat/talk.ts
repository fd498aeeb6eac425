import { EventEmitter } from 'node:events';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg, type Params, type Text } from '../../base/text/message.js';
import { asFreeText } from '../../base/words.js';
import type { Player } from '../accounts/player.js';
import { DONE, type Reply } from '../commands/reply.js';
import type { Limits } from '../config/limits.js';
import type { Setting } from '../config/part.js';
import { Broadcast, type SpokenLine } from './broadcast.js';
import type { Gate } from './gate.js';

/** A way of talking, such as `decir` or a team's channel. */
export interface TalkKind {
  /** As `Comm.Channel.Text` names it. Each has its own count for the rate. */
  readonly channel: string;
  /** The message key for listeners, which is given `name` and `words`. */
  readonly heard: string;
  /** The same for the speaker. */
  readonly own: string;

  /** Whether a listener whose link is down gets it on returning. */
  readonly kept: boolean;
}

export interface Utterance {
  readonly speaker: Player;
  readonly words: string;
  /** May include the speaker. */
  readonly listeners: Iterable<Player>;
  /** Further parameters for the kind's messages. */
  readonly params?: Params;
}

/** Spaces, and the blank braille cell, which looks like one. */
const PADDING = /[\s\u2800]+/g;

/** A player's words with no padding to push them onto a new row. */
export function unpadded(typed: string): string {
  return asFreeText(typed).replace(PADDING, ' ').trim();
}

export function tooLong(words: string, most: number): Refusal | null {
  const { length } = words.length <= most ? words : Array.from(words);
  return length <= most ? null : refuse('limit', 'chat.too-long', { length, most });
}

/** A player's words as a line of chat. */
export function quotable(typed: string, { chatLength }: Limits): string | Refusal {
  const words = unpadded(typed);
  return tooLong(words, chatLength) ?? words;
}

/** Takes a player's words through the gate to their listeners, as text and as GMCP. */
export class Talk extends EventEmitter<{ spoken: [SpokenLine] }> {
  /** For a tell to someone who is not in the world. It may give a refusal in place of the usual. */
  whenAway: (speaker: Player, name: string, words: string) => Refusal | null = () => null;

  constructor(
    private readonly gate: Gate,
    private readonly limits: Setting<Limits>,
  ) {
    super();
  }

  speak(kind: TalkKind, { speaker, words: typed, listeners, params }: Utterance): Reply {
    const words = quotable(typed, this.limits());
    if (words instanceof Refusal) return words;
    const refusal = this.gate.admit(speaker, kind.channel);
    if (refusal) return refusal;

    const { channel, kept } = kind;
    const { id, name } = speaker;
    const lineOf = (key: string): Text => msg(key, { name, words, ...params });
    const [own, heard] = [lineOf(kind.own), lineOf(kind.heard)];
    new Broadcast({ channel, talker: name, kept, line: own }).reach(speaker);
    const broadcast = new Broadcast({ channel, talker: name, kept, line: heard });
    for (const listener of listeners) {
      if (listener !== speaker && !this.gate.ignores(listener, speaker)) broadcast.reach(listener);
    }
    const listenerIds = broadcast.reached;
    this.emit('spoken', { channel, speaker: { id, name }, words, own, heard, listenerIds });
    return DONE;
  }
}
