import { DIRECTION_NAMES, DIRECTIONS, parseDirection } from '../../base/directions.js';
import { itemAt } from '../../base/lists.js';
import { memoize } from '../../base/memoize.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { fold, matching, splitFirstWord, splitWords } from '../../base/words.js';
import {
  asMove,
  type Company,
  type Notation,
  type Reading,
  saying,
  type TableWords,
} from '../engine/notation.js';
import type { Seat } from '../engine/rules.js';
import { canAid, type Classes, needsRival, type Skill, skillsOf } from './config/classes.js';
import { skillWord } from './presentation/names.js';
import { foodLeft } from './rules/meals.js';
import type { RingMove } from './rules/state.js';
import type { OwnView, RingView } from './rules/view.js';
import { RAZE, readSiege, TEAMS_IN_ENGLISH } from './siege-notation.js';

const ATTACK = ['matar', 'atacar', 'kill', 'attack'];
const CAST = ['formular', 'cast'];
const FLEE = ['huir', 'flee'];
const EAT = ['comer', 'eat'];
const WAIT = ['esperar', 'wait'];
const ENGLISH = {
  matar: 'kill',
  huir: 'flee',
  comer: 'eat',
  esperar: 'wait',
  derribar: 'raze',
  ...Object.fromEntries(TEAMS_IN_ENGLISH),
  ...Object.fromEntries(DIRECTIONS.map((way) => [way, DIRECTION_NAMES[way].en[0]])),
};
const MOST_SUGGESTED = 5;

type Parsed = Reading<RingMove> | Refusal;

function wordsFor({ id, english }: Skill): string[] {
  return english === undefined ? [id] : [id, english];
}

const skillWordsIn = memoize(
  (classes: Classes) => new Set(Object.values(classes).flatMap(skillsOf).flatMap(wordsFor)),
);

function isSkill(verb: string, { options }: RingView): boolean {
  return skillWordsIn(options.classes).has(verb);
}

function isOrder(verb: string, view: RingView): boolean {
  return [ATTACK, CAST, FLEE, EAT, WAIT, RAZE].flat().includes(verb) || isSkill(verb, view);
}

function oneOf(seats: readonly Seat[], { names }: Company): Seat | Refusal {
  if (seats.length === 1) return itemAt(seats, 0);
  if (seats.length === 0) return refuse('not-found', 'ring.refusals.nobody');
  const choices = seats.slice(0, MOST_SUGGESTED).map((seat) => itemAt(names, seat));
  return refuse('bad-argument', 'ring.refusals.which', { choices });
}

/** Whoever comes back to a queue takes a new seat, and their name goes with them. */
const latestSeats = memoize((names: readonly string[]) => {
  const seats = [...new Map(names.map((name, seat) => [name, seat])).values()].sort(
    (one, other) => one - other,
  );
  const byName = new Map<string, Seat[]>();
  for (const seat of seats) {
    const name = fold(itemAt(names, seat));
    byName.set(name, [...(byName.get(name) ?? []), seat]);
  }
  return byName;
});

/** By a whole name, which takes no search however many fight, or else by the start of one. */
function seatsNamed(typed: string, { names }: Company): readonly Seat[] {
  const byName = latestSeats(names);
  const wanted = fold(typed.trim());
  return (
    byName.get(wanted) ??
    [...byName].flatMap(([name, seats]) => (name.startsWith(wanted) ? seats : []))
  );
}

/** Null for oneself, and wherever there are no teams. */
function findAlly(
  typed: string,
  { fighter, here }: OwnView,
  company: Company,
): Seat | Refusal | null {
  if (typed === '' || fighter.team === null) return null;
  const named = seatsNamed(typed, company);
  if (named.length === 0) return refuse('not-found', 'ring.modes.refusals.no-ally');
  const near = named.filter((seat) => here.some((other) => other.seat === seat && !other.isRival));
  const found = oneOf(near.length > 0 ? near : named, company);
  return found === fighter.seat ? null : found;
}

/** A name or its start, rivals in sight first; without one, the current rival or the only one. */
function findRival(typed: string, own: OwnView, company: Company): Seat | Refusal {
  const near = own.here.filter(({ isRival }) => isRival).map(({ seat }) => seat);
  const seen = (): Seat[] =>
    own.legal.flatMap((move) => (move.kind === 'attack' ? move.target : []));
  if (typed === '') {
    return own.order?.aim ?? own.fighter.target ?? oneOf(near.length > 0 ? near : seen(), company);
  }
  const named = seatsNamed(typed, company);
  if (named.length <= 1) return oneOf(named, company);
  const likeliest = [near, seen()]
    .map((group) => named.filter((seat) => group.includes(seat)))
    .find((group) => group.length > 0);
  return oneOf(likeliest ?? named, company);
}

