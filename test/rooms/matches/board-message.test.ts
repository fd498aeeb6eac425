import { describe, expect, it } from 'vitest';
import { PASSWORD, startMud } from '../../support/mud.js';
import { connect } from '../../support/telnet-client.js';

const BOARD = 'Palenque.Match.Board';

async function subscriber() {
  const mud = await startMud();
  const ana = await mud.player('Ana');
  ana.link.unwanted.delete(BOARD);
  return { mud, ana };
}

describe('a client that draws its own screen', () => {
  it('gets the board and its guide by GMCP instead of in the text, until it leaves', async () => {
    const { ana } = await subscriber();
    expect(await ana.type('ajedrez bot facil')).not.toMatch(/♜|Cómo se juega/);
    const { title, lines, guide } = ana.last(BOARD)!;
    expect(title).toBe('Ajedrez');
    expect(lines.join('\n')).toContain('♜');
    expect(guide.map((side) => side.title)).toEqual(['Cómo se juega', 'Cómo se gana']);
    await ana.type('abandonar si');
    expect(ana.last(BOARD)).toMatchObject({ id: 1, lines: [] });
  });

  it('must name the message, since its parent modules do not turn it on', async () => {
    const client = await connect((await startMud()).port, { gmcp: true });
    client.gmcp('Core.Supports.Add', ['Palenque 1', 'Palenque.Match 1']);
    await client.command(`crear Ana ${PASSWORD}`);
    await client.command('ajedrez bot facil');
    expect(client.raw.toString()).toContain('Palenque.Match.State');
    expect(client.raw.toString()).not.toMatch(/Palenque\.(Match\.Board|Profile)/);
    client.gmcp('Core.Supports.Add', ['palenque.match.board 1']);
    await client.command('abandonar si');
    expect(client.raw.toString()).toContain(BOARD);
  });

  it('watches without a guide, and is told when it stops', async () => {
    const { mud, ana } = await subscriber();
    const beto = await mud.player('Beto');
    expect(await beto.type('ajedrez bot facil')).toContain('♜');
    await ana.type('ver 1');
    expect(ana.last(BOARD)).toMatchObject({
      guide: [],
      lines: expect.arrayContaining([expect.stringContaining('♜')]),
    });
    await ana.type('salir');
    expect(ana.last(BOARD)?.lines).toEqual([]);
  });

  it('keeps the prose in the text for a screen reader', async () => {
    const { ana } = await subscriber();
    expect(await ana.type('lector on', 'ajedrez bot facil')).toContain('Cómo se juega');
    expect(ana.gmcp(BOARD)).toEqual([]);
  });
});
