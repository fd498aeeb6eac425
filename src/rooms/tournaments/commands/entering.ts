import { Refusal, refuse } from '../../../base/refusal.js';
import { msg, type Text } from '../../../base/text/message.js';
import type { Output } from '../../../base/text/output.js';
import { splitFirstWord } from '../../../base/words.js';
import { fewOf } from '../../../mud/accounts/greetings.js';
import type { Player } from '../../../mud/accounts/player.js';
import { DONE, type Reply } from '../../../mud/commands/reply.js';
import { confirm } from '../../../mud/session/questions.js';
import { whyKeptApart } from '../../lobby/bot-rule.js';
import type { TournamentSide } from '../terms.js';
import type { Tournament } from '../tournament.js';
import { tournamentTitle } from '../views.js';
import { findTournament, type TournamentCommandParts, wrongStage } from './parts.js';

const PARTNER = /^(?:pareja|partner)\s*=\s*(\S+)$/i;

/** `torneo unirse`, `salir` and `pausa`. Every check comes before any charge. */
export class TournamentEntries {
  /** Whom each player has asked to be their partner. Nothing is held until both have agreed. */
  private readonly proposals = new WeakMap<Player, { tournament: number; partner: number }>();

  constructor(private readonly parts: TournamentCommandParts) {}

  join(player: Player, args: string): Reply {
    const [typed, rest] = splitFirstWord(args);
    const tournament = findTournament(this.parts, typed);
    if (tournament instanceof Refusal) return tournament;
    const { id, terms } = tournament;
    const side = tournament.sideOf(player.id);
    if (side?.paused && tournament.isStillIn(side)) return this.setPaused(tournament, side, false);
    const refusal = this.whyClosed(tournament) ?? this.whyUnwelcome(tournament, player);
    if (refusal) return refusal;
    if (terms.sideSize === 1)
      return rest === ''
        ? this.enter(tournament, player, [player])
        : refuse('bad-argument', 'tournaments.not-in-pairs', { id });
    const name = PARTNER.exec(rest)?.[1];
    const partner = name === undefined ? undefined : this.parts.players.find(name);
    if (!partner || partner === player)
      return refuse('bad-argument', 'tournaments.join-in-pairs', { id });
    return partner instanceof Refusal ? partner : this.joinWith(tournament, player, partner);
  }

  /** Asks someone who could sign up alone whether they will. */
  offer(player: Player, tournament: Tournament): void {
    const {
      id,
      terms: {
        sideSize,
        entry: { stake },
      },
    } = tournament;
    if (sideSize > 1 || this.whyUnwelcome(tournament, player)) return;
    confirm(player.session, {
      question: msg(`tournaments.menu.play-too.${stake.amount > 0 ? 'paid' : 'free'}`, {
        sum: this.parts.wallets.describe(stake),
      }),
      yes: () => this.join(player, String(id)),
      no: () => (player.show(msg('tournaments.menu.only-organising', { id })), DONE),
    });
  }

  leave(player: Player, args: string): Reply {
    const own = this.own(player, args);
    if (own instanceof Refusal) return own;
    const { tournament, side } = own;
    if (tournament.openPairingOf(side.id)?.isPlaying)
      return refuse('busy', 'tournaments.finish-first');
    this.parts.announcer.tellSide(tournament, side.id, 'you-leave');
    this.parts.tournaments.withdraw(tournament, side);
    return DONE;
  }

  pause(player: Player, args: string): Reply {
    const own = this.own(player, args);
    if (own instanceof Refusal) return own;
    if (own.tournament.format) return refuse('conflict', 'tournaments.no-pausing');
    return this.setPaused(own.tournament, own.side, true);
  }

  private own(
    player: Player,
    typed: string,
  ): { tournament: Tournament; side: TournamentSide } | Refusal {
    const tournament =
      typed === '' ? this.parts.tournaments.playedBy(player.id) : findTournament(this.parts, typed);
    if (tournament instanceof Refusal) return tournament;
    const side = tournament?.sideOf(player.id);
    return side && tournament?.isStillIn(side)
      ? { tournament, side }
      : refuse('wrong-state', 'tournaments.not-in');
  }

