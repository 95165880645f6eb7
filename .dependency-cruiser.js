/** What each folder of `src` may import besides itself. docs/architecture.md draws this. */
const LAYERS = {
  basics: [],
  games: ['basics'],
  turtle: ['basics'],
  robot: [],
  protocol: ['basics', 'games'],
  server: ['basics', 'games', 'protocol'],
  web: ['basics', 'games', 'protocol', 'turtle', 'robot'],
  cli: ['basics', 'games', 'protocol', 'turtle', 'robot', 'server'],
};

export default {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, below]) => ({
      name: `${layer}-imports-downward`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${[layer, ...below].join('|')})/` },
    })),
    {
      name: 'server-knows-games-by-contract',
      severity: 'error',
      from: { path: '^src/(server|protocol)/' },
      to: { path: '^src/games/[^/]+/', pathNot: '^src/games/files/' },
    },
    {
      name: 'only-server-and-cli-use-node',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/(server|cli)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'only-web-uses-dev-dependencies',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/web/' },
      to: { dependencyTypes: ['npm-dev'] },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default', 'types'] },
  },
};
