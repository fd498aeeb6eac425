import { refuse } from '../../../base/refusal.js';
import { msg, verbatim } from '../../../base/text/message.js';
import { fold, splitWords } from '../../../base/words.js';
import { asMove, type Notation, type Reading, saying } from '../../engine/notation.js';
import { CAPTURE_CUES, cuesIf, ordinalCues, ROLL_CUES } from '../cues.js';
import { ROLLING, URGING } from '../table-words.js';
import {
  type Advance,
  type Course,
  letterOf,
  pawnName,
  type Pawns,
  PAWNS_EACH,
  type RaceMove,
  type RaceView,
  YARD,
} from './pawns.js';

const ROLL = /^(?:t|(?:tirar|tiro|lanzar|roll)(?:\s+(?:(?:el|the)\s+)?(?:dado|die|dice))?)$/;
const PAWN =
  /^(?:(?:mover|muevo|sacar|move)\s+)?(?:la\s+)?(?:(?:ficha|pawn)\s+)?(?<letter>[a-d])?(?<digits>\d{1,2})$/;

const FILLERS = splitWords('el la mi con numero peon pieza the my number piece token');

/** Without a word for the pawn, `avanzo 3` may count squares and `saco un 4` name the die. */
const NAMED_PAWN = saying(
  '(?:avanz(?:o|ar|a)|sac[oa]|salgo|meto|advance) (?:(?:con )?(?:(?:la|el|mi|my|the) )?(?:ficha|peon|pieza|pawn|piece|token)|(?:con )?la) (.+)',
  '$1',
);

const ON_SQUARE =
  /^(?:(?:la|ficha|peon) )*(?:que (?:esta|tengo) en|de|del)(?: la)?(?: casilla)? (\d+)$/;

/** `la de la 25`. A low number may be a square or a pawn, and then the player is asked. */
function readSquare(
  course: Course,
  phrase: string,
  all: readonly Advance[],
  pawns: Pawns,
): Reading<RaceMove> | null {
  const number = Number(ON_SQUARE.exec(phrase)?.[1]);
  const there = all.find(({ seat, from }) => course.squareOf(pawns, seat, from) === number);
  if (!there) return null;
  const numbered = all.find(({ pawn }) => pawn + 1 === number);
  if (!numbered || numbered === there) return asMove(there.pawn);
  const choices = [there, numbered].map((each) => ({
    label: verbatim(pawnName(each, pawns)),
    key: each.pawn + 1,
    move: each.pawn,
  }));
  return { kind: 'choice', question: msg('typed.which-move'), choices };
}

function cuesOf(course: Course, advance: Advance, all: readonly Advance[], pawns: Pawns): string {
  const { seat, pawn, from, to, captured } = advance;
  const [origin, target] = [from, to].map((progress) => course.squareOf(pawns, seat, progress));
  const running = all.map((each) => each.from).filter((progress) => progress !== YARD);
  return [
    fold(pawnName(advance, pawns)),
    ordinalCues(pawn),
    origin ?? '',
    target ?? '',
    cuesIf(
      from === YARD,
      'sacar salir salgo casa nueva otra carcel base out new another yard home enter',
    ),
    cuesIf(
      from === Math.max(...running),
      'adelantada avanzada delante adelante primera lejos cabeza front lead ahead furthest farthest advanced',
    ),
    cuesIf(
      from === Math.min(...running),
      'atrasada retrasada rezagada atras detras ultima salida salir back behind rear last start',
    ),
    cuesIf(captured.length > 0, CAPTURE_CUES),
    cuesIf(to >= course.lane, 'meta pasillo llegar entrar goal finish home'),
    cuesIf(typeof target === 'number' && course.isSafe(target), 'seguro salvo safe'),
  ].join(' ');
}

export function raceNotation<View extends RaceView>(
  course: Course,
  choices: (view: View) => readonly Advance[],
): Notation<RaceMove, View> {
  return {
    tableWords: {
      fillers: FILLERS,
      // After these, a number is a square.
      meaningful: ['de', 'desde', 'a', 'al', 'from', 'to'],
      sayings: [ROLLING, URGING, NAMED_PAWN],
      read: (phrase, view) => readSquare(course, phrase, choices(view), view.pawns),
      // `la primera` is as likely the pawn in front as pawn 1.
      hasRanks: true,
      cues(move, view) {
        const all = choices(view);
        const advance = all.find(({ pawn }) => pawn === move);
        return advance ? cuesOf(course, advance, all, view.pawns) : ROLL_CUES;
      },
    },
    parse(line, { viewer, pawns }) {
      const typed = fold(line.trim());
      if (ROLL.test(typed)) return asMove('roll');
      const parts = PAWN.exec(typed)?.groups;
      if (!parts || viewer === 'watcher') return null;
      const letter = letterOf(viewer, pawns);
      const number = Number(parts.digits);
      const isOwn = (parts.letter?.toUpperCase() ?? letter) === letter;
      if (isOwn && number >= 1 && number <= PAWNS_EACH) return asMove(number - 1);
      return refuse('bad-argument', `${course.id}.no-such-pawn`, { letter });
    },
    english: () => ({ tirar: 'roll' }),
    print: (move) => (move === 'roll' ? 'tirar' : String(move + 1)),
  };
}
