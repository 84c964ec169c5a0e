import js from '@eslint/js';
import globals from 'globals';

const workers = ['critical_path/static/sw.js', 'critical_path/static/reminders/push-worker.js'];

export default [
  { ignores: ['.venv/', 'build/', 'dist/', 'data/', '**/vendor/'] },
  js.configs.recommended,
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
    ignores: workers,
    languageOptions: { globals: globals.browser },
  },
  {
    files: workers,
    languageOptions: { sourceType: 'script', globals: { ...globals.serviceworker, RELEASE: 'readonly' } },
  },
  { files: ['tests/**', 'loadtest/**'], languageOptions: { globals: globals.node } },
];
