import { fileURLToPath } from 'node:url';

/** `data/` lies beside both `src/` and `dist/`, in a clone and in an installed package. */
export const SHIPPED_DATA_DIR: string = fileURLToPath(new URL('../../../data', import.meta.url));
