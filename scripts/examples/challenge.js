// Organises a challenge, gives the other place to a bot, and fights it:
// node challenge.js Robi secreto-123 [port] [host]
import process from 'node:process';
import { connect } from 'palenque/client';

const [name, password, port = 4000, host] = process.argv.slice(2);
const client = await connect({ host, port: Number(port) });
client.on('text', ({ text, prompt }) => prompt || process.stdout.write(`${text}\n`));

/** @type {(line: string) => Promise<import('palenque/client').CommandResult>} */
async function run(line) {
  const result = await client.command(line);
  if (!result.ok) throw new Error(`${line}: ${result.text}`);
  return result;
}

await client.login(name, password).catch((error) => {
  if (error.code !== 'not-found') throw error;
  return client.create(name, password, 'guerrero');
});

// One order a round: attack whoever is in sight, and otherwise go looking.
client.on('Palenque.Match.State', (state) => {
  const { you } = state.view;
  if (!you || you.ordered || state.legal.length === 0) return;
  const attack = state.legal.find((move) => move.startsWith('matar '));
  client.play(state, attack ?? state.legal[Math.floor(Math.random() * state.legal.length)]);
});

// A message may come before the result of the command that caused it, so wait for it first.
const ring = client.next('Palenque.Ring');
const end = client.next('Palenque.Match.End');
await client.command('ir sala');
const { data } = await run('organizar versus');
await run(`inscribirse ${data.id}`);
await run('rellenar facil');
await run(`entrar ${(await ring).id}`);

const { outcome, winners } = await end;
process.stdout.write(`${outcome}: ${winners.join(', ')}\n`);
await client.close();
