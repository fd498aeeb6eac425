import { Refusal, refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { art } from '../../base/text/output.js';
import { fold, splitFirstWord, splitWords } from '../../base/words.js';
import { namesOf } from '../commands/commands.js';
import { type Action, DONE, type Reply, whenFinal } from '../commands/reply.js';
import { type WaysOut, askValue, confirm } from '../session/questions.js';
import { Speech } from '../session/screens.js';
import type { Session } from '../session/session.js';
import type { Account, Accounts } from './accounts.js';
import { capitalized } from './credentials.js';
import { DISPLAY_OPTIONS, badOptionValue, optionState } from './display-options.js';
import type { Authenticator, CharacterSetup } from './authenticator.js';
import { READER, preferenceIn } from './preferences.js';

/** A feature's question to a new character, such as its class. */
export interface CreationStep {
  ask(session: Session, ways: WaysOut, then: (setUp: CharacterSetup) => Reply): Reply;
  /** The same from its word in `crear <name> <password> [word]`, which may be missing. */
  fromWord(word: string | undefined): CharacterSetup | Refusal;
}

const CREATE = ['crear', 'create'];
const CONNECT = ['conectar', 'connect'];
const RECOVER = ['recuperar', 'recover'];
const HELP = ['ayuda', 'help', '?'];
const QUIT = ['desconectar', 'salir', 'quit', 'disconnect'];

/** The conversation before a link has a character. */
export class Login {
  private readonly steps: CreationStep[] = [];
  private readonly banner = new Speech(({ reader, catalogue }) => [
    reader ? [] : art(catalogue.lines(msg('login.banner'))),
    msg('login.greeting'),
  ]);

  constructor(
    private readonly accounts: Accounts,
    private readonly authenticator: Authenticator,
  ) {}

  addStep(step: CreationStep): void {
    this.steps.push(step);
  }

  greet(session: Session): void {
    session.send(this.banner);
    this.askName(session);
  }

  read(session: Session, line: string): Reply {
    if (!session.question) this.askName(session);
    const { question } = session;
    const option = question?.kind === 'password' ? null : readOption(session, line);
    const action = option ?? session.readAnswer(line);
    return action?.() ?? question?.hint ?? DONE;
  }

  /** For a client that gives both at once, whichever question is open. */
  connect(session: Session, name: string, password: string): Reply {
    const account = this.accounts.named(name);
    if (!account) return this.failing(session, refuse('not-found', 'login.unknown-name', { name }));
    this.authenticator.claim(session, account);
    return this.failing(session, this.authenticator.logIn(session, account, password));
  }

  linkEnded(session: Session): void {
    this.authenticator.claim(session, null);
  }

  private askName(session: Session): Reply {
    const read =
      (line: string): Action =>
      () =>
        this.readName(session, line.replace(/^\//, ''));
    this.authenticator.claim(session, null);
    session.ask({ kind: 'name', prompt: msg('login.name'), read });
    return DONE;
  }

  /** Refuses, and goes back to the first question rather than staying on this one. */
  private failing(session: Session, reply: Reply): Reply {
    return whenFinal(reply, (final) => {
      if (final instanceof Refusal) this.askName(session);
      return final;
    });
  }

  private readName(session: Session, line: string): Reply {
    const [first, rest] = splitFirstWord(line);
    const word = fold(first);
    if (CREATE.includes(word)) return this.createInOneLine(session, splitWords(rest));
    if (CONNECT.includes(word)) return this.connectInOneLine(session, rest);
    // An older character may have that word as its name.
    if (RECOVER.includes(word) && !this.accounts.named(line)) return this.recover(session, rest);
    if (QUIT.includes(word)) {
      session.close(msg('session.goodbye'));
      return DONE;
    }
    if (word === '' || HELP.includes(word)) {
      if (word !== '') session.send(msg('login.help'));
      return this.askName(session);
    }
    const account = this.accounts.named(line);
    return account ? this.askPassword(session, account) : this.offerCreation(session, line);
  }

  /** After "try again" the next line is a password too, so it must not be echoed as a name. */
  private askPassword(session: Session, account: Account): Reply {
    const logIn = (password: string): Reply =>
      whenFinal(this.authenticator.logIn(session, account, password), (final) => {
        if (!(final instanceof Refusal)) return final;
        if (final.code === 'not-allowed') this.askName(session);
        else this.askPassword(session, account);
        if (final.code !== 'wrong-password') return final;
        return refuse(final.code, 'login.wrong-password-or-back');
      });
    this.authenticator.claim(session, account);
    session.ask({
      kind: 'password',
      prompt: msg('login.password'),
      read: (password) => () => (password === '' ? this.askName(session) : logIn(password)),
    });
    return DONE;
  }

  private connectInOneLine(session: Session, args: string): Reply {
    const [name, password] = splitFirstWord(args);
    if (password === '') return refuse('bad-argument', 'login.connect-usage');
    return this.connect(session, name, password);
  }

  private recover(session: Session, args: string): Reply {
    const [name, rest] = splitFirstWord(args);
    const [code, password] = splitFirstWord(rest);
    if (password === '') return refuse('bad-argument', 'account.recovery.how');
    return this.failing(session, this.authenticator.recover(session, name, code, password));
  }

  private createInOneLine(session: Session, [name, password, ...words]: string[]): Reply {
    if (name === undefined || password === undefined || words.length > this.steps.length) {
      return refuse('bad-argument', 'login.create-usage');
    }
    const setups: CharacterSetup[] = [];
    for (const [index, step] of this.steps.entries()) {
      const setUp = step.fromWord(words[index]);
      if (setUp instanceof Refusal) return setUp;
      setups.push(setUp);
    }
    return this.failing(session, this.authenticator.create(session, name, password, setups));
  }

  private offerCreation(session: Session, name: string): Reply {
    const cancel: Action = () => this.askName(session);
    return (
      this.authenticator.creationProblem(session.link, name) ??
      confirm(session, {
        question: msg('login.offer-creation', { name: capitalized(name) }),
        yes: () =>
          askNewPassword(session, this.authenticator, { cancel }, (password) =>
            this.askSteps(session, [], (setups) =>
              this.failing(session, this.authenticator.create(session, name, password, setups)),
            ),
          ),
        no: cancel,
        cancel,
      })
    );
  }

  private askSteps(
    session: Session,
    answered: readonly CharacterSetup[],
    finish: (setups: readonly CharacterSetup[]) => Reply,
  ): Reply {
    const cancel: Action = () => this.askName(session);
    const step = this.steps[answered.length];
    if (step) {
      return step.ask(session, { cancel }, (next) =>
        this.askSteps(session, [...answered, next], finish),
      );
    }
    // `lector on` or `lector off` has answered it already.
    if (preferenceIn(session.preferences, READER) !== null) return finish(answered);
    const answer = (usesReader: boolean): Reply => {
      session.adopt({ ...session.preferences, [READER.key]: usesReader });
      return finish(answered);
    };
    const question = msg('login.uses-reader');
    return confirm(session, { question, yes: () => answer(true), no: () => answer(false), cancel });
  }
}

/** Asks for a password twice. */
export function askNewPassword(
  session: Session,
  authenticator: Authenticator,
  ways: WaysOut,
  then: (password: string) => Reply,
): Reply {
  const askAgain = (password: string): Reply =>
    askValue(session, {
      ...ways,
      kind: 'password',
      prompt: msg('login.repeat-password'),
      answer(repeated) {
        if (repeated === password) return then(password);
        askNewPassword(session, authenticator, ways, then);
        return refuse('bad-argument', 'login.passwords-differ');
      },
    });
  return askValue(session, {
    ...ways,
    kind: 'password',
    prompt: msg('login.new-password'),
    answer: (password) => authenticator.passwordProblem(password) ?? askAgain(password),
  });
}

/** `lector on` and its kin, which leave the open question as it is. */
function readOption(session: Session, line: string): Action | null {
  const [first, word] = splitFirstWord(line.replace(/^\//, ''));
  const option = DISPLAY_OPTIONS.find((each) => namesOf(each).includes(fold(first)));
  if (!option) return null;
  return () => {
    const { preference } = option;
    const value = word === '' ? preferenceIn(session.preferences, preference) : option.parse(word);
    if (value === undefined) return badOptionValue(option);
    if (word !== '') session.adopt({ ...session.preferences, [preference.key]: value });
    session.send(optionState(option, value, session.screen));
    return DONE;
  };
}
