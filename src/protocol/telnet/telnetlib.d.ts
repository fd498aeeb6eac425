// The parts of telnetlib 1.0.2 that the guard uses. Some are internal, so the version is pinned.

declare module 'telnetlib/src/TelnetSocket/TelnetReader.js' {
  interface Settings {
    receiveBufferMax: number;
    subnegotiationBufferMax: number;
  }

  export default class TelnetReader {
    constructor(host: { getOption(code: number): unknown }, settings: Settings);
    flushPolicy: { endOfChunk: boolean };
    push(data: Buffer): void;
    _pushSubnegotiationData(byte: number): void;
    _maybeFlush(reason: unknown): void;
    _transform(chunk: Buffer, encoding: 'buffer', done: () => void): void;
  }
}

declare module 'telnetlib/src/constants.js' {
  const constants: { readonly reason: Readonly<Record<'GA' | 'EOR', unknown>> };
  export default constants;
}

declare module 'telnetlib/src/options.js' {
  export type OptionState = 'NO' | 'YES' | 'WANTNO' | 'WANTYES';

  /** What an option uses of telnetlib's socket. */
  export interface OptionHost {
    readonly localOptions: ReadonlySet<number>;
    readonly remoteOptions: ReadonlySet<number>;
    readonly writer: Record<`write${'Will' | 'Wont' | 'Do' | 'Dont'}`, (code: number) => void>;
    emit(): void;
  }

  /** One option's negotiation, by the Q method of RFC 1143. */
  export class TelnetOption<Host extends OptionHost> {
    constructor(socket: Host, code: number);
    readonly code: number;
    readonly socket: Host;
    us: OptionState;
    him: OptionState;
    handleWill(): void;
    handleWont(): void;
    handleDo(): void;
    handleDont(): void;
    subnegotiation(payload: Buffer): void;
  }
}
