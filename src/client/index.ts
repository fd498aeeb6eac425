// What `import ... from 'palenque/client'` gives. See docs/scripting.md.
export type * from '../protocol/gmcp.js';
export type * from './library/client.js';
export { connect } from './library/connect.js';
export { DEFAULT_MODULES } from './library/modules.js';
export { RefusedError } from './library/refused-error.js';
