// Bundles each script in static/js/pages/ into static/bundles/, which is committed so that Cargo needs no Node.js.
//   npm run bundle    writes the bundles
//   npm run bundle -- --check    fails if any of them is not what the source gives

import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import process from 'node:process';

import { buildSync } from 'esbuild';

const BUNDLES = 'static/bundles';
/** The oldest browsers that docs/playing.md names. */
const BROWSERS = ['chrome88', 'firefox89', 'safari15'];
const BANNER = '// Generated from static/js/ by `npm run bundle`. Do not edit.';

/** A classic script runs from `file://` too, where a module does not. */
function bundle(entryPoints, more) {
  const options = { entryPoints, bundle: true, format: 'iife', target: BROWSERS, minify: true, metafile: true, write: false, ...more };
  const { outputFiles, metafile } = buildSync(options);
  return outputFiles.map(({ path, text }) => [path, [BANNER, ...licences(metafile.outputs[relative('.', path).replaceAll('\\', '/')]), text].join('\n')]);
}

/** The licence of each library in a bundle, as a comment. */
function licences({ inputs }) {
  const used = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput);
  const libraries = new Set(used.flatMap((path) => path.match(/^node_modules\/([^/]+)/)?.[1] || []));
  return [...libraries].map((name) => `/* ${name}: ${readFileSync(`node_modules/${name}/LICENSE`, 'utf8').trim()} */`);
}

const wanted = new Map([
  ...bundle(['static/js/pages/*.js'], { outdir: BUNDLES }),
  ...bundle(['tests/it/support/modules.js'], { outfile: 'tests/it/support/modules.bundle.js' }),
]);
mkdirSync(BUNDLES, { recursive: true });
const leftOver = readdirSync(BUNDLES).map((name) => resolve(BUNDLES, name)).filter((path) => !wanted.has(path));
const stale = [...wanted.keys()].filter((path) => !existsSync(path) || readFileSync(path, 'utf8') !== wanted.get(path));

if (!process.argv.includes('--check')) {
  for (const path of stale) writeFileSync(path, wanted.get(path));
  for (const path of leftOver) rmSync(path);
} else if (stale.length || leftOver.length) {
  process.stderr.write(`Run \`npm run bundle\`, since these are stale:\n${[...stale, ...leftOver].join('\n')}\n`);
  process.exitCode = 1;
}
