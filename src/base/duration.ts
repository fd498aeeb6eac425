import { type Message, msg } from './text/message.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS = [
  { symbol: 'd', name: 'days', ms: DAY },
  { symbol: 'h', name: 'hours', ms: HOUR },
  { symbol: 'm', name: 'minutes', ms: MINUTE },
  { symbol: 's', name: 'seconds', ms: SECOND },
  { symbol: 'ms', name: 'milliseconds', ms: 1 },
] as const;

const AMOUNT = String.raw`(\d{1,9}(?:[.,]\d{1,2})?) ?`;
const DURATION = new RegExp(`^${UNITS.map(({ symbol }) => `(?:${AMOUNT}${symbol} ?)?`).join('')}$`);

/** Reads `1500ms`, `1.6s`, `5m` or `1h30m` as milliseconds. A bare number has no unit: null. */
export function parseDuration(text: string): number | null {
  const clean = text.trim().toLowerCase().replace(/\s+/g, ' ').replace('min', 'm');
  const match = clean === '' ? null : DURATION.exec(clean);
  if (!match) return null;
  const parts = UNITS.map(({ ms }, index) => Number(match[index + 1]?.replace(',', '.') ?? 0) * ms);
  const total = Math.round(parts.reduce((sum, part) => sum + part));
  return Number.isSafeInteger(total) ? total : null;
}

function split(ms: number): { symbol: string; name: string; count: number }[] {
  return UNITS.map(({ symbol, name, ms: size }, index) => ({
    symbol,
    name,
    count: Math.floor((ms % (UNITS[index - 1]?.ms ?? Infinity)) / size),
  })).filter(({ count }) => count > 0);
}

/** The inverse of `parseDuration`. */
export function formatDuration(ms: number): string {
  const parts = split(ms).map(({ count, symbol }) => `${count}${symbol}`);
  return parts.join('') || '0s';
}

/** "1 minuto y 30 segundos": the largest units, rounded up to a whole second. */
export function spokenDuration(ms: number, units: number = 2): Message {
  const parts = split(Math.ceil(ms / SECOND) * SECOND).slice(0, units);
  if (parts.length === 0) return msg('common.seconds', { count: 0 });
  const items = parts.map(({ name, count }) => msg(`common.${name}`, { count }));
  return msg('common.all-of', { items });
}
