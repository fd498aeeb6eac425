import { z } from 'zod';
import { type Refusal, refuse } from '../../base/refusal.js';
import { configSection } from '../config/part.js';

/** Lowest first. */
export const RANKS = ['jugador', 'admin-desafios', 'cdj', 'inmortal'] as const;
export type Rank = (typeof RANKS)[number];

/** A character's rank, or the console, which stands above them all. */
export type ActorRank = Rank | 'console';

/** Each permission, with the lowest rank that has it. */
export type Permissions = Readonly<Record<string, Rank>>;

export const permissionName: z.ZodType<string> = z
  .string()
  .regex(/^[a-z0-9]+([.-][a-z0-9]+)*$/, 'expected a permission such as staff.kick');

export const permissionsConfig = configSection<Permissions>(
  'permissions',
  z.record(permissionName, z.enum(RANKS)),
);

function height(rank: ActorRank): number {
  return rank === 'console' ? RANKS.length : RANKS.indexOf(rank);
}

export function outranks(rank: ActorRank, other: ActorRank): boolean {
  return height(rank) > height(other);
}

/** A permission that the configuration does not name belongs to the highest rank alone. */
export function rankHas(permissions: Permissions, rank: Rank, permission: string): boolean {
  const lowest = Object.hasOwn(permissions, permission) ? permissions[permission] : undefined;
  return !outranks(lowest ?? 'inmortal', rank);
}

/** Says what the permission allows. One that an operator made up goes by its id. */
export function lacksPermission(id: string): Refusal {
  const permission = { key: `permissions.${id}`, params: { id }, otherwise: 'permissions.unnamed' };
  return refuse('not-allowed', 'session.no-permission', { permission });
}
