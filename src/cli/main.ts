#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import { parseDuration, SECOND } from '../base/duration.js';
import { parseWholeNumber } from '../base/words.js';
import { DEFAULT_HOST, DEFAULT_PORT } from '../protocol/address.js';
import type { ArenaFlags } from './arena.js';
import type { BotFlags } from './bot.js';
import { Failure } from './failure.js';
import type { PlayFlags } from './play.js';
import type { ServeFlags } from './serve.js';

const HIGHEST_PORT = 65_535;
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

function parsePort(text: string): number {
  const port = parseWholeNumber(text);
  if (port !== null && port <= HIGHEST_PORT) return port;
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${HIGHEST_PORT}.`);
}

const MOST_GAMES = 1_000_000;

function parseGames(text: string): number {
  const count = parseWholeNumber(text) ?? 0;
  if (count >= 1 && count <= MOST_GAMES) return count;
  throw new InvalidArgumentError(`Expected a whole number from 1 to ${MOST_GAMES}.`);
}

function moveTimeOption(): Option {
  return new Option('--move-time <time>', 'how long a program may take over a move')
    .default(10 * SECOND, '10s')
    .argParser((text) => {
      const ms = parseDuration(text);
      if (ms) return ms;
      throw new InvalidArgumentError('Expected a time such as 500ms or 10s.');
    });
}

function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

function homeOption(): Option {
  return new Option('--home <dir>', 'the folder that holds all state').default('./palenque-home');
}

const { version, description } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
) as Record<'version' | 'description', string>;

// Each command loads only its own code, so that `exec` does not wait for the whole server's.
const program = new Command('palenque')
  .description(description)
  .version(version)
  .enablePositionalOptions();

program
  .command('serve')
  .description('run the server')
  .addOption(homeOption())
  .option('--host <address>', 'the address to listen on', DEFAULT_HOST)
  .option('--port <number>', 'the telnet port; 0 picks a free one', parsePort, DEFAULT_PORT)
  .option('--web', 'serve the browser page, on the port after the telnet one')
  .option('--web-port <number>', 'serve the browser page on this port', parsePort)
  .option('--tls-port <number>', 'a port for telnet over TLS', parsePort)
  .option('--tls-cert <file>', 'its certificate chain, in PEM')
  .option('--tls-key <file>', "the certificate's private key, in PEM")
  .option('--metrics-port <number>', 'a port for Prometheus', parsePort)
  .option('--metrics-host <address>', 'the address that it listens on', DEFAULT_HOST)
  .addOption(
    new Option('--log-level <level>', 'the least that is logged')
      .choices(LOG_LEVELS)
      .default('info'),
  )
  .option('--log-stdout', "log to standard output, not to the home's palenque.log")
  .action(async (flags: ServeFlags) => (await import('./serve.js')).serve(flags));

program
  .command('play')
  .description('play in a full-screen client')
  .argument('[host]', "the server's address", DEFAULT_HOST)
  .argument('[port]', 'its telnet port, or with --tls its TLS port', parsePort, DEFAULT_PORT)
  .option('--tls', 'encrypt the connection')
  .option('--tls-ca <file>', 'encrypt it, and trust this certificate, in PEM')
  .action(async (host: string, port: number, flags: PlayFlags) =>
    (await import('./play.js')).playOn(host, port, flags),
  );

program
  .command('console')
  .description('watch the running server and give it staff commands, full screen')
  .addOption(homeOption())
  .action(async ({ home }: { home: string }) =>
    (await import('./console/console.js')).runConsole(home),
  );

program
  .command('exec')
  .description('run a staff command on the running server, as the console')
  .addOption(homeOption())
  .argument('<line...>', 'the command, such as: rango Ana inmortal')
  // `permiso Ana -staff.kick` has a word that looks like a flag.
  .allowUnknownOption()
  .action(async (words: string[], { home }: { home: string }) =>
    (await import('./exec.js')).exec(home, words.join(' ')),
  );

program
  .command('check')
  .description('validate the configuration, the world, the languages and the documents')
  .addOption(homeOption())
  .action(async ({ home }: { home: string }) => (await import('./check.js')).check(home));

program
  .command('audit')
  .description('check that the ledger balances, whether or not the server is running')
  .addOption(homeOption())
  .action(async ({ home }: { home: string }) => (await import('./audit.js')).audit(home));

program
  .command('backup')
  .description('copy the home to a new folder, whether or not the server is running')
  .addOption(homeOption())
  .argument('<destination>', 'a folder that does not exist yet')
  .action(async (destination: string, { home }: { home: string }) =>
    (await import('./backup.js')).backup(home, destination),
  );

program
  .command('restore')
  .description('check a backup and make it the home, setting the present one aside')
  .addOption(homeOption())
  .argument('<backup>', 'a folder that `backup` made')
  .action(async (backup: string, { home }: { home: string }) =>
    (await import('./restore.js')).restore(home, backup),
  );

program
  .command('verify')
  .description('replay a match record, and check its seed and its result')
  .argument('<record.json>', 'what `exportar` gave')
  .addOption(homeOption())
  .action(async (path: string, { home }: { home: string }) =>
    (await import('./verify.js')).verify(path, home),
  );

program
  .command('arena')
  .description('play bots against each other, with no server')
  .argument('<game>', 'its id, such as chess or truco')
  .argument(
    '<bots...>',
    'one for each seat: a level, a JavaScript file, cmd:<program> or uci:<engine>',
  )
  .option('--games <number>', 'how many to play', parseGames, 100)
  .option('--seed <text>', 'deals the same games again; random by default')
  .option('--option <name=value>', "an option of the game's module file; may be repeated", repeated)
  .addOption(moveTimeOption())
  .option('--json', 'print the result as JSON')
  .addOption(homeOption())
  .action(async (game: string, bots: string[], flags: ArenaFlags) =>
    (await import('./arena.js')).arena(game, bots, flags),
  );

program
  .command('bot')
  .description('put a bot on a server, where it accepts duels and joins tournaments')
  .argument('<bot>', 'a JavaScript file, cmd:<program> or uci:<engine>')
  .requiredOption('--name <name>', 'its bot account')
  .addOption(
    new Option('--token <token>', 'what `llave crear` gave')
      .env('PALENQUE_TOKEN')
      .makeOptionMandatory(),
  )
  .option('--seek <game>', 'seek this whenever it is free, written as for `buscar`')
  .option('--game <id>', 'take duels and tournaments only of this game; may be repeated', repeated)
  .addOption(moveTimeOption())
  .option('--host <address>', "the server's address", DEFAULT_HOST)
  .option('--port <number>', 'its telnet port, or with --tls its TLS port', parsePort, DEFAULT_PORT)
  .option('--tls', 'encrypt the connection')
  .option('--tls-ca <file>', 'encrypt it, and trust this certificate, in PEM')
  .action(async (bot: string, flags: BotFlags) => (await import('./bot.js')).runBot(bot, flags));

// A home holds password hashes and live seeds, so nothing is ever created open to other users.
process.umask(0o077);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
