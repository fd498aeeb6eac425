// Plays one match of any game: node bot.js Robi secreto-123 "ajedrez bot" [port] [host]
import process from 'node:process';
import { connect } from 'palenque/client';

/** Types `line`, makes random legal moves, and gives the end of the match.
 * @type {(client: import('palenque/client').Client, line: string) => Promise<object>} */
export async function playMatch(client, line) {
  let answered = 0;
  const stopPlaying = client.on('Palenque.Match.State', (state) => {
    const { seq, seat, toAct, legal } = state;
    if (seq === answered || !toAct.includes(seat) || legal.length === 0) return;
    answered = seq;
    client.play(state, legal[Math.floor(Math.random() * legal.length)]);
  });
  const end = client.next('Palenque.Match.End');
  const result = await client.command(line);
  return (result.ok ? end : Promise.reject(new Error(result.text))).finally(stopPlaying);
}

if (import.meta.filename === process.argv[1]) {
  const [name, password, line, port = 4000, host] = process.argv.slice(2);
  const client = await connect({ host, port: Number(port) });
  client.on('text', ({ text, prompt }) => prompt || process.stdout.write(`${text}\n`));
  await client.login(name, password).catch((error) => {
    if (error.code !== 'not-found') throw error;
    return client.create(name, password);
  });
  await playMatch(client, line);
  await client.close();
}
