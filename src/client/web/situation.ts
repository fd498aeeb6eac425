import type { MatchState } from '../../protocol/gmcp.js';
import type { WebMessages } from '../../protocol/web.js';
import type { Message } from './connection.js';

/** All that the server has told about the player on this link. */
export interface Situation {
  readonly question?: WebMessages['Web.Prompt']['question'];
  readonly menu?: WebMessages['Palenque.Menu'];
  readonly room?: WebMessages['Room.Info'];
  /** Known from the moment of logging in. */
  readonly vitals?: WebMessages['Char.Vitals'];
  readonly wallet?: WebMessages['Palenque.Wallet'];
  readonly match?: MatchState | undefined;
  /** When the turn clock runs out, by `performance.now()`. */
  readonly deadline?: number | undefined;
  /** A list or an invitation that the player has yet to act on. */
  readonly offer?: Message | undefined;
}

export function after(situation: Situation, message: Message): Situation {
  const outOfMatch = { ...situation, match: undefined, deadline: undefined };
  switch (message.name) {
    case 'Web.Prompt':
      return { ...situation, question: message.body.question };
    case 'Palenque.Menu':
      return { ...situation, menu: message.body };
    case 'Char.Vitals':
      return { ...situation, vitals: message.body };
    case 'Palenque.Wallet':
      return { ...situation, wallet: message.body };
    case 'Room.Info':
      return { ...outOfMatch, room: message.body };
    case 'Palenque.Match.State': {
      const { msLeft } = message.body;
      const deadline = msLeft === null ? undefined : performance.now() + msLeft;
      return { ...situation, match: message.body, deadline, offer: undefined };
    }
    case 'Palenque.Match.End':
      return message.body.id === situation.match?.id ? outOfMatch : situation;
    case 'Palenque.Games':
    case 'Palenque.Tables':
    case 'Palenque.Invite':
    case 'Palenque.Ring':
      return { ...situation, offer: message };
    default:
      return situation;
  }
}
