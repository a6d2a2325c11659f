import { groupBy } from '../../../engine/model/group-by';
import type { Project, Query } from '../../../engine/queries/project';
import { blocksOfType, literalOf, textOf, type Block, type Document, type Expression } from '../syntax/tree';
import { documentHolding, moduleFiles } from './files';

/** Where a module's variables and locals are declared, and what the files give them. */

export interface PlacedExpression {
  readonly document: Document;
  readonly value: Expression;
}

type Keyword = 'variable' | 'locals';

const namesInFile: Query<readonly string[], [path: string, keyword: Keyword]> = {
  keep: 'facts',
  compute(project, [path, keyword]) {
    const document = documentHolding(project, path, keyword);
    return (document ? blocksOfType(document, keyword) : []).flatMap(({ labels, attributes }) =>
      keyword === 'locals' ? [...attributes.keys()] : (labels[0]?.text ?? []),
    );
  },
};

/** Without this index, each name that is looked up would search every file of its module. */
const filesByName: Query<ReadonlyMap<string, { path: string }[]>, [directory: string, keyword: Keyword]> = {
  keep: 'facts',
  compute(project, [directory, keyword]) {
    const namesIn = (path: string): { name: string; path: string }[] =>
      project.get(namesInFile, [path, keyword]).map((name) => ({ name, path }));
    return groupBy(moduleFiles(project, directory).flatMap(namesIn), ({ name }) => name);
  },
};

function blocksDeclaring(project: Project, directory: string, keyword: Keyword, name: string): [Document, Block][] {
  return (project.get(filesByName, [directory, keyword]).get(name) ?? []).flatMap(({ path }) => {
    const document = documentHolding(project, path);
    return document?.blocksLabelled(keyword, name).map((block): [Document, Block] => [document, block]) ?? [];
  });
}

/** The argument of that name in the last of the blocks that has one, as override files are merged. */
function lastArgument(blocks: readonly [Document, Block][], name: string): PlacedExpression | undefined {
  const [document, block] = blocks.findLast(([, { attributes }]) => attributes.has(name)) ?? [];
  const value = block?.attributes.get(name)?.value;
  return document && value && { document, value };
}

export function localNamed(project: Project, directory: string, name: string): PlacedExpression | undefined {
  return lastArgument(blocksDeclaring(project, directory, 'locals', name), name);
}

interface Variable {
  readonly fallback?: PlacedExpression;
  readonly type?: PlacedExpression;
  /** It says `nullable = false`. */
  readonly neverNull: boolean;
}

/** Undefined if it is missing or half typed. */
export function variableNamed(project: Project, directory: string, name: string): Variable | undefined {
  const blocks = blocksDeclaring(project, directory, 'variable', name);
  if (blocks.length === 0 || blocks.some(([, { broken }]) => broken)) return undefined;
  const neverNull = literalOf(lastArgument(blocks, 'nullable')?.value) === false;
  return { fallback: lastArgument(blocks, 'default'), type: lastArgument(blocks, 'type'), neverNull };
}

/** What a variable's declaration guarantees, whoever gives it a value. `typed` means that its type has no `any`. */
export const guaranteesOf: Query<{ neverNull: boolean; typed: boolean }, [directory: string, name: string]> = {
  keep: 'facts',
  compute(project, [directory, name]) {
    const { type, neverNull = false } = variableNamed(project, directory, name) ?? {};
    // A bare `list` or `map` means one of `any`.
    const typed = type !== undefined && !/\bany\b|\b(list|map)\b(?!\s*[(=])/.test(textOf(type.document, type.value));
    return { neverNull, typed };
  },
};
