import { isDeepStrictEqual } from 'node:util';
import { getExpressionAst, parse } from '@cdktf/hcl2json';
import { DEFAULT_LIMITS } from '../../../server/src/engine/model/limits';
import { parseDocument } from '../../../server/src/languages/terraform/syntax/document';
import {
  childrenOf,
  textOf,
  type Body,
  type Document,
  type Expression,
} from '../../../server/src/languages/terraform/syntax/tree';

/** Compares Breakwater's parser with HashiCorp's. */

interface Node {
  type: string;
  children: Node[];
  /** Absent for parentheses, of which hcl2json tells nothing. */
  meta?: {
    value: string;
    name?: string;
    keyVar?: string;
    valVar?: string;
    items?: Record<string, string>;
    traversal?: { segment: string }[];
  };
}

const ACCESS = ['scopeTraversal', 'relativeTraversal', 'index', 'splat'];
const OPERATION = ['binaryOp', 'unaryOp'];
const TYPES: Record<string, string[]> = {
  literal: ['literalValue', 'template', 'unaryOp'],
  variable: ['scopeTraversal'],
  access: ACCESS,
  operation: OPERATION,
  call: ['function'],
  'expanding-call': ['function'],
  'grouping-for': ['for'],
};

export const read = (text: string) => parseDocument('/main.tf', text, DEFAULT_LIMITS);

/** Undefined if HashiCorp's parser accepts the text. */
export const objection = (text: string) =>
  parse('main.tf', text).then(
    () => undefined,
    (error: Error) => error.message,
  );

const operands = (node: Node): Node[] => (OPERATION.includes(node.type) ? node.children.flatMap(operands) : [node]);

/** What both trees tell of one node, ours first. */
function facts(document: Document, ours: Expression, theirs: Node): [unknown, unknown] {
  const code = (node: Expression) => textOf(document, node);
  const parts = (own: readonly Expression[], other: Node[]): [unknown, unknown] => [
    own.map((node) => (node.inner && code(node).startsWith('(') ? undefined : code(node))),
    other.map(({ meta }) => meta?.value),
  ];
  const { meta, children } = theirs;
  switch (ours.kind) {
    case 'literal':
      return [0, 0];
    case 'variable':
      return [[ours.name], meta?.traversal?.map(({ segment }) => segment)];
    case 'access':
      if (theirs.type !== 'scopeTraversal') return [code(ours), meta?.value];
      return [
        [code(ours.of), ...ours.steps.map(({ text, index }) => (index ? code(index) : text))],
        meta?.traversal?.map(({ segment }) => segment),
      ];
    case 'operation':
      return parts(ours.operands, operands(theirs));
    case 'object':
      return [
        Object.values(meta?.items ?? {}).filter((value) => !ours.members.some((it) => code(it.value) === value)),
        [],
      ];
    case 'template':
      return code(ours).includes('%{')
        ? [0, 0]
        : parts(
            ours.parts.filter((it) => it.inner || it.kind !== 'literal'),
            children.filter((it) => it.type !== 'literalValue'),
          );
    default: {
      const [own, other] = parts(childrenOf(ours), children);
      const names = 'over' in ours ? [ours.keyName ?? '', ours.name] : ['name' in ours ? ours.name : undefined];
      return [
        [names, own],
        ['over' in ours ? [meta?.keyVar, meta?.valVar] : [meta?.name], other],
      ];
    }
  }
}

/** Each node's text, parsed alone by `getExpressionAst`, must give a node of that kind with the same children. */
async function compareNode(document: Document, node: Expression, seen: Set<string>): Promise<string[]> {
  const code = textOf(document, node);
  if (seen.has(code)) return [];
  seen.add(code);
  const found: string[] = [];
  if (!node.inner) {
    const theirs = (await getExpressionAst('main.tf', `${code}\n`)) as unknown as Node;
    const [own, other] = (TYPES[node.kind] ?? [node.kind]).includes(theirs.type)
      ? facts(document, node, theirs)
      : [node.kind, theirs.type];
    if (!isDeepStrictEqual(own, other)) found.push(`${code}: ${JSON.stringify(own)}, not ${JSON.stringify(other)}`);
  }
  for (const child of childrenOf(node)) found.push(...(await compareNode(document, child, seen)));
  return found;
}

/** Whether the JSON from `parse` has the same literals, lists and object keys. Of other values it gives only code. */
function hasValue(node: Expression, json: unknown): boolean {
  if (node.inner) return true;
  // Its strings are templates again, so it may leave `$${` as it is.
  if (node.kind === 'literal') return node.value === json || node.value === String(json).replace(/([$%])\1\{/g, '$1{');
  if (node.kind === 'tuple') {
    return (
      Array.isArray(json) &&
      json.length === node.items.length &&
      node.items.every((item, at) => hasValue(item, json[at]))
    );
  }
  if (node.kind !== 'object' || node.members.some(({ name }) => name === undefined)) return true;
  const members = new Map(node.members.map(({ name, value }) => [name!, value]));
  const object = json as Record<string, unknown>;
  return (
    Object.keys(object).length === members.size && [...members].every(([name, value]) => hasValue(value, object[name]))
  );
}

async function compareBody(
  document: Document,
  body: Body,
  json: Record<string, unknown>,
  seen: Set<string>,
): Promise<string[]> {
  const names = [...new Set([...body.attributes.keys(), ...body.blocks.map(({ type }) => type)])].sort();
  if (!isDeepStrictEqual(names, Object.keys(json).sort())) return [`${names}, not ${Object.keys(json)}`];
  const found: string[] = [];
  for (const { name, value } of body.attributes.values()) {
    if (!hasValue(value, json[name])) found.push(`${textOf(document, value)}: not ${JSON.stringify(json[name])}`);
    found.push(...(await compareNode(document, value, seen)));
  }
  for (const block of body.blocks.filter(({ type }) => !body.attributes.has(type))) {
    const path = [block.type, ...block.labels.map(({ text }) => text)];
    const bodies = path.reduce<unknown>((inner, key) => (inner as Record<string, unknown> | undefined)?.[key], json);
    const next = (bodies as Record<string, unknown>[] | undefined)?.shift();
    found.push(...(next ? await compareBody(document, block, next, seen) : [`no block ${path}`]));
  }
  return found;
}

/** Where the two parsers disagree on a file. Code that is in `seen` was compared before. */
export async function disagreements(text: string, seen = new Set<string>()): Promise<string[]> {
  const document = read(text);
  const [ours, theirs] = [document.problems[0]?.reason, await objection(text)];
  if (ours ?? theirs) return ours && theirs ? [] : [`only one parser objects: ${ours ?? theirs}`];
  return compareBody(document, document, await parse('main.tf', text), seen);
}
