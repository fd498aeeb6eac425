import { itemAt } from '../../base/lists.js';
import { type Message, type Params, msg } from '../../base/text/message.js';
import type { Scene } from '../engine/presentation.js';
import type { Seat } from '../engine/rules.js';

/** `<key>.you` when `seat` is the viewer's, and otherwise `<key>.they`, which gets `{name}`. */
export function aboutSeat(
  key: string,
  seat: Seat,
  { viewer, names }: Scene<unknown>,
  params: Params = {},
): Message {
  const person = seat === viewer ? 'you' : 'they';
  return msg(`${key}.${person}`, { ...params, name: itemAt(names, seat) });
}