function readSkill(skill: Skill | undefined, rest: string, own: OwnView, company: Company): Parsed {
  if (!skill) {
    const yours = own.fighter.skills.map(skillWord);
    return refuse('illegal-move', 'ring.refusals.not-yours', { yours });
  }
  const findTarget = needsRival(skill) ? findRival : canAid(skill) ? findAlly : null;
  const target = findTarget && findTarget(rest, own, company);
  return target instanceof Refusal ? target : asMove({ kind: 'skill', skill: skill.id, target });
}

/** The most filling of the foods that fit, or of all without a name. The rules refuse the rest. */
function readMeal(typed: string, { fighter }: OwnView): Parsed {
  const larder = foodLeft(fighter);
  const name = splitWords(typed).join(' ');
  const [food] = name === '' ? larder : matching(name, larder, ({ id, words }) => [id, ...words]);
  return asMove({ kind: 'eat', food: food?.id ?? '' });
}

const tableWords: TableWords<RingMove, RingView> = {
  sayings: [
    saying(
      '(?:ataco|ataca|mato|mata|pego|pegar|pegarle|golpeo|luchar|pelear|fight)( .+)?',
      'matar$1',
    ),
    saying('huyo|huye|escapo|escapar|escape|run away', 'huir'),
    saying('espero|espera', 'esperar'),
    saying('(?:uso|usar|usa|lanzo|lanzar|use) (.+)', 'formular $1'),
    saying('(?:camino|caminar|corro|correr|walk|run) (?:al |hacia el |to the )?(\\w+)', '$1'),
    saying('(\\w+|(?:formular|cast) \\w+) (?:a|al|contra|sobre|on|at|against) (.+)', '$1 $2'),
    saying('(?:comer|como|eat) (?:el|la|un|una|the|an?|some) (.+)', 'comer $1'),
  ],
};

export const ringNotation: Notation<RingMove, RingView> = {
  tableWords,
  parse(line, view, typist) {
    const { own } = view;
    const [verb, rest] = splitFirstWord(fold(line));
    if (!own)
      return isOrder(verb, view) ? refuse('wrong-state', 'ring.refusals.not-fighting') : null;
    const siege = readSiege(verb, rest, ATTACK.includes(verb), view);
    if (siege) return siege;
    const { skills } = own.fighter;
    if (ATTACK.includes(verb)) {
      const target = findRival(rest, own, typist);
      return target instanceof Refusal ? target : asMove({ kind: 'attack', target });
    }
    if (CAST.includes(verb)) {
      const [word, name] = splitFirstWord(rest.replace(/['"]/g, ''));
      const fitting = matching(word, skills, wordsFor);
      return readSkill(fitting.length === 1 ? fitting[0] : undefined, name, own, typist);
    }
    if (FLEE.includes(verb)) return asMove({ kind: 'flee' });
    if (isSkill(verb, view)) {
      const skill = skills.find((each) => wordsFor(each).includes(verb));
      return readSkill(skill, rest, own, typist);
    }
    if (EAT.includes(verb)) return readMeal(rest, own);
    if (rest !== '') return null;
    if (WAIT.includes(verb)) return asMove({ kind: 'wait' });
    const direction = parseDirection(verb);
    return direction && asMove({ kind: 'walk', direction });
  },

  english({ own }) {
    const skills = own?.fighter.skills ?? [];
    return {
      ...ENGLISH,
      ...Object.fromEntries(skills.map(({ id, english }) => [id, english ?? id])),
    };
  },

  print(move, _view, { names }) {
    switch (move.kind) {
      case 'attack':
        return `matar ${itemAt(names, move.target)}`;
      case 'skill':
        return move.target === null ? move.skill : `${move.skill} ${itemAt(names, move.target)}`;
      case 'walk':
        return move.direction;
      case 'raze':
        return `derribar ${move.team}`;
      case 'eat':
        return `comer ${move.food}`;
      case 'flee':
        return 'huir';
      case 'wait':
        return 'esperar';
    }
  },
};
