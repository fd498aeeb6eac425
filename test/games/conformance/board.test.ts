import { describeFamilies } from './suite.js';

describeFamilies((family) => family === 'board');
