import { describe, expect, it } from 'vitest';
import { verbatim } from '../../../src/base/text/message.js';
import { placeholdersOfEntry } from '../../../src/base/text/catalogue.js';
import { COMMAND_STYLE } from '../../../src/base/text/template.js';
import { splitFirstWord } from '../../../src/base/words.js';
import { catalogues } from '../../support/languages.js';
import { startMud } from '../../support/mud.js';

const WINDOW = { width: 80, height: 24 };

describe('help', () => {
  it.each(['es', 'en'])('opens with a page that fits 24 rows in "%s"', async (language) => {
    const mud = await startMud();
    const ana = await mud.player('Ana', { rank: 'inmortal', terminal: WINDOW });
    await ana.type(`idioma ${language}`);
    const page = await ana.type('?');
    expect(page).toMatch(/desconectar|disconnect/);
    expect(page.split('\n').length).toBeLessThanOrEqual(WINDOW.height);
  });

  it('explains a command by any name or abbreviation', async () => {
    const ana = await (await startMud()).player('Ana');
    const page = await ana.type('ayuda mirar');
    expect(page).toMatch(/Uso: mirar \[[^]*Ejemplo: mirar sur\s+Otros nombres: m, look y l\./);
    for (const line of ['help LOOK', 'ayuda mira', 'ayuda /mirar', 'ayuda mirar sur']) {
      expect(await ana.type(line)).toBe(page);
    }
  });

  it('suggests what a typo meant', async () => {
    const ana = await (await startMud()).player('Ana');
    expect(await ana.type('ayuda mriar')).toContain('¿Querías decir ayuda mirar?');
    expect(await ana.command('ayuda __proto__')).toMatchObject({ code: 'not-found' });
  });

  it('lists the ten directions as one row, and as plain lines for a screen reader', async () => {
    const ana = await (await startMud()).player('Ana');
    expect(await ana.type('ayuda básico')).not.toContain('noroeste');
    await ana.type('lector on');
    expect(await ana.type('ayuda basico')).toMatch(/^quien: Dice quién está/m);
  });

  it('shows staff commands only to those who may use them', async () => {
    const mud = await startMud();
    const ana = await mud.player('Ana');
    const zeus = await mud.player('Zeus', { rank: 'inmortal' });
    expect(await ana.type('ayuda')).not.toContain('staff');
    expect(await ana.command('ayuda recargar')).toMatchObject({ code: 'not-found' });
    expect(await zeus.type('ayuda staff')).toContain('recargar');
  });

  it('has pages that are not commands, and hides a topic until it has something', async () => {
    const mud = await startMud();
    const ana = await mud.player('Ana');
    const { commands, help } = mud.server;
    commands.addTopic({
      id: 'lore',
      names: { es: ['leyendas'], en: ['lore'] },
      help: 'help.topics.talk',
    });
    expect(await ana.type('ayuda')).not.toContain('leyendas');
    const names = { es: ['el-gallo'], en: ['rooster'] } as const;
    help.addPages(() => [
      { names, topic: 'lore', summary: verbatim('Un ave.'), body: verbatim('Canta al alba.') },
    ]);
    expect(await ana.type('ayuda leyendas')).toMatch(/el-gallo +Un ave\./);
    expect(await ana.type('ayuda el  Gallo')).toContain('Canta al alba.');
  });

  it.each(['es', 'en'] as const)('covers every command and topic in "%s"', async (language) => {
    const { commands } = (await startMud()).server;
    const all = commands.usableBy({ can: () => true });
    const keys = [
      ...all.flatMap(({ help }) => [`${help}.usage`, `${help}.summary`, `${help}.example`]),
      ...commands.topics.flatMap(({ help }) => [`${help}.title`, `${help}.text`]),
    ];
    expect(keys).toContain('world.commands.look.usage');
    expect(keys.filter((key) => !catalogues[language].has(key))).toEqual([]);
    const topicIds = commands.topics.map(({ id }) => id);
    expect(all.filter(({ topic }) => !topicIds.includes(topic))).toEqual([]);
  });

  it.each(['es', 'en'] as const)(
    'and the rooms name only commands that exist in "%s"',
    async (language) => {
      const { commands } = (await startMud()).server;
      const catalogue = catalogues[language];
      const named = [...catalogue.entries.keys()]
        .filter((key) => key === 'help.welcome' || key.startsWith('world.rooms.'))
        .flatMap((key) => catalogue.line({ key }))
        .filter(({ style }) => style?.color === COMMAND_STYLE.color)
        .map(({ text }) => splitFirstWord(text)[0]);
      expect(named.length).toBeGreaterThan(0);
      expect(named.filter((name) => !commands.named(name))).toEqual([]);
    },
  );
});

describe('the language files', () => {
  it('name no command by its Spanish name in English', async () => {
    const { commands } = (await startMud()).server;
    const isSpanishOnly = (word: string) => {
      const names = commands.named(word)?.names;
      return names?.es[0] === word && !names.en.includes(word);
    };
    const named = [...catalogues.en.entries.values()]
      .flatMap((entry) => (entry.kind === 'single' ? entry.template : []))
      .flatMap((part) =>
        part.kind === 'text' && part.style?.color === COMMAND_STYLE.color ? part.text : [],
      )
      .map((text) => splitFirstWord(text)[0]);
    // The way back to Spanish is offered in Spanish.
    expect(named.filter(isSpanishOnly)).toEqual(['idioma']);
  });

  it.each(['es', 'en'] as const)(
    'leave the full stop after an example to its sentence in "%s"',
    (language) => {
      const catalogue = catalogues[language];
      const examples = [...catalogue.entries]
        .filter(
          ([key, entry]) => key.endsWith('.example') && placeholdersOfEntry(entry).length === 0,
        )
        .map(([key]) => catalogue.plain({ key }));
      expect(examples.length).toBeGreaterThan(0);
      expect(examples.filter((example) => /[.?!]$/.test(example))).toEqual([]);
    },
  );
});
