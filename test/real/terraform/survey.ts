import { dirname } from 'node:path';
import { readFolder } from '../../support/folders';
import { fix, type Files } from '../../support/memory';
import { blockAt, blocksOf, checkOn, confirmAlone, type TopLevel } from './compare';
import { standalone } from './standalone';
import { inFolders, terraform, unformatted, validate, type Diagnostic } from './tool';

/**
 * Sets Breakwater against `terraform validate` on any repository, and prints where they differ:
 *
 *     npx tsx test/real/terraform/survey.ts FOLDER google-5 4.84.0 5.0.0 [--review]
 */

const [folder, upgrade, old, release, flag] = process.argv.slice(2);
/** Terraform's time grows faster than the number of modules. */
const BATCH = 120;

async function errorsOf(files: Files, version: string): Promise<Diagnostic[]> {
  const modules = new Map<string, Files>();
  for (const [file, text] of Object.entries(files)) {
    modules.set(dirname(file), { ...modules.get(dirname(file)), [file.slice(file.lastIndexOf('/') + 1)]: text });
  }
  const all = [...modules].filter(([, texts]) => Object.values(texts).some((text) => text.includes('"google_')));
  const errors: Diagnostic[] = [];
  for (let first = 0; first < all.length; first += BATCH) {
    const batch = all.slice(first, first + BATCH);
    const numbered = Object.fromEntries(batch.map(([, texts], index) => [`m${index}`, texts]));
    for (const error of await validate(numbered, { name: 'google', version })) {
      const [, index, name] = /^m(\d+)\/(.*)$/.exec(error.file) ?? [];
      if (name === undefined) throw new Error(error.text);
      errors.push({ ...error, file: `${batch[Number(index)]![0]}/${name}`.replace(/^\.\//, '') });
    }
  }
  return errors;
}

/** Without the directories that Terraform cannot load at all, such as those with a syntax error. */
async function loadable(files: Files): Promise<Files> {
  const directories = [...new Set(Object.keys(files).map((file) => dirname(file)))];
  const calls = directories.map((directory, index) => `module "m${index}" { source = "./in/${directory}" }\n`);
  const tree = { ...inFolders({ in: standalone(files, () => false) }), 'main.tf': calls.join('') };
  // The calls pass no variables, so errors in the root are expected.
  const errors = await terraform(tree, [['get', '-no-color']]).then(() => '', String);
  const broken = new Set([...errors.matchAll(/ on in\/(\S+) line /g)].map(([, file]) => dirname(file!)));
  if (broken.size === 0) return files;
  return loadable(Object.fromEntries(Object.entries(files).filter(([file]) => !broken.has(dirname(file)))));
}

const identity = (block: TopLevel | undefined) => (block ? `${dirname(block.file)} ${block.address}` : '');

/** What the old provider rejects already, such as a beta resource, says nothing about the upgrade. */
async function invalidBlocks(files: Files): Promise<Set<string>> {
  const blocks = blocksOf(files);
  const invalid = new Set<string>();
  for (let pending = files; Object.keys(pending).length > 0;) {
    const errors = await errorsOf(
      standalone(pending, (block) => invalid.has(identity(block))),
      old!,
    );
    const fresh = errors.filter((error) => !invalid.has(identity(blockAt(blocks, error))));
    if (fresh.length === 0 && errors.length > 0) throw new Error(JSON.stringify(errors[0]));
    for (const error of fresh) invalid.add(identity(blockAt(blocks, error)));
    const again = new Set(errors.map(({ file }) => dirname(file)));
    pending = Object.fromEntries(Object.entries(files).filter(([file]) => again.has(dirname(file))));
  }
  return invalid;
}

async function judge(files: Files, invalid: Set<string>) {
  const reduced = standalone(files, (block) => invalid.has(identity(block)));
  const blocks = blocksOf(reduced);
  const errors = await errorsOf(reduced, release!);
  const { findings, skipped } = await checkOn(files, release!);
  const breaks = findings
    .filter(({ past, impact, rule }) => past && impact === 'breaks' && rule.upgrade.id === upgrade)
    .map(({ file, line, id }) => ({ file, line, id }));
  const judged = breaks.filter((finding) => blockAt(blocks, finding));
  const flagged = new Set(judged.map((finding) => blockAt(blocks, finding)));
  const rejected = new Set(errors.map((error) => blockAt(blocks, error)));
  await confirmAlone(blocks, flagged, rejected, { name: 'google', version: release! });
  return {
    resources: blocks.filter(({ address }) => /^(data\.)?google_/.test(address)).length,
    skipped: skipped.map(({ file, reason }) => `${file}: ${reason}`),
    breaks: breaks.length,
    confirmed: judged.filter((finding) => rejected.has(blockAt(blocks, finding))).length,
    notJudged: breaks.filter((finding) => !judged.includes(finding)),
    unconfirmed: judged.filter((finding) => !rejected.has(blockAt(blocks, finding))),
    missed: errors.filter((error) => !flagged.has(blockAt(blocks, error))),
  };
}

async function main(): Promise<void> {
  if (!folder || !upgrade || !old || !release) throw new Error('Usage: survey.ts FOLDER UPGRADE OLD NEW');
  const found = Object.entries(readFolder(folder)).filter(([name]) => name.endsWith('.tf'));
  const files = await loadable(Object.fromEntries(found));
  const invalid = await invalidBlocks(files);
  const before = await judge(files, invalid);
  const result = await fix(files, { upgrades: [upgrade], bump: true, review: flag === '--review' });
  const touched = new Set(Object.keys(result.changed).map((file) => dirname(file)));
  const originals = Object.fromEntries(Object.keys(result.changed).map((file) => [file, files[file]!]));
  const untidy = await unformatted(originals);
  const after = await judge(
    Object.fromEntries(Object.entries(result.files).filter(([file]) => touched.has(dirname(file)))),
    invalid,
  );
  const report = {
    files: Object.keys(files).length,
    unloadable: found.length - Object.keys(files).length,
    invalidBefore: invalid.size,
    before,
    changedFiles: Object.keys(result.changed).length,
    held: result.held.map(({ reason }) => reason),
    lostFormat: (await unformatted(result.changed)).filter((file) => !untidy.includes(file)),
    inChangedModules: after,
  };
  process.stdout.write(`${JSON.stringify(report, undefined, 2)}\n`);
}

void main();
