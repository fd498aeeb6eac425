import { padded, plainText, span } from '../../../base/text/line.js';

export function centred(text: string, width: number): string {
  return plainText(padded([span(text)], width, 'center'));
}
