import { expect } from 'vitest';
import type { TestMud, TestPlayer } from './mud.js';

/** Someone who only presses what the server offers. */
class Presser {
  constructor(readonly player: TestPlayer) {}

  get labels() {
    return this.player.last('Palenque.Actions').map(({ label }) => label);
  }

  get options() {
    return this.player.last('Palenque.Menu').options;
  }

  async press(label: string | RegExp) {
    const action = this.player.last('Palenque.Actions').find((each) => each.label.match(label));
    expect(action, `${label} among ${this.labels}`).toMatchObject({ enabled: true });
    await this.send(action!.line);
  }

  async choose(label: string | RegExp) {
    const option = this.options.find((each) => each.label.match(label));
    expect(option, `${label} among ${this.options.map((each) => each.label)}`).toBeDefined();
    await this.send(option!.key);
  }

  async send(line: string) {
    const result = await this.player.command(line);
    expect(result, `${line}: ${JSON.stringify(result)}`).toMatchObject({ ok: true });
  }
}

export async function arrive(mud: TestMud, name: string, language = 'es') {
  const player = mud.connect();
  player.link.unwanted.delete('Palenque.Actions');
  await player.command(`crear ${name} secreto-123`);
  await player.type(`idioma ${language}`);
  return new Presser(player);
}
