import { clockFace } from '../../base/clock-face.js';
import { SECOND } from '../../base/duration.js';
import { type Line, line, lineWidth, span, styled } from '../../base/text/line.js';
import type { Style } from '../../base/text/style.js';
import { printable } from './kit/ansi.js';
import { type Pane, titleBar } from './kit/frame.js';
import type { Words } from './kit/words.js';
import type { Situation } from '../core/situation.js';

const OWN_TURN: Style = { bold: true, color: 'black', background: 'bright-green' };
const LAST_SECONDS: Style = { bold: true, color: 'bright-white', background: 'red' };
const HURRY_MS = 10 * SECOND;
const SEPARATOR = ' · ';

function joined(parts: readonly Line[]): Line {
  const present = parts.filter((part) => part.length > 0);
  return present.flatMap((part, index) => (index === 0 ? part : line(SEPARATOR, part)));
}

function turnClock({ match, deadline }: Situation, now: number, words: Words): Line {
  if (!match || deadline === undefined) return [];
  const msLeft = Math.max(0, deadline - now);
  const time = clockFace(msLeft);
  const closing = match.closesIn === undefined ? null : words('closing', { time });
  if (match.seat === null || !match.toAct.includes(match.seat)) {
    const [name] = match.toAct.map((seat) => printable(match.players[seat] ?? ''));
    return closing ?? (name === undefined ? [] : words('their-turn', { name, time }));
  }
  const style = msLeft <= HURRY_MS ? LAST_SECONDS : OWN_TURN;
  return styled(line(' ', closing ?? words('your-turn', { time }), ' '), style);
}

/** Who and where the player is, their pvs and wallet, and the turn clock. */
export function statusBar(situation: Situation, now: number, width: number, words: Words): Pane[] {
  const { profile, room, board, vitals, wallet = {} } = situation;
  const money = Object.entries(wallet)
    .filter(([, amount], index) => index === 0 || amount > 0)
    .map(([currency, amount]) => words('money', { currency: printable(currency), amount }));
  const health = vitals ? words('vitals', { ...vitals }) : [];
  const end = joined([health, ...money, turnClock(situation, now, words)]);
  const place = board ? `${board.title} #${board.id}` : room?.name;
  const names = [profile?.name, place].map((name) => (name ? [span(printable(name))] : []));
  const full = joined([words('title'), ...names]);
  const fits = lineWidth(full) + lineWidth(end) + SEPARATOR.length <= width;
  return titleBar(width, fits ? full : joined(names), line(' ', end));
}
