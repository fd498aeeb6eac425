import { afterOpenQuote, unwrapped, withoutClosingMark } from '../../base/marks.js';
import { withDigits } from '../../base/number-words.js';
import { Refusal, type RefusalCode, refuse } from '../../base/refusal.js';
import { fold, parseYesNo, splitFirstWord, splitWords } from '../../base/words.js';
import type { Player } from '../accounts/player.js';
import { ALIASES, preferenceIn } from '../accounts/preferences.js';
import type { Activities } from '../activity/activities.js';
import type { Limits } from '../config/limits.js';
import type { Setting } from '../config/part.js';
import type { Session } from '../session/session.js';
import type { Commands } from './commands.js';
import { type Action, DONE, refusedUnless, type Reply } from './reply.js';

/** Words that open a sentence, though they also name or abbreviate a command. */
const SENTENCE_OPENERS = new Set(
  splitWords(`a al asi con de del e el en es esa ese eso esta estas este esto la las le les lo los me
    mi mis no o para por que se si sin su te tu un una uno va y ya i it my the`),
);

/** Refusals of a command that was understood, and so was no move. */
const UNDERSTOOD: readonly RefusalCode[] = ['not-allowed', 'no-funds', 'limit'];

function withoutSlash(line: string): string {
  return line.startsWith('/') ? line.slice(1).trimStart() : line;
}

/** An unclosed quote is short for `decir`. */
function spokenOrAsIs(line: string): string {
  const said = afterOpenQuote(line);
  return said === null ? line : `decir ${said}`;
}

/** Reads a line as the first that fits: an answer, a move, a command, an abbreviation. */
export class Interpreter {
  constructor(
    private readonly commands: Commands,
    private readonly activities: Activities,
    private readonly limits: Setting<Limits>,
  ) {}

  run(player: Player, session: Session, typed: string): Reply {
    const { question } = session;
    const answer = this.readAnswer(session, typed);
    if (answer) return answer();

    const line = this.expandAliases(session, spokenOrAsIs(withoutSlash(typed)));
    if (line instanceof Refusal) return line;
    const activity = this.activities.of(player);
    const move = this.activities.readMove(player, line);
    const [written, rest] = splitFirstWord((move ? null : activity?.commandMeant?.(line)) ?? line);
    const word = unwrapped(written);
    const command = move ? undefined : this.commands.named(word);

    if (question && !move && !command && question.hint)
      return refusedUnless(question.passing ? activity?.askIfMove?.(line) : null, question.hint);
    if (question?.passing && !command?.talk) session.dismiss();
    if (move) return move();
    if (word === '') return DONE;
    const askAboutMove = (): Reply | null =>
      activity?.askIfMove?.(line) ?? activity?.offerMoves?.(line) ?? null;
    const found = command ?? this.commands.abbreviated(word, player, session.language);
    if (found instanceof Refusal) {
      const { key, params } = found.message;
      const meant = key === 'session.type-in-full' ? params?.name : undefined;
      const cutShort = typeof meant === 'string' ? this.commands.named(meant) : undefined;
      return refusedUnless(
        cutShort?.topic === 'matches' ? null : askAboutMove(),
        this.outOfTime(player, line) ?? activity?.howToMove?.(cutShort) ?? found,
      );
    }
    const isSentence =
      rest !== '' && line === typed && (SENTENCE_OPENERS.has(fold(word)) || written.endsWith(','));
    // Null unless it is the player's turn. `al mazo ya` must not define an alias.
    const notAMove = isSentence ? activity?.howToMove?.() : null;
    if (notAMove && !found.talk) return refusedUnless(askAboutMove(), notAMove);
    const asked = notAMove && activity?.askIfMove?.(line);
    if (notAMove && asked) return refusedUnless(asked, notAMove);
    this.activities.movedOn(player);
    const args = found.talk ? rest : withoutClosingMark(written, rest);
    const barred = activity?.admit?.(found);
    if (barred) return barred;
    const reply = this.commands.run(found, player, args);
    if (!(reply instanceof Refusal) || UNDERSTOOD.includes(reply.code)) return reply;
    // The start of a command that cannot be used here was more likely meant as a move.
    const isStray = (!command || parseYesNo(word) === false) && reply.code === 'busy';
    const isAboutMatch = found.topic === 'matches' && (rest === '' || reply.code === 'wrong-state');
    const mayBeMove = isStray || (!found.talk && !isAboutMatch && line === typed);
    return refusedUnless(
      mayBeMove ? (command ? activity?.askIfMove?.(line) : askAboutMove()) : null,
      (isStray ? (activity?.howToMove?.() ?? this.outOfTime(player, line)) : null) ?? reply,
    );
  }

  /** A text or a password is taken exactly as it was typed. */
  private readAnswer(session: Session, typed: string): Action | null {
    const kind = session.question?.kind;
    if (kind === undefined || this.interrupts(session, typed)) return null;
    if (kind === 'text' || kind === 'password') return session.readAnswer(typed);
    if (afterOpenQuote(typed) !== null) return null;
    const plain = withDigits(unwrapped(typed));
    return (kind === 'amount' ? null : session.readAnswer(typed)) ?? session.readAnswer(plain);
  }

  isMove(player: Player, session: Session, typed: string): boolean {
    const line = this.expandAliases(session, withoutSlash(typed));
    return !(line instanceof Refusal) && this.activities.of(player)?.isMove?.(line) === true;
  }

  /** A move after its match, or an answer after its question, is not a mistyped command. */
  private outOfTime(player: Player, line: string): Refusal | null {
    const late = this.activities.tooLate(player, line);
    if (late || parseYesNo(unwrapped(line)) === null) return late;
    return refuse('unknown-command', 'session.nothing-asked');
  }

  /** Any line would answer a question for a value, so chat has to be told apart first. */
  private interrupts(session: Session, typed: string): boolean {
    const kind = session.question?.kind;
    if (kind !== 'text' && kind !== 'amount') return false;
    const [word, args] = splitFirstWord(withoutSlash(typed));
    return args !== '' && this.commands.named(word)?.talk === true;
  }

  private expandAliases(session: Session, typed: string): string | Refusal {
    const aliases = preferenceIn(session.preferences, ALIASES);
    if (aliases.length === 0) return typed;
    const { aliasDepth, lineBytes } = this.limits();
    let line = typed;
    for (let depth = 0; ; depth++) {
      const [word, args] = splitFirstWord(line);
      const name = fold(word);
      const alias = aliases.find((each) => each.name === name);
      if (!alias) return line;
      if (depth === aliasDepth) return refuse('limit', 'session.alias-depth', { most: aliasDepth });
      line = withoutSlash(`${alias.line} ${args}`.trim());
      if (line.length > lineBytes)
        return refuse('limit', 'session.limits.line-length', { lineBytes });
    }
  }
}
