import { Refusal, refuse } from '../../../base/refusal.js';
import { msg } from '../../../base/text/message.js';
import { splitWords } from '../../../base/words.js';
import type { Command } from '../../../mud/commands/command.js';
import { usage } from '../../../mud/commands/commands.js';
import { made, type Reply } from '../../../mud/commands/reply.js';
import type { Opener } from '../../agenda/openers.js';
import { readBotLevel } from '../../matches/bots/bots.js';
import { titleOf } from '../../setup/draft/describe.js';
import { type Draft, firstDraft } from '../../setup/draft/draft.js';
import { DraftMenu } from '../../setup/draft/menu.js';
import { parseRequest } from '../../setup/draft/one-line.js';
import { draftFrom, type DraftRequest, guestsOf, requestOf } from '../../setup/draft/request.js';
import { hallsOpenTo } from '../../setup/offer/offer.js';
import { alreadySignedUp, type ChallengeSetup } from '../challenge.js';
import { newChallenge } from '../kinds.js';
import { hallCommand, type Halls, helpOf, inHall, type Visit } from './hall-command.js';

type Origin = ChallengeSetup['origin'];

const FOR_TWO = '2';

function whyNot(parts: Halls, { player, hall }: Visit, origin: Origin): Refusal | null {
  return parts.activities.busy(player) ?? parts.access.whyNotOrganise(player, hall, origin);
}

function check(parts: Halls, visit: Visit, request: DraftRequest, origin: Origin): Draft | Refusal {
  return whyNot(parts, visit, origin) ?? draftFrom(request, parts.offer(), visit.player);
}

function organise(parts: Halls, visit: Visit, request: DraftRequest): Reply {
  const { player, hall } = visit;
  const draft = check(parts, visit, request, 'organised');
  if (draft instanceof Refusal) return draft;
  const guests = guestsOf(parts.accounts, draft.guests);
  if (guests instanceof Refusal) return guests;
  const speaks = draft.title !== null || guests.length > 0;
  const refusal = speaks ? parts.gate.admit(player, 'invitation') : null;
  if (refusal) return refusal;
  const setup = {
    hall,
    organiser: player,
    draft: { ...draft, guests },
    origin: 'organised',
  } as const;
  return made(newChallenge(parts, setup).open().id);
}

function openMenu(parts: Halls, visit: Visit): Reply {
  const { player } = visit;
  const refusal = whyNot(parts, visit, 'organised');
  if (refusal) return refusal;
  const first = firstDraft(parts.offer(), player);
  if (first instanceof Refusal) return first;
  // While the menu is open the player may walk off, lose a permission or see a reload.
  const finish = (draft: Draft): Reply =>
    inHall(parts.access, player, (now) => organise(parts, now, requestOf(draft)));
  return new DraftMenu(player, finish).show(first);
}

function duel(parts: Halls, visit: Visit, name: string): Reply {
  const { player, hall } = visit;
  const rival = parts.players.find(name);
  if (rival instanceof Refusal) return rival;
  if (rival === player) return refuse('bad-argument', 'hall.duel.oneself');
  if (!rival.session) return refuse('not-found', 'session.not-connected', { name: rival.name });
  if (parts.gate.ignores(rival, player)) {
    return refuse('not-allowed', 'hall.duel.ignored', { name: rival.name });
  }
  const request = { players: FOR_TWO, guests: [rival.name] };
  const draft = check(parts, visit, request, 'duel');
  if (draft instanceof Refusal) return draft;
  const refusal =
    alreadySignedUp(parts.list, player, hall) ?? parts.gate.admit(player, 'invitation');
  if (refusal) return refusal;
  const challenge = newChallenge(parts, { hall, organiser: player, draft, origin: 'duel' }).open();
  challenge.join(player);
  return made(challenge.id);
}

function practise(parts: Halls, visit: Visit, args: string): Reply {
  const { player, hall } = visit;
  const { settings, types } = parts.offer();
  const { type, ring, bot } = settings.practice;
  const level = readBotLevel(args, bot);
  if (level instanceof Refusal) return level;
  const entry = types.leaves.find(({ id }) => id === type);
  const takesRing = entry?.kind === 'fight' && !entry.fixedRing;
  const request = { type, ring: takesRing ? ring : undefined, players: FOR_TWO };
  const draft = check(parts, visit, request, 'practice');
  if (draft instanceof Refusal) return draft;
  const bots = parts.entrants.bots(draft, [player], level, [1]);
  const setup = { hall, organiser: player, draft, origin: 'practice' } as const;
  return made(newChallenge(parts, setup).startAtOnce(player, bots).id);
}

/**
 * `organizar` on the calendar. The omiq always has a deadline, since nobody may be there to start
 * it, and it opens in the first hall that its author may use, however full players have made it.
 */
export function omiqOpener(parts: Halls): Opener {
  return {
    command: 'organizar',
    form: msg('agenda.forms.omiq'),
    prepare(author, args) {
      if (args === '') return null;
      const request = parseRequest(args);
      const asked =
        request instanceof Refusal ? request : draftFrom(request, parts.offer(), author);
      if (asked instanceof Refusal) return asked;
      const { types, settings } = asked.offer;
      if (asked.type.admission !== 'omiq') {
        const ids = types.leaves
          .filter(({ admission }) => admission === 'omiq')
          .map(({ id }) => id);
        return refuse('bad-argument', 'agenda.not-an-omiq', { type: asked.type.name, ids });
      }
      const guests = guestsOf(parts.accounts, asked.guests);
      if (guests instanceof Refusal) return guests;
      const [hall] = hallsOpenTo(asked.offer, author);
      if (hall === undefined) return refuse('wrong-place', 'hall.no-halls');
      const draft = { ...asked, guests, deadline: asked.deadline ?? settings.omiqs.deadline };
      const setup = { hall, organiser: author, draft, origin: 'organised' } as const;
      return {
        title: titleOf(draft, author.name),
        open: () => made(newChallenge(parts, setup).open().id),
      };
    },
  };
}

/** The three ways to make a challenge. */
export function organisingCommands(parts: Halls): Command[] {
  const { access } = parts;
  return [
    hallCommand(access, { es: ['organizar'], en: ['organize', 'organise'] }, (visit, args) => {
      if (args === '') return openMenu(parts, visit);
      const request = parseRequest(args);
      return request instanceof Refusal ? request : organise(parts, visit, request);
    }),
    hallCommand(access, { es: ['retar'], en: ['challenge'] }, (visit, args) =>
      splitWords(args).length === 1 ? duel(parts, visit, args) : usage(helpOf('retar')),
    ),
    hallCommand(access, { es: ['practicar'], en: ['practice', 'practise'] }, (visit, args) =>
      practise(parts, visit, args),
    ),
  ];
}
