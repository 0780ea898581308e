import js from '@eslint/js';
import stylistic from '@stylistic/eslint-plugin';

export default [
  { ignores: ['target', 'site', '.fuzz', 'tests/samples'] },
  js.configs.recommended,
  stylistic.configs.customize({ semi: true, arrowParens: true, braceStyle: '1tbs', quoteProps: 'as-needed' }),
  {
    files: ['**/*.js'],
    // The newest syntax that Chrome 88, Firefox 89 and Safari 15 all have.
    languageOptions: { ecmaVersion: 2021, sourceType: 'script' },
    rules: {
      // Classic scripts share their top-level names, and tsc checks those across files.
      'no-undef': 'off',
      'no-unused-vars': ['error', { vars: 'local' }],
      // The reader's patterns are about control and invisible characters.
      'no-control-regex': 'off',
      'no-restricted-properties': ['error', { property: 'insertAdjacentHTML' }, { object: 'document', property: 'write' }],
      'no-restricted-syntax': ['error', {
        selector: ':matches(AssignmentExpression[left.property.name=/^on/], Property[key.name=/^on[a-z]+$/]) > ArrowFunctionExpression > :matches(LogicalExpression, AssignmentExpression).body',
        message: 'A handler that returns false cancels its event. Give it a body in braces.',
      }],
      '@stylistic/operator-linebreak': ['error', 'after', { overrides: { '?': 'before', ':': 'before' } }],
    },
  },
];
