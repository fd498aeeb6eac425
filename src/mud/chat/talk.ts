import type { Clock } from '../../base/clock.js';
import { spokenDuration } from '../../base/duration.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { type Params, msg } from '../../base/text/message.js';
import { asFreeText } from '../../base/words.js';
import type { Player } from '../accounts/player.js';
import { RateWindow } from '../accounts/rate-window.js';
import { DONE, type Reply } from '../commands/reply.js';
import type { Limits } from '../config/limits.js';
import type { Setting } from '../config/part.js';
import { Broadcast } from './broadcast.js';
import { ignores } from './ignoring.js';
import { silenced } from './silence.js';

/** A way of talking, such as `decir` or a team's channel. */
export interface TalkKind {
  /** As `Comm.Channel.Text` names it. Each has its own count for the rate. */
  readonly channel: string;
  /** The message key for listeners, which is given `name` and `words`. */
  readonly heard: string;
  /** The same for the speaker. */
  readonly own: string;
  /** Whether `limits.chat-lines` applies. */
  readonly rated: boolean;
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

/** A player's words within the length limit, and with no padding to push them onto a new row. */
export function quotable(typed: string, { chatLength }: Limits): string | Refusal {
  const words = asFreeText(typed).replace(PADDING, ' ').trim();
  const { length } = words.length <= chatLength ? words : Array.from(words);
  if (length <= chatLength) return words;
  return refuse('limit', 'chat.too-long', { length, most: chatLength });
}

/** Every kind of talk passes here, so silences, limits and `ignorar` hold for them all. */
export class Talk {
  private readonly recent: RateWindow;

  constructor(
    private readonly clock: Pick<Clock, 'now'>,
    private readonly limits: Setting<Limits>,
  ) {
    this.recent = new RateWindow(clock, () => limits().chatLines);
  }

  speak(kind: TalkKind, { speaker, words: typed, listeners, params }: Utterance): Reply {
    const words = quotable(typed, this.limits());
    if (words instanceof Refusal) return words;
    const refusal = silenced(speaker, this.clock.now()) ?? this.spendLine(kind, speaker);
    if (refusal) return refusal;

    const { channel, kept } = kind;
    const { name } = speaker;
    const broadcast = (key: string): Broadcast =>
      new Broadcast({ channel, talker: name, kept, line: msg(key, { name, words, ...params }) });
    broadcast(kind.own).reach(speaker);
    const heard = broadcast(kind.heard);
    for (const listener of listeners) {
      if (listener !== speaker && !ignores(listener, speaker)) heard.reach(listener);
    }
    return DONE;
  }

  private spendLine({ rated, channel }: TalkKind, speaker: Player): Refusal | null {
    if (!rated || speaker.session?.link.trusted) return null;
    const key = `${channel} ${speaker.id}`;
    const wait = this.recent.wait(key);
    if (wait > 0) return refuse('limit', 'chat.too-fast', { wait: spokenDuration(wait) });
    this.recent.add(key);
    return null;
  }
}
