/** An exact multiplier, written `97/50` in lowest terms, so that it is plain data. */
export type Fraction = `${bigint}/${bigint}`;

function greatestDivisor(one: bigint, other: bigint): bigint {
  return other === 0n ? one : greatestDivisor(other, one % other);
}

/** Both parts are whole and not negative, and the denominator is not zero. */
export function fraction(numerator: number | bigint, denominator: number | bigint = 1): Fraction {
  const [top, bottom] = [BigInt(numerator), BigInt(denominator)];
  if (top < 0n || bottom <= 0n) throw new RangeError(`${top}/${bottom} is not a multiplier`);
  const divisor = greatestDivisor(top, bottom);
  return `${top / divisor}/${bottom / divisor}`;
}

function partsOf(value: Fraction): [numerator: bigint, denominator: bigint] {
  const [top = '', bottom = ''] = value.split('/');
  return [BigInt(top), BigInt(bottom)];
}

const MILLIONTHS = 1_000_000;

/** A decimal as an operator writes it, such as 1.94, to six places. */
export function fromDecimal(value: number): Fraction {
  return fraction(Math.round(value * MILLIONTHS), MILLIONTHS);
}

export function times(one: Fraction, other: Fraction): Fraction {
  const [[top, bottom], [otherTop, otherBottom]] = [partsOf(one), partsOf(other)];
  return fraction(top * otherTop, bottom * otherBottom);
}

/** For showing and for estimates, never for paying. */
export function toNumber(value: Fraction): number {
  const [top, bottom] = partsOf(value);
  return Number(top) / Number(bottom);
}

export function exceeds(value: Fraction, whole: number): boolean {
  const [top, bottom] = partsOf(value);
  return top > BigInt(whole) * bottom;
}

/** What a stake pays: rounded down. */
export function prizeOf(stake: number, multiplier: Fraction): number {
  const [top, bottom] = partsOf(multiplier);
  return Number((BigInt(stake) * top) / bottom);
}
