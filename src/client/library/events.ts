import { EventEmitter } from 'node:events';
import type { ClientEvents, EventName } from './client.js';

/** A client's events, to listen to or to await. GMCP names are matched without case. */
export class Events {
  private readonly emitter = new EventEmitter().setMaxListeners(0);
  private readonly latest = new Map<string, unknown>();

  emit<Name extends EventName>(name: Name, body: ClientEvents[Name]): void {
    this.emitUnchecked(name, body);
  }

  /** For a GMCP message, whose body is taken on trust. */
  emitUnchecked(name: string, body: unknown): void {
    const key = name.toLowerCase();
    this.latest.set(key, body);
    this.emitter.emit(key, body);
  }

  on<Name extends EventName>(name: Name, listener: (body: ClientEvents[Name]) => void): () => void {
    const key = name.toLowerCase();
    this.emitter.on(key, listener);
    return () => void this.emitter.off(key, listener);
  }

  last<Name extends EventName>(name: Name): ClientEvents[Name] | undefined {
    return this.latest.get(name.toLowerCase()) as ClientEvents[Name] | undefined;
  }

  next<Name extends EventName>(
    name: Name,
    fits: (body: ClientEvents[Name]) => boolean = () => true,
  ): Promise<ClientEvents[Name]> {
    const arrival = new Promise<ClientEvents[Name]>((resolve, reject) => {
      const fail = ({ reason }: ClientEvents['close']): void => {
        reject(new Error(`The link ended before ${name} came: ${reason}`));
      };
      const ending = this.last('close');
      if (ending) return name === 'close' ? resolve(ending as ClientEvents[Name]) : fail(ending);
      const stopListening = this.on(name, (body) => {
        if (!fits(body)) return;
        stopListening();
        stopWatching();
        resolve(body);
      });
      const stopWatching = this.on('close', fail);
    });
    // Keeps Node from ending the process over a rejection that nobody awaits.
    arrival.catch(() => undefined);
    return arrival;
  }
}
