// Which buttons there are. The server names them: no client knows a game or a rule.
import type { FreeAmount } from '../../protocol/gmcp.js';
import { lineForAmount } from '../../protocol/presses.js';
import { type Situation, pressingIn } from './situation.js';

/** The buttons' words, by their keys in web.yml. */
export interface Wording {
  say(key: string, params?: Readonly<Record<string, string | number>>): string;
}

export interface Choice {
  readonly label: string;
  /** What it types. For a mark, which is pressed instead, its id. */
  readonly line: string;
  /** Shown before the label: what to type instead. */
  readonly key?: string;
  readonly isMark?: boolean;
  readonly isMove?: boolean;
  readonly isPicked?: boolean;
  /** It keeps its place, greyed out. */
  readonly isDisabled?: boolean;
}

export interface ChoiceGroup {
  readonly kind: 'answers' | 'menu' | 'moves' | 'actions';
  readonly title: string;
  readonly choices: readonly Choice[];
}

/** A free amount. `amountChoice` gives what to press for it. */
export interface Slider extends FreeAmount {
  readonly isMove: boolean;
}

/** Any line at all would be taken for the answer to these. */
const TYPED_ANSWERS: readonly unknown[] = ['name', 'password', 'text', 'amount'];

function fixed(words: Wording, ...ids: readonly string[]): Choice[] {
  return ids.map((id) => ({
    label: words.say(`actions.${id}.label`),
    line: words.say(`actions.${id}.line`),
  }));
}

function answers({ question, back, menu, vitals }: Situation, words: Wording): ChoiceGroup {
  const waysOut = vitals ? fixed(words, ...(back ? ['back'] : []), 'cancel') : [];
  if (question === 'menu' && menu) {
    const options = menu.options.map(({ key, label, folder }) => ({
      key,
      label: folder ? `${label}…` : label,
      line: key,
    }));
    return { kind: 'menu', title: menu.title, choices: [...options, ...waysOut] };
  }
  const group = { kind: 'answers', title: words.say('groups.answers') } as const;
  if (question === 'confirm') return { ...group, choices: fixed(words, 'yes', 'no') };
  const others = question === 'name' ? fixed(words, 'other-language', 'help') : waysOut;
  return { ...group, kind: 'actions', choices: TYPED_ANSWERS.includes(question) ? others : [] };
}

export function moveChoice(move: string, words: Wording): Choice {
  return { label: move, line: words.say('play', { move }), isMove: true };
}

function moves(situation: Situation, words: Wording): ChoiceGroup {
  const { buttons, picked } = pressingIn(situation);
  const choices = buttons.map(({ mark, enabled }) => ({
    label: mark.name,
    line: mark.id,
    isMark: true,
    isPicked: picked.includes(mark.id),
    isDisabled: !enabled,
  }));
  return { kind: 'moves', title: words.say('groups.moves'), choices };
}

function nextSteps({ actions = [] }: Situation, words: Wording): ChoiceGroup {
  const choices = actions.map(({ label, line, enabled }) => ({
    label,
    line,
    isDisabled: !enabled,
  }));
  return { kind: 'actions', title: words.say('groups.actions'), choices };
}

export function choicesIn(situation: Situation, words: Wording): ChoiceGroup[] {
  const groups = TYPED_ANSWERS.includes(situation.question)
    ? [nextSteps(situation, words), answers(situation, words)]
    : [answers(situation, words), moves(situation, words), nextSteps(situation, words)];
  return groups.filter(({ choices }) => choices.length > 0);
}

export function slidersIn({ question, range, marks }: Situation, words: Wording): Slider[] {
  if (!question) return (marks?.amounts ?? []).map((amount) => ({ ...amount, isMove: true }));
  if (question !== 'amount' || !range) return [];
  const usual = range.usual.map((amount) => ({ name: String(amount), amount }));
  const { least: min, most: max } = range;
  return [{ name: words.say('amount'), line: '{}', min, max, step: 1, usual, isMove: false }];
}

export function amountChoice(slider: Slider, amount: number, words: Wording): Choice {
  const line = lineForAmount(slider, amount);
  return slider.isMove ? moveChoice(line, words) : { label: line, line };
}

/** For a client with sliders: without the buttons for a slider's two ends. */
export function besideSliders(groups: readonly ChoiceGroup[], { marks }: Situation): ChoiceGroup[] {
  const ends = (marks?.amounts ?? []).flatMap((amount) =>
    [amount.min, amount.max].map((end) => lineForAmount(amount, end)),
  );
  const isEnd = ({ line, isMark }: Choice): boolean => isMark === true && ends.includes(line);
  return groups.map((group) => ({
    ...group,
    choices: group.choices.filter((each) => !isEnd(each)),
  }));
}
