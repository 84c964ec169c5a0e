import js from '@eslint/js';
import globals from 'globals';

const CLIENT = 'critical_path/static';
const workers = [`${CLIENT}/worker/**`];
const pure = [`${CLIENT}/machine/**`, `${CLIENT}/engine/**`];

/** The client's folders. Each imports only from the lines under its own. */
const LAYERS = [
  ['home', 'play', 'ops', 'embed', 'worker'],
  ['settings', 'practice', 'share', 'review', 'hints', 'tutorial'],
  ['accounts', 'results', 'board', 'page'],
  ['reminders'],
  ['ui'],
  ['device'],
  ['machine'],
  ['wording', 'engine'],
];

/** Covers `import()` too, which `no-restricted-imports` does not see. */
function importsOnly(folder, lower) {
  const allowed = ['\\.', ...lower.map((name) => `\\.\\.\\x2f${name}`)].join('|');
  const selector = `Literal.source[value=/^\\./]:not([value=/^(${allowed})\\x2f[^.]/])`;
  const message = `Imports run one way. This folder may use: ${lower.join(', ') || 'only itself'}. See LAYERS.`;
  return {
    files: [`${CLIENT}/${folder}/**/*.{js,jsx}`],
    rules: { 'no-restricted-syntax': ['error', { selector, message }] },
  };
}

export default [
  { ignores: ['.venv/', 'build/', 'dist/', 'data/', `${CLIENT}/bundle/`] },
  js.configs.recommended,
  { files: ['**/*.jsx'], languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } } },
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-eval': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: "Build elements, so that a player's text stays text.",
        })),
      ],
    },
  },
  {
    files: ['critical_path/static/**', 'examples/**', 'tests/**'],
    ignores: [...workers, ...pure],
    languageOptions: { globals: globals.browser },
  },
  {
    files: workers,
    languageOptions: { globals: { ...globals.serviceworker, RELEASE: 'readonly' } },
  },
  {
    files: pure,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
        { object: 'Math', property: 'random', message: 'Take chance as an argument.' },
      ],
    },
  },
  { files: ['tests/**', 'loadtest/**', 'scripts/**'], languageOptions: { globals: globals.node } },
  importsOnly('*', []),
  ...LAYERS.flatMap((line, depth) => line.map((folder) => importsOnly(folder, LAYERS.slice(depth + 1).flat()))),
];
