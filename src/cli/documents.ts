import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { z } from 'zod';
import { BANS_FILE, bansSchema } from '../mud/staff/bans.js';
import { DocumentError, openDocument, surveyDocuments } from '../mud/store/document.js';
import { EVENTS_FILE, eventSchema } from '../rooms/gauntlets/events/event.js';
import { SERIES_FILE, seriesSchema } from '../rooms/gauntlets/series/series.js';
import { SPOTS_FILE, spotsSchema } from '../rooms/tables/spots.js';
import { FORMATS } from './wiring/manifest.js';

/** Every document that a server opens in its home, by its file's name. */
const DOCUMENTS: Readonly<Record<string, z.ZodType>> = {
  [BANS_FILE]: bansSchema,
  [SPOTS_FILE]: spotsSchema,
  [EVENTS_FILE]: eventSchema.array().nullable(),
  [SERIES_FILE]: seriesSchema.array().nullable(),
};

function problemsOf(read: () => string[]): string[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof DocumentError) return [error.message];
    throw error;
  }
}

/** Why a server would refuse to start on a home's documents. It changes none of them. */
export function documentProblems(homeDir: string): string[] {
  if (!existsSync(homeDir) || !statSync(homeDir).isDirectory()) return [];
  return problemsOf(() => {
    const { damaged, upgrades } = surveyDocuments(homeDir, FORMATS.documentSteps);
    // The schemas describe only the present format. The survey has tried the steps that lead to it.
    if (upgrades.length > 0) return damaged.map(({ message }) => message);
    return Object.entries(DOCUMENTS).flatMap(([name, schema]) =>
      problemsOf(() => {
        openDocument(join(homeDir, name), schema, null);
        return [];
      }),
    );
  });
}
