import { Refusal, refuse } from '../../base/refusal.js';
import { msg, type Text } from '../../base/text/message.js';
import { hanging, type Output } from '../../base/text/output.js';
import { fold, parseId, splitFirstWord } from '../../base/words.js';
import type { Player } from '../../mud/accounts/player.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import { confirm } from '../../mud/session/questions.js';
import type { Writing } from './drafts.js';
import { type Letter, Mailboxes } from './mailboxes.js';
import { type CommunityParts, reachable, timeSince } from './parts.js';

const HELP = 'community.help.mail';
const OPENING_LENGTH = 40;

function opening(words: string): string {
  const characters = Array.from(words);
  return characters.length > OPENING_LENGTH
    ? `${characters.slice(0, OPENING_LENGTH).join('')}...`
    : words;
}

/** `correo`. */
export class Mail {
  readonly boxes: Mailboxes;

  constructor(private readonly parts: CommunityParts) {
    this.boxes = new Mailboxes(parts.database);
    parts.commands.add({
      names: { es: ['correo'], en: ['mail'] },
      help: HELP,
      topic: 'talk',
      run: (player, args) => this.run(player, args),
    });
    parts.talk.whenAway = (speaker, name, words): Refusal | null =>
      this.offer(speaker, name, words);
    parts.characterData.add({
      show: ({ id }) => {
        const [held, sent] = [this.boxes.count('held', id), this.boxes.count('sent', id)];
        return held + sent === 0 ? [] : msg('community.mail.stored', { held, sent });
      },
      sweep: (id) => this.boxes.sweep(id),
    });
  }

  /** One line of the mailbox, without its number. */
  summary({ sender, at, isRead, words }: Letter): Text {
    return msg(isRead ? 'community.mail.row' : 'community.mail.new-row', {
      name: sender,
      when: timeSince(this.parts, at),
      words: opening(words),
    });
  }

  write(player: Player, name: string, typed: string): Reply {
    const { accounts, drafts, rules } = this.parts;
    const account = accounts.named(name);
    if (typed === '') {
      const recipient = reachable(this.parts, player, name);
      if (recipient instanceof Refusal) return recipient;
    }
    const { length } = rules().mail;
    const writing: Writing = {
      purpose: `mail ${account?.id ?? 'unknown'}`,
      length,
      prompt: msg('community.mail.prompt', { name: account?.name ?? name, most: length }),
      send: (words) => this.deliver(player, account ? accounts.get(account.id).name : name, words),
    };
    return drafts.write(player, writing, typed);
  }

  /** Without a number, the oldest that is unread. */
  read(player: Player, typed: string): Reply {
    const letters = this.boxes.of(player.id);
    const wanted = parseId(typed);
    const letter = letters.find((each) => (typed === '' ? !each.isRead : each.number === wanted));
    if (!letter)
      return refuse('not-found', `community.mail.${typed === '' ? 'none-unread' : 'no-such'}`);
    const { number, sender, at, words } = letter;
    this.boxes.markRead(player.id, number);
    const count = this.boxes.count('unread', player.id);
    const when = timeSince(this.parts, at);
    player.show([
      hanging(msg('community.mail.letter', { number, name: sender, when, words })),
      count > 0 ? msg('community.mail.unread', { count }) : [],
    ]);
    player.gmcp('Palenque.Letter', { number, from: sender, at, text: words });
    return DONE;
  }

  remove(player: Player, typed: string): Reply {
    const number = parseId(typed);
    if (['leidas', 'leidos', 'read'].includes(fold(typed)))
      player.show(msg('community.mail.removed-read', { count: this.boxes.removeRead(player.id) }));
    else if (number !== null && this.boxes.remove(player.id, number))
      player.show(msg('community.mail.removed', { number }));
    else return refuse('not-found', 'community.mail.no-such');
    return DONE;
  }

  private run(player: Player, args: string): Reply {
    if (args === '') return this.list(player);
    const [first, rest] = splitFirstWord(args);
    if (parseId(args) !== null) return this.read(player, args);
    if (['leer', 'read'].includes(fold(first))) return this.read(player, rest);
    if (['borrar', 'delete'].includes(fold(first))) return this.remove(player, rest);
    return this.write(player, first.replace(/[,:]$/, ''), rest);
  }

  private list(player: Player): Reply {
    const letters = this.boxes.of(player.id).reverse();
    const most = this.parts.rules().mail.mailbox;
    const row = (letter: Letter): Output =>
      hanging(msg('community.numbered', { number: letter.number, text: this.summary(letter) }));
    player.page(
      letters.length === 0
        ? msg('community.mail.empty')
        : [msg('community.mail.heading', { held: letters.length, most }), letters.map(row)],
    );
    player.gmcp(
      'Palenque.Mailbox',
      letters.map(({ number, sender, at, isRead }) => ({
        number,
        from: sender,
        at,
        read: isRead === 1,
      })),
    );
    return DONE;
  }

  private deliver(sender: Player, typedName: string, words: string): Reply {
    const { gate, players, rules, units } = this.parts;
    const recipient = reachable(this.parts, sender, typedName);
    if (recipient instanceof Refusal) return recipient;
    const { id, name } = recipient;
    const { mailbox, fromOneSender } = rules().mail;
    if (this.boxes.count('held', id) >= mailbox)
      return refuse('limit', 'community.mail.full', { name, most: mailbox });
    if (this.boxes.countBetween(sender.id, id) >= fromOneSender)
      return refuse('limit', 'community.mail.too-many', { name, most: fromOneSender });
    const refusal = gate.admit(sender, 'mail');
    if (refusal) return refusal;
    this.boxes.add(sender.id, id, units.now(), words);
    sender.show(msg('community.mail.sent', { name }));
    const reader = players.withId(id);
    reader?.tell(msg('community.mail.arrived', { name: sender.name }));
    reader?.gmcp('Palenque.Mail', { from: sender.name, unread: this.boxes.count('unread', id) });
    return DONE;
  }

  /** A tell to someone away is still refused, since it has reached nobody. */
  private offer(speaker: Player, name: string, words: string): Refusal | null {
    const { activities, drafts } = this.parts;
    const recipient = reachable(this.parts, speaker, name);
    if (recipient instanceof Refusal) return null;
    const why = msg('session.not-connected', { name: recipient.name });
    // A question would close the one that is open, or take a `si` that is meant for a rival.
    if (speaker.session?.question || activities.of(speaker)) {
      drafts.keep(speaker, `mail ${recipient.id}`, words);
      return refuse('not-found', 'community.mail.send-later', { why, name: recipient.name });
    }
    confirm(speaker.session, {
      question: msg('community.mail.offer'),
      yes: () => this.write(speaker, recipient.name, words),
    });
    return null;
  }
}
