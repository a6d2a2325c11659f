import { dirname } from 'node:path';
import type { Ecosystem } from '../../../server/src/engine/check/ecosystem';
import { DEFAULT_LIMITS } from '../../../server/src/engine/model/limits';
import { parseDocument } from '../../../server/src/languages/terraform/syntax/document';
import { check, sourceHost, type Files } from '../../support/memory';
import { inFolders, validate, type Provider } from './tool';

interface Place {
  file: string;
  line: number;
}

export interface TopLevel extends Place {
  lastLine: number;
  text: string;
  /** How other blocks refer to it. */
  address: string;
}

export function blocksOf(files: Files): TopLevel[] {
  return Object.entries(files).flatMap(([file, text]) => {
    if (!/\.tf(\.json)?$/.test(file)) return [];
    const lineOf = (offset: number) => text.slice(0, offset).split('\n').length;
    return parseDocument(file, text, DEFAULT_LIMITS).blocks.map(({ type, labels, key, start, end }) => ({
      file,
      line: lineOf(file.endsWith('.json') ? (labels.at(-1) ?? key).start : start),
      lastLine: lineOf(end),
      text: text.slice(start, end),
      address: [
        { resource: [], variable: ['var'], locals: ['local', ''] }[type] ?? [type],
        labels.map(({ text }) => text),
      ]
        .flat()
        .join('.'),
    }));
  });
}

/**
 * One error hides those of every block that depends on it. So this is a module of one block and what it reads, in
 * which each resource that it reads and that has an error of its own is replaced by a value that cannot be known.
 */
function isolate(block: TopLevel, all: TopLevel[], faulty: Set<TopLevel | undefined>): Files {
  const neighbours = all.filter(({ file }) => dirname(file) === dirname(block.file));
  const kept = new Set([block]);
  const texts: string[] = [];
  for (const current of kept) {
    let { text } = current;
    for (const other of neighbours.toSorted((a, b) => b.address.length - a.address.length)) {
      if (other === current || other.address === 'var.unknown' || !text.includes(other.address)) continue;
      if (!faulty.has(other)) kept.add(other);
      else text = text.replaceAll(other.address, 'var.unknown');
    }
    texts.push(text);
  }
  return { 'main.tf': `${texts.join('\n')}\nvariable "unknown" {}\n` };
}

/** Terraform does not always point at the key, so errors and findings are matched by top-level block. */
export function blockAt(blocks: TopLevel[], { file, line }: Place): TopLevel | undefined {
  return blocks.find((block) => block.file === file && block.line <= line && line <= block.lastLine);
}

/** Adds to `rejected` each flagged block that Terraform rejects once no other error hides it. */
export async function confirmAlone(
  blocks: TopLevel[],
  flagged: Set<TopLevel | undefined>,
  rejected: Set<TopLevel | undefined>,
  provider: Provider,
): Promise<void> {
  const hidden = [...flagged].filter((block) => !rejected.has(block)) as TopLevel[];
  if (hidden.length > 0) {
    const alone = Object.fromEntries(hidden.map((block, index) => [`b${index}`, isolate(block, blocks, flagged)]));
    for (const { file, line } of await validate(alone, provider)) {
      const block = hidden[Number(/^b(\d+)/.exec(file)?.[1])];
      if (block && line <= block.lastLine - block.line + 1) rejected.add(block);
    }
  }
}

/** Checks modules as if they were on one release, whatever their pins say. */
export function checkOn(files: Files, version: string) {
  const host = sourceHost();
  const ecosystems = Object.entries(host.ecosystems).map(([name, real]) => {
    const detect: Ecosystem['detect'] = (_, root) => ({ root, version, minimum: version });
    return [name, { ...real, detect }] as const;
  });
  return check(files, { host: { ...host, ecosystems: Object.fromEntries(ecosystems) } });
}

/** Sets what `terraform validate` rejects on a provider version against what Breakwater says breaks on it. */
export async function compare(modules: Record<string, Files>, version: string) {
  const provider = { name: 'google', version };
  const files = inFolders(modules);
  const blocks = blocksOf(files);
  const holder = (place: Place) => blockAt(blocks, place);

  const errors = await validate(modules, provider);
  const { findings } = await checkOn(files, version);
  const breaks = findings
    .filter(({ past, impact }) => past && impact === 'breaks')
    .map(({ file, line, id, subject }) => ({ file, line, id, subject }));
  const flagged = new Set(breaks.map(holder));
  const rejected = new Set(errors.map(holder));

  await confirmAlone(blocks, flagged, rejected, provider);
  return {
    missed: errors.filter((error) => !flagged.has(holder(error))),
    unconfirmed: breaks.filter((finding) => !rejected.has(holder(finding))),
    confirmed: breaks.filter((finding) => rejected.has(holder(finding))),
  };
}
