import js from '@eslint/js';
import stylistic from '@stylistic/eslint-plugin';
import importX from 'eslint-plugin-import-x';

/** The layers of static/js, as in docs/architecture.md. Each may import only from itself and from those before it. */
const LAYERS = ['base', 'locale', 'pictures.js', 'words', 'game', 'page', 'mode', 'job', 'sheet', 'widgets', 'generator', 'play', 'printer', 'pages'];
const inSource = (layer) => `./static/js/${layer}`;
const zones = LAYERS.slice(0, -1).map((layer, index) => ({ target: inSource(layer), from: LAYERS.slice(index + 1).map(inSource) }));
// The generator and the play page share only what is below them both.
zones.push({ target: inSource('play'), from: inSource('generator') });

export default [
  { ignores: ['target', 'site', '.fuzz', 'tests/samples', 'static/bundles', '**/*.bundle.js'] },
  js.configs.recommended,
  stylistic.configs.customize({ semi: true, arrowParens: true, braceStyle: '1tbs', quoteProps: 'as-needed' }),
  {
    files: ['**/*.js'],
    rules: {
      // In the source, tsc finds names that are not defined. A test has those of the page and of its helpers.
      'no-undef': 'off',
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
  {
    files: ['static/js/**/*.js'],
    plugins: { 'import-x': importX },
    rules: {
      'import-x/first': 'error',
      'import-x/no-cycle': 'error',
      'import-x/no-unresolved': 'error',
      'import-x/no-restricted-paths': ['error', { zones }],
    },
  },
];
