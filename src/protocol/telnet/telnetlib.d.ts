// The parts of telnetlib 1.0.2 that the guard uses. Some are internal, so the version is pinned.

declare module 'telnetlib/src/TelnetSocket/TelnetSocket.js' {
  import { EventEmitter } from 'node:events';

  interface TelnetReader {
    flushPolicy: { endOfChunk: boolean };
    push: (data: Buffer) => void;
    _pushSubnegotiationData: (byte: number) => void;
    _maybeFlush: (reason: unknown) => void;
    _transform(chunk: Buffer, encoding: 'buffer', done: () => void): void;
  }

  interface Settings {
    receiveBufferMax: number;
    subnegotiationBufferMax: number;
  }

  export default class TelnetSocket extends EventEmitter {
    constructor(socket: EventEmitter & { pipe(): void }, settings: Settings);
    readonly localOptions: Set<number>;
    readonly remoteOptions: Set<number>;
    readonly reader: TelnetReader;
    writer: Record<`write${'Will' | 'Wont' | 'Do' | 'Dont'}`, (option: number) => void>;
    getOption(code: number): import('telnetlib/src/options.js').TelnetOption;
  }
}

declare module 'telnetlib/src/constants.js' {
  const constants: { readonly reason: Readonly<Record<'GA' | 'EOR', unknown>> };
  export default constants;
}

declare module 'telnetlib/src/options.js' {
  import type { EventEmitter } from 'node:events';

  type OptionState = 'NO' | 'YES' | 'WANTNO' | 'WANTYES';

  /** One option's negotiation, by the Q method of RFC 1143. */
  export class TelnetOption {
    constructor(socket: never, code: number);
    readonly code: number;
    readonly socket: EventEmitter & { readonly remoteOptions: ReadonlySet<number> };
    us: OptionState;
    him: OptionState;
    handleWill(): void;
    handleWont(): void;
    handleDo(): void;
    handleDont(): void;
    subnegotiation(payload: Buffer): void;
  }

  export function defineOption(name: string, code: number, handler: typeof TelnetOption): void;
}
