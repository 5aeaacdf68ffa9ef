// The house's rules for imports, held by dependency-cruiser. Type imports count.
const TESTS = '\\.test\\.[jt]s$|/(test|fixtures)/';
const PACKAGE = '^(packages/cli|packages/(?!cli/)[^/]+/[^/]+|examples|\\.ci)/';
const GRADER = 'classroom/grader/src/';

/** Top down. Nothing imports from a floor above its own. */
const HOUSE = [
  'dev',
  'cli',
  'classroom/desk',
  'classroom/(arena|exercises)',
  'classroom/grader',
  'classroom/(sandbox|pages)',
  'bridges/(?!games/)[^/]+',
  'bridges/games',
  'games',
  'base/(cards|turtle)',
  'base/core',
  'base/(rng|grid)',
];

/** The way of a copy, last step first. */
const WAY = ['write', 'book', 'markers', 'mark', 'read', 'exercise'].map((step) => GRADER + step);

const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const sourceIn = (folder) => ({ path: `^packages/${folder}/`, pathNot: TESTS });
const downward = (floors) =>
  floors.slice(1).map((floor, above) =>
    rule('downward', sourceIn(floor), {
      path: `^packages/(${floors.slice(0, above + 1).join('|')})/`,
    }),
  );

export default {
  forbidden: [
    rule('no-circle', {}, { circular: true }),
    rule(
      'other-packages-by-name',
      { path: PACKAGE },
      { path: '^packages/', pathNot: '^$1/', dependencyTypesNot: ['aliased', 'undetermined'] },
    ),
    ...downward(HOUSE),
    ...downward(WAY),
    rule('knows-no-game', sourceIn('classroom/(sandbox|pages|grader)'), {
      path: '^packages/(games|bridges)/',
    }),
    rule('no-other-game', sourceIn('games/([^/]+)'), {
      path: '^packages/games/',
      pathNot: '^packages/games/$1/',
    }),
    rule('headless', sourceIn('(base|games)/[^/]+/src'), { pathNot: '^packages/|@noble/hashes' }),
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(packages|examples)/.*/(dist|node_modules)/' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
