import { afterEach, describe, expect, it, vi } from 'vitest';
import type { Client } from '../../../src/client/index.js';
import { Events } from '../../../src/client/library/events.js';
import { Credentials } from '../../../src/client/terminal/credentials.js';
import { Link } from '../../../src/client/terminal/link.js';

afterEach(() => void vi.useRealTimers());

function linked() {
  vi.useFakeTimers();
  const server = { isUp: true, events: new Events() };
  const told: string[] = [];
  const open = () => {
    const events = (server.events = new Events());
    const [on, last] = [events.on.bind(events), events.last.bind(events)];
    const command = () => new Promise(() => undefined);
    return { on, last, command, close: async () => undefined } as unknown as Client;
  };
  const link = new Link(async () => (server.isUp ? open() : Promise.reject(new Error('down'))), {
    attach: () => told.push('attached'),
    lost: (state) => told.push(state),
    ended: (farewell) => told.push(farewell),
  });
  link.adopt(open());
  const sayGoodbye = () => {
    server.events.emit('Core.Goodbye', 'Adiós.');
    server.events.emit('close', { reason: 'Adiós.' });
  };
  return { link, server, told, sayGoodbye, wait: () => vi.advanceTimersByTimeAsync(60_000) };
}

describe('after a goodbye, the link', () => {
  it('ends if the player asked for it', () => {
    const { link, told, sayGoodbye } = linked();
    void link.send('desconectar');
    sayGoodbye();
    expect(told).toEqual(['attached', 'Adiós.']);
  });

  it('waits for the player if the server is still there', async () => {
    const { link, told, sayGoodbye, wait } = linked();
    sayGoodbye();
    await wait();
    expect(told).toEqual(['attached', 'waiting']);
    expect(link.send('')).toBeNull();
    await wait();
    expect(told.at(-1)).toBe('attached');
  });

  it('comes back by itself if the server was restarting', async () => {
    const { server, told, sayGoodbye, wait } = linked();
    server.isUp = false;
    sayGoodbye();
    await wait();
    expect(told.at(-1)).toBe('retrying');
    server.isUp = true;
    await wait();
    expect(told.at(-1)).toBe('attached');
  });
});

describe('credentials', () => {
  it.each([
    ['Conectar  ana dos palabras', 'dos palabras', 'Conectar ana •••'],
    ['crear ana secreto mago', 'secreto', 'crear ana •••'],
  ])('are learnt from "%s", which is never shown whole', (line, password, shown) => {
    const credentials = new Credentials();
    expect(credentials.censored(line)).toBe(shown);
    credentials.typed(line, false);
    credentials.loggedInAs('Ana');
    expect(credentials.known).toEqual({ name: 'Ana', password });
  });

  it('follow a change of password only once it is accepted', () => {
    const credentials = new Credentials();
    credentials.typed('vieja', true);
    credentials.loggedInAs('Ana');
    credentials.typed('nueva', true)();
    const accepted = credentials.typed('nueva', true);
    expect(credentials.known?.password).toBe('vieja');
    accepted();
    expect(credentials.known?.password).toBe('nueva');
  });
});
