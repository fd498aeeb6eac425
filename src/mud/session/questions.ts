import { looksLikeAmount } from '../../base/amount.js';
import { refuse } from '../../base/refusal.js';
import { msg, type Text } from '../../base/text/message.js';
import { fold, parseYesNo, splitFirstWord } from '../../base/words.js';
import { type Action, DONE, type Reply } from '../commands/reply.js';
import type { Question } from './question.js';
import type { Session } from './session.js';

/** Where a question's `volver` and `cancelar` lead. Without them, both just say that it is closed. */
export interface WaysOut {
  readonly back?: Action | undefined;
  readonly cancel?: Action | undefined;
}

export function cancelled(session: Session): Reply {
  session.send(msg('session.cancelled'));
  return DONE;
}

export function readWayOut(session: Session, line: string, ways: WaysOut): Action | null {
  const word = fold(line).replace(/^\//, '');
  const cancel = ways.cancel ?? (() => cancelled(session));
  if (word === 'cancelar' || word === 'cancel') return cancel;
  return word === 'volver' || word === 'back' ? (ways.back ?? cancel) : null;
}

interface Confirmation extends WaysOut {
  readonly question: Text;
  readonly yes: Action;
  readonly no?: Action;
  /** Other ways to say yes or no. */
  readonly readOther?: (line: string) => boolean | null;
  /** It stays open across other commands, because work would be lost with it. */
  readonly lasting?: boolean;
}

/** Asks for `si` or `no`. Like every question, it does nothing for a player whose link is down. */
export function confirm(session: Session | null, confirmation: Confirmation): Reply {
  const { question, yes, no, lasting } = confirmation;
  session?.ask({
    kind: 'confirm',
    prompt: msg('session.confirm', { question }),
    hint: refuse('bad-argument', 'session.yes-or-no'),
    passing: !lasting,
    leadsBack: confirmation.back !== undefined,
    read(line) {
      const answer = parseYesNo(line) ?? confirmation.readOther?.(line) ?? null;
      if (answer === null) return readWayOut(session, line === '0' ? 'back' : line, confirmation);
      return answer ? yes : (no ?? (() => cancelled(session)));
    },
  });
  return DONE;
}

interface ValueQuestion extends WaysOut, Pick<Question, 'range' | 'suggestions'> {
  readonly kind: 'text' | 'amount' | 'password';
  readonly prompt: Text;

  /** A refusal leaves the question open. */
  answer(line: string): Reply;
}

/** Asks for a value. `0` is one here, so only `volver` goes back. */
export function askValue(session: Session | null, question: ValueQuestion): Reply {
  const { kind, prompt, range, suggestions } = question;
  session?.ask({
    kind,
    prompt,
    range,
    suggestions,
    leadsBack: question.back !== undefined,
    // Only an amount can be told from a command.
    ...(kind === 'amount' && {
      passing: true,
      hint: refuse('bad-argument', 'common.amount.not-a-number'),
    }),
    read(line) {
      // A text may be any word, but as an amount `salir` can mean nothing else.
      const leaves = kind === 'amount' && ['salir', 'leave', 'exit'].includes(fold(line));
      const isAnswer = kind !== 'amount' || looksLikeAmount(splitFirstWord(line)[0]);
      const wayOut = readWayOut(session, leaves ? 'cancel' : line, question);
      return wayOut ?? (isAnswer ? (): Reply => question.answer(line) : null);
    },
  });
  return DONE;
}
