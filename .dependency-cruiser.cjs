/** The folders of src/ that each folder may import, besides itself. */
const layers = {
  base: [],
  protocol: ['base'],
  games: ['base'],
  mud: ['base', 'protocol'],
  rooms: ['base', 'protocol', 'games', 'mud'],
  client: ['base', 'protocol'],
};

module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'resolvable', severity: 'error', from: {}, to: { couldNotResolve: true } },
    {
      name: 'no-development-packages',
      severity: 'error',
      from: {},
      to: { dependencyTypes: ['npm-dev'] },
    },
    ...Object.entries(layers).map(([folder, allowed]) => ({
      name: `${folder}-layer`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
    })),
    {
      name: 'games-do-no-io',
      severity: 'error',
      from: { path: '^src/games/' },
      to: { dependencyTypes: ['core'], pathNot: '^(node:)?crypto$' },
    },
    {
      name: 'matches-know-no-venue',
      severity: 'error',
      from: { path: '^src/rooms/matches/' },
      to: { path: '^src/rooms/', pathNot: '^src/rooms/matches/' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
