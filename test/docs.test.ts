import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from '../scripts/build/packs';
import { generate, GENERATED_FOLDERS } from '../scripts/docs/generate';
import { configSchema, packSchema } from '../scripts/docs/schemas';
import { readFolder } from './support/folders';
import { check, fix, sourceCatalog } from './support/memory';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const under = (folder: string) =>
  Object.entries(readFolder(join(ROOT, folder))).map(([name, text]) => [`${folder}/${name}`, text] as const);
const blocks = (page: string, language: string) =>
  [...read(page).matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'))].map(([, text]) => text!);
const validator = (schema: string) => new Ajv({ strict: false, validateFormats: false }).compile(JSON.parse(schema));

test('the generated pages and schemas are current (npm run docs)', async () => {
  const [committed, fresh] = [
    Object.fromEntries([...GENERATED_FOLDERS.flatMap(under), ['docs/kinds.md', read('docs/kinds.md')]]),
    await generate(),
  ];
  expect(Object.keys({ ...committed, ...fresh }).filter((name) => committed[name] !== fresh[name])).toEqual([]);
});

test('every link between pages leads somewhere', () => {
  const pages = [['README.md', read('README.md')] as const, ...under('docs').filter(([name]) => name.endsWith('.md'))];
  const broken = pages.flatMap(([name, text]) =>
    [...text.replace(/```[^]*?```|`[^`\n]*`/g, '').matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
      .filter(([, target]) => !existsSync(join(ROOT, dirname(name), target!)))
      .map(([, target]) => `${name}: ${target}`),
  );
  expect(broken).toEqual([]);
});

test('the JSON Schema of breakwater.yaml takes the documented example, and no misspelling', () => {
  const validate = validator(configSchema());
  expect(validate(parse(blocks('docs/configuration.md', 'yaml')[0]!))).toBe(true);
  expect(validate({ exclud: [] })).toBe(false);
});

test('the documented pack fits its JSON Schema, and works', async () => {
  const [pack] = blocks('docs/packs.md', 'yaml');
  const validate = validator(packSchema());
  expect(validate(parse(pack!)) || validate.errors).toBe(true);
  expect(validate(parse(pack!.replace('path:', 'paht:')))).toBe(false);

  const files = {
    'breakwater.yaml': 'packs: [pack]',
    'pack/pack.yaml': pack!,
    'hull.yaml': 'apiVersion: boats.example/v1\nkind: Hull\nmetadata:\n  name: a\nspec:\n  keel: deep\n  mast: tall\n',
  };
  expect((await check(files)).findings.map(({ id }) => id)).toEqual(['boats-2/hull-keel', 'boats-2/hull-mast']);
  expect((await fix(files, { upgrades: ['boats-2'] })).changed['hull.yaml']).toContain(
    'spec:\n  fin: deep\n  mast: tall\n',
  );
});

test('every built-in rule that is plain data fits the pack schema', () => {
  const validate = validator(packSchema());
  for (const { id, dependency } of sourceCatalog().upgrades) {
    const folder = `rules/${id.replace(`${dependency.id}-`, `${dependency.id}/`)}`;
    const files = under(folder).filter(([name]) => name.endsWith('.yaml'));
    const rules = files
      .flatMap(([, text]) => parse(text, { merge: true, maxAliasCount: -1 }).rules ?? [])
      .filter(({ kind }) => !kind?.endsWith('.ts'));
    expect(validate({ ...parse(read(`${folder}/pack.yaml`), { merge: true }), rules }) || validate.errors, id).toBe(
      true,
    );
  }
});
