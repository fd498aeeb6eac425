import type {
  Action,
  AmountRange,
  InputState,
  MatchBoard,
  MatchMarks,
  MatchState,
  ServerMessages,
} from '../../protocol/gmcp.js';
import { type Pressing, followPresses } from '../../protocol/presses.js';
import type { Message } from './transport.js';

/** All that the server has told about the player on this connection. */
export interface Situation {
  /** With its colours. */
  readonly prompt?: string;
  readonly question?: InputState['question'];
  readonly back?: InputState['back'];
  /** Only while its question is open. */
  readonly menu?: ServerMessages['Palenque.Menu'] | undefined;
  readonly profile?: ServerMessages['Palenque.Profile'];
  readonly room?: ServerMessages['Room.Info'];
  /** Known from the moment of logging in. */
  readonly vitals?: ServerMessages['Char.Vitals'];
  readonly wallet?: ServerMessages['Palenque.Wallet'];
  /** Gone once the match is over, or the player is out of it. */
  readonly match?: MatchState | undefined;
  /** When the turn clock runs out or moves close, by the client's clock. */
  readonly deadline?: number | undefined;
  /** It outlasts its match, until the player moves on. */
  readonly board?: MatchBoard | undefined;
  /** What can be pressed in the match. */
  readonly marks?: MatchMarks | undefined;
  /** The marks pressed so far towards a move. */
  readonly picked?: readonly string[];
  readonly actions?: readonly Action[];
  /** Of the latest question. */
  readonly range?: AmountRange | undefined;
}

const NO_MARKS = { marks: [], moves: [] };

/** What is lit, picked and pressable now, or after one more press. */
export function pressingIn({ marks, picked = [] }: Situation, next?: string): Pressing {
  return followPresses(marks ?? NO_MARKS, next === undefined ? picked : [...picked, next]);
}

/** False where all act at once with no clock, as in a fight: there, any round is as good. */
export function hasTurns({ msLeft, toAct, crowd }: MatchState): boolean {
  return msLeft !== null || (crowd === undefined && toAct.length <= 1);
}

function outOf(situation: Situation, matchId: number | undefined): Situation {
  if (situation.match?.id !== matchId) return situation;
  return { ...situation, match: undefined, deadline: undefined, marks: undefined, picked: [] };
}

export function afterMessage(situation: Situation, message: Message, now: number): Situation {
  const { name, body } = message;
  switch (name) {
    case 'text':
      return body.prompt ? { ...situation, prompt: body.text } : situation;
    case 'Palenque.Input': {
      const { question, back } = body;
      return {
        ...situation,
        question,
        back,
        menu: question === 'menu' ? situation.menu : undefined,
      };
    }
    case 'Palenque.Prompt':
      return { ...situation, question: body.kind, range: body.range };
    case 'Palenque.Menu':
      return situation.question === 'menu' ? { ...situation, menu: body } : situation;
    case 'Palenque.Actions':
      return { ...situation, actions: body };
    case 'Palenque.Match.Marks': {
      const { marks, match, picked = [] } = situation;
      const isSameMoment =
        marks?.id === body.id && (marks.seq === body.seq || (match && !hasTurns(match)));
      return { ...situation, marks: body, picked: isSameMoment ? picked : [] };
    }
    case 'Palenque.Profile':
      return { ...situation, profile: body };
    case 'Char.Vitals':
      return { ...situation, vitals: body };
    case 'Palenque.Wallet':
      return { ...situation, wallet: body };
    case 'Room.Info': {
      // An empty board says that a match was left. A client that gets no boards goes by the room.
      const { board, match } = situation;

      return { ...(board ? situation : outOf(situation, match?.id)), room: body };
    }
    case 'Palenque.Match.State': {
      const ms = body.msLeft ?? body.closesIn;
      const deadline = ms === undefined ? undefined : now + ms;
      return { ...situation, match: body, deadline };
    }
    case 'Palenque.Match.Board':
      return body.lines.length > 0 ? { ...situation, board: body } : outOf(situation, body.id);
    case 'Palenque.Match.End':
      return outOf(situation, body.id);

    default:
      return situation;
  }
}

/** Puts away the board of a match that is over. */
export function movedOn(situation: Situation): Situation {
  return { ...situation, board: situation.match && situation.board };
}
