import { expect, it } from 'vitest';
import { range } from '../../../src/base/lists.js';
import { Bout, FOSO } from './bout.js';

it('tells a double knockout as neither a win nor a loss', () => {
  const bouts = range(40).map((seed) =>
    new Bout(FOSO, ['mago', 'mago'], seed).round('matar bruno', 'matar ana').until(),
  );
  const even = bouts.find(({ state }) => state.outcome?.reason === 'all-fell')!;
  const won = bouts.find(({ state }) => state.outcome?.winners[0] === 0)!;
  const OUTCOME = /vencido|Vences|a tus pies|ante ti/;
  for (const screen of [{}, { reader: true, brief: true }]) {
    expect(even.news(0, screen)).toMatch(
      /todo se apaga[^]*(Bruno cae a la vez que tú|Cae Bruno)|Bruno cae a la vez que tú[^]*todo se apaga/,
    );
    for (const seat of [0, 1]) {
      expect(even.news(seat, screen)).not.toMatch(OUTCOME);
      expect(won.news(seat, screen)).toMatch(OUTCOME);
    }
  }
});
