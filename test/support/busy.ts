import { verbatim } from '../../src/base/text/message.js';
import type { Activity } from '../../src/mud/activity/activities.js';
import { DONE } from '../../src/mud/commands/reply.js';
import type { TestMud } from './mud.js';

/** Puts the named players in one bare activity, and gives the way to release them. */
export async function keepBusy(mud: TestMud, ...names: string[]) {
  const { units, players, activities } = mud.server;
  const company = names.map((name) => players.named(name)!);
  const activity: Activity = {
    doing: verbatim('en una prueba'),
    company: () => company,
    look() {},
    leave: () => DONE,
    resume() {},
  };
  const forEach = async (change: 'claim' | 'release') => {
    units.run(change, () => company.forEach((player) => activities[change](player, activity)));
    await mud.settle();
  };
  await forEach('claim');
  return () => forEach('release');
}
