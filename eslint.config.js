import js from '@eslint/js';
import globals from 'globals';

import { supportedApis } from './scripts/supported-apis.js';

const CLIENT = 'critical_path/static';
const workers = [`${CLIENT}/worker/**`];
const pure = [`${CLIENT}/machine/**`, `${CLIENT}/engine/**`];

/** The client's folders. Each imports only from the lines under its own. */
const LAYERS = [
  ['home', 'play', 'ops', 'embed', 'worker'],
  ['settings', 'practice', 'share', 'review', 'hints', 'tutorial'],
  ['accounts', 'results', 'board', 'page'],
  ['reminders', 'tree'],
  ['ui'],
  ['device'],
  ['machine'],
  ['wording', 'engine'],
];

/** APIs that some supported browser lacks. The client checks for each before it uses it. */
const OPTIONAL_APIS = [
  ...['Notification', 'pushManager', 'requestPermission', 'showNotification'], // Reminders.
  ...['sync', 'databases'], // Background Sync.
  ...['share', 'canShare', 'vibrate', 'userActivation', 'ancestorOrigins'],
];
/** Properties of our own objects that share their name with an API which some supported browser lacks. */
const OUR_OWN_NAMES = ['ink', 'locale', 'role', 'side', 'take'];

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
  { ignores: ['.venv/', 'build/', '**/dist/', 'data/', `${CLIENT}/bundle/`] },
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
    files: ['critical_path/static/**', 'examples/**', 'packages/**', 'tests/**'],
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
  {
    files: [`${CLIENT}/**/*.{js,jsx}`],
    plugins: { browsers: { rules: { 'supported-apis': supportedApis } } },
    rules: { 'browsers/supported-apis': ['error', { allow: [...OPTIONAL_APIS, ...OUR_OWN_NAMES] }] },
  },
  importsOnly('*', []),
  ...LAYERS.flatMap((line, depth) => line.map((folder) => importsOnly(folder, LAYERS.slice(depth + 1).flat()))),
];
