import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import globals from 'globals';

const markup = ['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'setHTMLUnsafe', 'srcdoc', 'write'];

export default [
  js.configs.recommended,
  compat.configs['flat/recommended'],
  {
    languageOptions: { globals: globals.browser, ecmaVersion: 2022 },
    settings: { browsers: ['safari 16.0', 'ios_saf 16.0', 'firefox 115', 'chrome 109'], lintAllEsApis: true },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-new-func': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-syntax': ['error', ...['StaticBlock', 'Literal[regex.pattern=/\\(\\?<[=!]/]'].map((selector) => ({ selector, message: 'Safari 16.0 cannot read this.' }))],
      'no-restricted-properties': ['error', ...markup.map((property) => ({ property, message: 'Set text only as text.' }))],
    },
  },
];
