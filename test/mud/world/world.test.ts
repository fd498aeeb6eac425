import { describe, expect, it } from 'vitest';
import { startMud } from '../../support/mud.js';

const GARDEN = `rooms:
  sala: { exits: { noroeste: jardin } }
  jardin:
    num: 40
    name: { es: Jardín secreto, en: Secret Garden }
    description: Huele a {jazmín}.
    exits: { sureste: sala }
`;

async function twoInTheHall(files = {}) {
  const mud = await startMud({ files });
  const ana = await mud.player('Ana');
  const beto = await mud.player('Beto');
  ana.read();
  return { mud, ana, beto };
}

describe('a room', () => {
  it('shows its name, its exits and everyone in it', async () => {
    const { ana } = await twoInTheHall();
    const view = await ana.type('mirar');
    expect(view).toContain('Sala de desafíos');
    expect(view).toContain('Salidas: sur (Plaza Mayor) y arriba (Sala alta).');
    expect(view).toContain('Aquí: Ana y Beto.');
  });

  it('is read by each player in their own language', async () => {
    const { ana, beto } = await twoInTheHall();
    await beto.type('idioma en');
    expect(await ana.type('m')).toContain('Aquí: Ana y Beto.');
    expect(await beto.type('l')).toContain('Here: Ana and Beto.');
  });

  it('tells who comes and goes, and lists only those who stay', async () => {
    const { ana, beto } = await twoInTheHall();
    await ana.type('mirar');
    await beto.type('s');
    expect(ana.read()).toContain('Beto se va hacia el sur.');
    expect(await ana.type('mirar')).toContain('Aquí: Ana.');
    await beto.type('north');
    expect(ana.read()).toContain('Beto llega desde la Plaza Mayor.');
    await beto.drop();
    expect(ana.read()).toContain('Beto sale del juego.');
    expect(await ana.type('mirar')).toContain('Aquí: Ana.');
  });

  it('counts a crowd and stops announcing arrivals', async () => {
    const { mud, ana } = await twoInTheHall({ 'world.yml': 'crowd: 2' });
    await mud.player('Carla');
    expect(ana.read()).toBe('');
    expect(await ana.type('mirar')).toContain('Aquí: Ana, Beto y 1 persona más.');
  });

  it('is described to clients that map', async () => {
    const { ana } = await twoInTheHall();
    await ana.type('sur');
    expect(ana.gmcp('Room.Info').at(-1)).toEqual({
      num: 3,
      name: 'Plaza Mayor',
      area: 'Palenque',
      exits: { n: 1, s: 6, e: 5, w: 4 },
    });
  });

  it('lets a player look through an exit or at someone', async () => {
    const { ana, beto } = await twoInTheHall();
    expect(await ana.type('mirar al sur')).toContain('Hacia el sur: Plaza Mayor.');
    expect(await ana.type('mirar a BETO')).toContain('Ahora está en la Sala de desafíos.');
    await beto.type('arriba');
    expect(await ana.type('mirar beto')).toContain('Beto no está aquí.');
    expect(await ana.command('mirar __proto__')).toMatchObject({ code: 'not-found' });
  });
});

describe('walking', () => {
  it('names the exits when there is none that way', async () => {
    const { ana } = await twoInTheHall();
    expect(await ana.type('no')).toContain('No hay salida hacia el noroeste. Salidas: sur');
    expect(await ana.type('o')).toContain('No hay salida hacia el oeste.');
  });

  it.each([
    ['ir TABERNA', 4],
    ['ir a la taberna', 4],
    ['ir sala 2', 2],
    ['ir sala alta', 2],
    ['go cas', 5],
    ['ir patio', 6],
    ['ir al sur', 3],
  ])('"%s" leads to room %i', async (line, num) => {
    const { ana } = await twoInTheHall();
    await ana.type(line);
    expect(ana.gmcp('Room.Info').at(-1)).toMatchObject({ num });
  });

  it('lists the places, and helps with a wrong one', async () => {
    const { ana } = await twoInTheHall();
    expect(await ana.type('ir')).toMatch(/sala +Sala de desafíos \(estás aquí\)/);
    expect(await ana.type('ir plasa')).toContain('¿Querías decir ir plaza?');
    expect(await ana.type('ir sal')).toContain('Puede ser sala o sala2.');
    expect(await ana.command('ir constructor')).toMatchObject({ code: 'not-found' });
  });
});

describe("an operator's town", () => {
  it('has its rooms named in a sentence with their article, or else in quotes', async () => {
    const { mud, ana } = await twoInTheHall({ 'world.yml': `${GARDEN}  casino: { name: Timba }` });
    expect(await ana.type('ir sala')).toContain('Ya estás en la Sala de desafíos.');
    expect(await ana.type('ir casino', 'estado')).toContain('estás en «Timba».');
    expect(await ana.type('ir jardin', 'estado')).toContain('estás en «Jardín secreto».');
    mud.write('world.yml', `${GARDEN}    article: { es: el, en: our }`);
    await mud.exec('recargar');
    expect(await ana.type('estado')).toContain('estás en el Jardín secreto.');
    expect(await ana.type('idioma en', 'status')).toContain('you are in our Secret Garden.');
  });

  it('has rooms in their own words, and empties one that is removed', async () => {
    const { mud, ana } = await twoInTheHall({ 'world.yml': GARDEN });
    expect(await ana.type('no')).toMatch(/Jardín secreto\s+Huele a \{jazmín\}\./);
    mud.write('world.yml', '');
    await mud.exec('recargar');
    expect(ana.read()).toMatch(/ha desaparecido\.\s+Sala de desafíos/);
    const view = await ana.type('mirar');
    expect(view).toContain('Aquí: Beto y Ana.');
    expect(view).not.toContain('noroeste');
  });
});

describe('people', () => {
  it('are listed with where they are, up to a limit', async () => {
    const { mud, ana, beto } = await twoInTheHall({ 'world.yml': 'who-rows: 2' });
    await mud.player('Zoe');
    await beto.type('ir casino');
    expect(await ana.type('quién')).toMatch(
      /Hay 3 personas[^]*Beto +en el Casino\s+Falta 1 nombre/,
    );
    await ana.type('lector on');
    expect(await ana.type('quien z')).toContain('Nombre: Zoe, Dónde: en la Sala de desafíos.');
  });

  it('have a sheet even while away', async () => {
    const { mud, ana, beto } = await twoInTheHall();
    await beto.drop();
    await mud.advance(60_000);
    expect(await ana.type('ficha beto')).toMatch(/hace 1 minuto\.\s+Ahora no está en el juego\./);
    expect(await ana.type('ficha nadie')).toContain('No hay nadie que se llame nadie.');
    expect(await ana.type('estado')).toContain('Ana, estás en la Sala de desafíos.');
  });

  it('are asked before `salir` disconnects them', async () => {
    const { ana, beto } = await twoInTheHall();
    expect(await beto.type('salir')).toContain('¿Quieres desconectar?');
    expect(await beto.type('no')).toContain('Cancelado.');
    expect(await beto.type('desconec')).toContain('no se puede abreviar');
    await beto.type('salir');
    expect(await beto.type('sí')).toContain('¡Hasta pronto!');
    expect(await ana.type('quien')).toContain('Hay 1 persona');
  });
});
