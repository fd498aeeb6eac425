import { element, part, setText } from './dom.js';
import { type Situation, hasTurns } from '../core/situation.js';
import type { Words } from './words.js';

const SECOND = 1000;
const MINUTE_SECONDS = 60;
const URGENT_SECONDS = 10;
const TICK_MS = 250;
/** With more people on the clock than this, it names none. */
const MOST_NAMED = 2;

function gauge(kind: string, label: string, value: number, most: number): HTMLElement {
  const bar = element('span', 'bar');
  bar.style.setProperty('--full', `${most > 0 ? (100 * Math.max(0, value)) / most : 0}%`);
  return element('p', `gauge ${kind}`, element('b', '', `${value}/${most}`), ` ${label}`, bar);
}

function clockFace(seconds: number): string {
  const rest = String(seconds % MINUTE_SECONDS).padStart(2, '0');
  return `${Math.floor(seconds / MINUTE_SECONDS)}:${rest}`;
}

/** The place, the pvs, the wallet and the turn clock. */
export class Status {
  private situation: Situation = {};
  private readonly whoseTurn = element('span', '');
  private readonly timeLeft = element('b', '');
  /** On a game clock, the time of those who wait. */
  private readonly stopped = element('small', '');

  constructor(private readonly words: Words) {
    part('clock').append(this.whoseTurn, ' ', this.timeLeft, ' ', this.stopped);
    setInterval(() => this.showClock(), TICK_MS);
  }

  show(situation: Situation): void {
    const { words } = this;
    const { room, vitals, wallet = {} } = situation;
    this.situation = situation;
    setText(part('place'), room?.name ?? '');
    const gauges = vitals && [
      gauge('health', words.say('health'), vitals.hp, vitals.maxhp),
      gauge('energy', words.say('energy'), vitals.mp, vitals.maxmp),
    ];
    part('gauges').replaceChildren(...(gauges ?? []));
    const isSpent = vitals !== undefined && (vitals.hp < vitals.maxhp || vitals.mp < vitals.maxmp);
    part('gauges').classList.toggle('spent', isSpent);
    const held = Object.entries(wallet).filter(([, amount], index) => index === 0 || amount > 0);
    const sums = held.map(([id, amount]) => {
      const name = words.say(`currencies.${id}`);
      return element('span', '', element('b', '', words.number(amount)), ` ${name}`);
    });
    part('wallet').replaceChildren(...sums);
    this.showClock();
  }

  private showClock(): void {
    const { words } = this;
    const { match, deadline } = this.situation;
    const clock = part('clock');
    const isMine = match?.toAct.some((seat) => seat === match.seat) ?? false;
    document.title = words.say(isMine ? 'title-turn' : 'title');
    const isClosing = match?.closesIn !== undefined;
    const isTurn = match?.toAct.length && (deadline !== undefined || hasTurns(match));
    clock.hidden = !isClosing && !isTurn;
    if (!match) return;
    const names = match.toAct.map((seat) => match.players[seat]);
    const theirs = names.length > MOST_NAMED ? 'turn.many' : 'turn.theirs';
    const seconds = Math.max(0, Math.ceil(((deadline ?? Infinity) - performance.now()) / SECOND));
    const waiting = (match.clock?.left ?? []).flatMap((left, seat) =>
      match.toAct.includes(seat)
        ? []
        : `${match.players[seat] ?? ''} ${clockFace(Math.ceil(left / SECOND))}`,
    );
    setText(this.stopped, waiting.length > MOST_NAMED ? '' : waiting.join(' '));
    const label = isClosing ? 'turn.closing' : isMine ? 'turn.mine' : theirs;
    setText(this.whoseTurn, words.say(label, { names: names.join(', ') }));
    setText(this.timeLeft, deadline === undefined ? '' : clockFace(seconds));
    clock.classList.toggle('mine', isMine);
    clock.classList.toggle('urgent', isMine && seconds <= URGENT_SECONDS);
  }
}
