import { z } from 'zod';
import { itemAt } from '../../base/lists.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg, verbatim } from '../../base/text/message.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Setting } from '../../mud/config/part.js';
import type { WagerRules } from '../../mud/economy/config.js';
import type { Sum } from '../../mud/economy/ledger.js';
import { StoredJson } from '../../mud/store/stored-json.js';
import {
  Challenge,
  type ChallengeEvent,
  challengeNotes,
  type ChallengeSetup,
} from '../halls/challenge.js';
import type { Halls } from '../halls/commands/hall-command.js';
import { settlePot, type PotTerms, potTermsSchema } from '../lobby/pot.js';
import { FEWEST_SIDES } from '../lobby/teams.js';
import type { MatchHooks, MatchSetup } from '../matches/plan.js';
import { notesFor, type Venue } from '../matches/runner/venues.js';
import type { Board } from '../rankings/boards.js';
import type { Rankings } from '../rankings/rankings.js';
import { AUTHORISED, draftAgain, draftFrom, requestOf } from '../setup/draft/request.js';
import { type ChallengeType, hallsOpenTo } from '../setup/offer/offer.js';
import type { SeekRules } from './config.js';
import { type Sought, withOptions } from './seek.js';
const duelNotes = challengeNotes.extend({ wager: potTermsSchema });
const DUEL_VENUE: Venue<z.output<typeof duelNotes>> = {
  name: 'ladder',
  notes: new StoredJson(duelNotes),
};

const DUELS: Board = {
  id: 'duels',
  title: msg('seeks.ladder'),
  figures: ['rating', 'wins', 'draws', 'losses'],
};

interface LadderParts extends Halls {
  readonly rankings: Rankings;
  readonly rules: Setting<SeekRules>;
  readonly wager: Setting<WagerRules>;
}

/** A fight between two seekers, for a pot and a rating. It has no organiser, so only staff manage it. */
class LadderDuel extends Challenge {
  constructor(
    private readonly ladder: LadderParts,
    setup: ChallengeSetup,
    private readonly wager: PotTerms,
    id?: number,
  ) {
    super(ladder, setup, id);
  }

  startWith(players: readonly Player[]): number {
    const { stakes } = this.ladder;
    for (const player of players) {
      this.members.add(player);
      stakes.hold(this.id, player, this.wager.stake);
    }
    stakes.forget(this.id);
    this.start();
    return this.id;
  }

  protected override setUp(): MatchSetup[] {
    const { setup, draft, wager } = this;
    const venue = notesFor(DUEL_VENUE, { ...setup, request: requestOf(draft), wager });
    return super.setUp().map((match) => ({ ...match, venue }));
  }

  protected override hooks(id: number): MatchHooks {
    return { ...super.hooks(id), settle: (result) => settlePot(result, this.wager, this.ladder) };
  }

  protected override announce(event: ChallengeEvent): void {
    super.announce(event);
    if (event.kind === 'result') this.ladder.rankings.scoreTable(event.result, DUELS);
  }
}

/** The duels of `buscar versus`, and `ranking duelos`. */
export class Ladder {
  constructor(private readonly parts: LadderParts) {
    const { rankings, matches, offer } = parts;
    rankings.addPages(() => [rankings.pageOf(DUELS, ['duelos', 'duels'])]);
    matches.venues.add(DUEL_VENUE, (interrupted) => {
      for (const match of interrupted) {
        const { request, wager, ...setup } = match.notes;
        const draft = draftAgain(request, offer());
        if (!(draft instanceof Refusal))
          new LadderDuel(parts, { ...setup, draft }, wager, match.id).resume([match]);
      }
    });
  }

  /** Undefined if the halls do not offer it. */
  get type(): ChallengeType | undefined {
    return this.parts.offer().types.leaves.find(({ id }) => id === this.parts.rules().duel.type);
  }

  sought(seeker: Player, ring: string | undefined, stake: Sum): Sought | Refusal {
    const { offer, rules, entrants, wager } = this.parts;
    const { type, modifiers } = rules().duel;
    const request = { type, ring, players: String(FEWEST_SIDES) };
    const allowed = draftFrom(request, offer(), seeker);
    if (allowed instanceof Refusal) return allowed;
    const draft = draftFrom({ ...request, modifiers }, offer(), AUTHORISED);
    if (draft instanceof Refusal) return draft;
    const { usual } = draft.offer.settings;
    // The rival is not known yet, so the hall is one that needs no permission.
    const [hall] = hallsOpenTo(draft.offer, { can: () => false });
    if (hall === undefined) return refuse('wrong-state', 'hall.no-halls');
    const options = draft.ring && draft.ring.id !== usual.ring ? [`ring=${draft.ring.id}`] : [];
    return {
      key: ['duel', type, stake.amount, stake.amount > 0 ? stake.asset : '', ...options].join(' '),
      game: type,
      title: withOptions(
        draft.type.name,
        options.map((each) => verbatim(each)),
      ),
      options,
      seats: FEWEST_SIDES,
      stake,
      botLine: msg('seeks.bot-lines.duel'),
      board: DUELS,
      whyNot: (player) => entrants.bar(player, draft),
      start: (players) => {
        const setup = {
          hall,
          organiser: { name: itemAt(players, 0).name },
          origin: 'duel',
          draft,
        } as const;
        return new LadderDuel(this.parts, setup, {
          stake,
          feePercent: wager().feePercent,
        }).startWith(players);
      },
    };
  }
}
