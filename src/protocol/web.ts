// What the browser page and the server say to each other. Types only: the page loads none of it.
import type { Language } from '../base/text/message.js';
import type { ClientMessages } from './client-messages.js';
import type { InputState } from './gmcp.js';

/** The byte on either side of a message within the text. UTF-8 never has it, so none is forged. */
export type MessageMark = 0xff;

export interface PromptState extends InputState {
  readonly language: Language;
}

export interface PageMessages extends ClientMessages {
  'Web.Window': { readonly width: number };
}
