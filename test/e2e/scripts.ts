import { expect } from 'vitest';
import type { MatchEnd, MatchState, ServerMessages } from '../../src/protocol/gmcp.js';
import { PASSWORD, type TestMud } from '../support/mud.js';
import { type TelnetClient, connect } from '../support/telnet-client.js';
import { run } from './visitors.js';

export const ROUND_MS = 2000;
/** More than a fight can last, once the ring hurts. */
export const MOST_ROUNDS = 200;

/** A client that speaks GMCP alone, and never reads the text. */
export class Script {
  state!: MatchState;
  vitals!: ServerMessages['Char.Vitals'];
  end: MatchEnd | null = null;

  constructor(
    readonly name: string,
    readonly client: TelnetClient,
  ) {
    client.onGmcp('Palenque.Match.State', (state) => (this.state = state));
    client.onGmcp('Char.Vitals', (vitals) => (this.vitals = vitals));
    client.onGmcp('Palenque.Match.End', (end) => (this.end = end));
  }

  static async connect(mud: TestMud, name: string, verb: 'crear' | 'conectar' = 'crear') {
    const script = new Script(name, await connect(mud.port, { gmcp: true }));
    await run(script.client, `${verb} ${name} ${PASSWORD}`);
    return script;
  }

  /** Waits for all that the server has sent so far. */
  async catchUp() {
    this.client.gmcp('Core.Ping');
    await this.client.nextGmcp('Core.Ping');
  }

  async play(move: string) {
    expect(this.state.legal).toContain(move);
    const result = await this.client.command(`jugar ${move}`, this.state.seq);
    expect(result, move).toMatchObject({ ok: true });
  }
}

/** A lead in levels, so that no seed can make a plain fight a draw. */
export async function favourAna(mud: TestMud) {
  expect(await mud.exec('nivel Ana 60')).toMatchObject({ ok: true });
}

/** Ana organises a challenge of this kind, and she and Bea are in it. */
export async function startChallenge(mud: TestMud, kind: string) {
  const scripts = [await Script.connect(mud, 'Ana'), await Script.connect(mud, 'Bea')] as const;
  await favourAna(mud);
  await run(scripts[0].client, `organizar ${kind}`);
  for (const line of ['inscribirse 1', 'entrar']) {
    for (const { client } of scripts) await run(client, line);
  }
  await scripts[0].catchUp();
  return scripts;
}

export async function nextRound(mud: TestMud, scripts: readonly Script[]) {
  await mud.advance(ROUND_MS);
  for (const script of scripts) await script.catchUp();
}

/** Every script attacks each round, until `isOver`. */
export async function fightUntil(mud: TestMud, scripts: readonly Script[], isOver: () => boolean) {
  for (let round = 0; !isOver(); round++) {
    expect(round).toBeLessThan(MOST_ROUNDS);
    for (const script of scripts) {
      const attack = script.state.legal.find((move) => move.startsWith('matar '));
      if (attack) await script.play(attack);
    }
    await nextRound(mud, scripts);
  }
}

export async function fightToTheEnd(mud: TestMud, scripts: readonly Script[]) {
  await fightUntil(mud, scripts, () => scripts.every(({ end }) => end));
  return scripts[0]!.end!;
}
