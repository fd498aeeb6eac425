import { COMMAND, commandFrame, OPTION } from '../codes.js';
import type { OptionHandler } from '../wire.js';

export interface GmcpReceiver {
  setEnabled?(enabled: boolean): void;
  /** `body` is undefined when the message has none. */
  receive(name: string, body: unknown): void;
}

const FRAME_START = commandFrame(COMMAND.subnegotiation, OPTION.gmcp);
const FRAME_END = commandFrame(COMMAND.endSubnegotiation);

/** A message's frame, with its text yet to be encoded. UTF-8 has no byte 255 to escape. */
export function gmcpParts(name: string, json: string): [Buffer, string, Buffer] {
  return [FRAME_START, json === '' ? name : `${name} ${json}`, FRAME_END];
}

export function gmcpFrame(name: string, json: string): Buffer {
  return Buffer.concat(gmcpParts(name, json).map((part) => Buffer.from(part)));
}

function parseMessage(text: string): { name: string; body: unknown } | null {
  const name = /^[\w.-]+/.exec(text)?.[0];
  if (name === undefined) return null;
  const json = text.slice(name.length);
  try {
    return { name, body: json === '' ? undefined : JSON.parse(json) };
  } catch {
    return null;
  }
}

/** GMCP: a name and an optional JSON body, always in UTF-8. Broken messages are ignored. */
export function gmcpOption(receiver: GmcpReceiver): OptionHandler {
  let answered = false;
  const settled = (enabled: boolean): void => {
    answered = true;
    receiver.setEnabled?.(enabled);
  };
  return {
    code: OPTION.gmcp,
    settled,
    subnegotiation(payload) {
      // A script that speaks GMCP without answering the offer has plainly accepted it.
      if (!answered) settled(true);
      const message = parseMessage(payload.toString().trim());
      if (message) receiver.receive(message.name, message.body);
    },
  };
}