  private setPaused(tournament: Tournament, side: TournamentSide, paused: boolean): Reply {
    this.parts.announcer.tellSide(tournament, side.id, paused ? 'paused' : 'unpaused');
    this.parts.tournaments.setPaused(tournament, side, paused);
    return DONE;
  }

  private joinWith(tournament: Tournament, player: Player, partner: Player): Reply {
    const { gate, views } = this.parts;
    const { id } = tournament;
    const theirs = this.proposals.get(partner);
    if (theirs?.tournament === id && theirs.partner === player.id) {
      if (this.whyUnwelcome(tournament, partner))
        return refuse('conflict', 'tournaments.partner-cannot', { id, name: partner.name });
      this.proposals.delete(partner);
      return this.enter(tournament, player, [partner, player]);
    }
    const refusal = gate.admit(player, 'invitation');
    if (refusal) return refusal;
    this.proposals.set(player, { tournament: id, partner: partner.id });
    player.tell(msg('tournaments.news.you-propose', { id, name: partner.name }));
    if (!gate.ignores(partner, player))
      partner.tell(
        msg('tournaments.news.proposed', {
          id,
          name: player.name,
          terms: views.termsOf(tournament),
        }),
      );
    return DONE;
  }

  private enter(tournament: Tournament, by: Player, players: readonly Player[]): Reply {
    const people = players.map(({ id, name }) => ({ id, name }));
    this.parts.tournaments.enter(tournament, people);
    this.parts.announcer.joined(tournament, by, people);
    return DONE;
  }

  /** For a login: the tournaments that the player could enter now. */
  greeting(player: Player): Output {
    const open = [...this.parts.tournaments.live.values()].filter(
      (each) => !this.whyClosed(each) && !this.whyUnwelcome(each, player),
    );
    const tell = ({ id, terms }: Tournament): Text =>
      msg('greetings.tournament', { id, title: tournamentTitle(terms) });
    return fewOf(open, tell, 'greetings.more-tournaments');
  }

  private whyClosed(tournament: Tournament): Refusal | null {
    const { id, state, format, sides, terms } = tournament;
    if (!tournament.isLive) return wrongStage(tournament);
    if (
      terms.sponsor ||
      (state === 'running' && format && !format.admitsLateEntry(tournament.history))
    )
      return refuse('wrong-state', 'tournaments.too-late', { id });
    return sides.size >= terms.places
      ? refuse('limit', 'tournaments.full', { id, places: terms.places })
      : null;
  }

  private whyUnwelcome(tournament: Tournament, player: Player): Refusal | null {
    const { tournaments, entrants, wallets, stakes, players, gate, rules } = this.parts;
    const {
      id,
      draft,
      progress,
      terms: { entry, prize, organiser, places, withBots = false },
    } = tournament;
    if (draft instanceof Refusal) return draft;
    const current = tournaments.playedBy(player.id);
    if (current) return refuse('conflict', 'tournaments.already-in', { id: current.id });
    if (tournament.sideOf(player.id) || progress.barred.includes(player.id))
      return refuse('not-allowed', 'tournaments.barred', { id });
    const isUninvited =
      draft.guests.length > 0 && !draft.guests.includes(player.name) && organiser.id !== player.id;
    // A large one is put on for the whole server, and is not its organiser's to keep anyone from.
    const isIgnored =
      organiser.id !== undefined &&
      places <= rules().places.anyone &&
      gate.ignores({ ...organiser, id: organiser.id }, player);
    if (isUninvited || isIgnored) return refuse('not-allowed', 'tournaments.not-invited', { id });
    const others =
      entry.stake.amount > 0
        ? tournament.people.flatMap((person) => players.withId(person.id) ?? [])
        : [];
    return (
      whyKeptApart(player.account, {
        isStaked: entry.stake.amount > 0 || prize.amount > 0,
        openTo: withBots ? 'both' : 'people',
      }) ??
      entrants.bar(player, draft) ??
      wallets.cannotPay(player, entry.stake) ??
      stakes.whyTooNew(player, others, entry.stake)
    );
  }
}
