import { lineStart } from '../../../engine/text/lines';
import type { Span } from '../../../engine/text/spans';
import { firstFrom, leadingColumn, skip } from './spans';

/** One arm of an `if`, `with`, `range` or `define`. */
export interface Branch {
  /** The offset of the action that opens the block, which all its arms share. */
  readonly block: number;
  readonly outer: Branch | undefined;
}

type Role = 'open' | 'else' | 'end' | 'comment' | 'assignment' | 'output';

/** A Go template action, as Helm uses them, or a `${VARIABLE}`. */
export interface TemplateAction extends Span {
  readonly role: Role;
  /** The branch in force after it. */
  readonly branch: Branch | undefined;
  /** It stands for whole lines, or for nothing, rather than for a part of a scalar. */
  blank: boolean;
  /** The column of the lines that it writes, where the template says. */
  column?: number;
}

export interface Template {
  /** The text with each action replaced by as many spaces or underscores, so that offsets carry over. */
  readonly masked: string;
  readonly actions: readonly TemplateAction[];
}

const OPENER = /\{\{|\$\{(?!\{)/g;
const VARIABLE = /\$\{[^{}\n]*\}/y;
const COMMENT_OPENER = /\{\{(?:-\s+)?\/\*/y;
const COMMENT_CLOSER = /\s*-?\}\}/y;
const STRING = /"(?:[^"\\\n]|\\.)*"|`[^`]*`|'(?:[^'\\\n]|\\.)*'/g;
const ACTION_PART = new RegExp(`[^"'\`{}]+|${STRING.source}`, 'y');
const KEYWORD = /^\{\{-?\s*(?:(if|with|range|define|block)\b|(else)\b|(end)\b|(\/\*)|(\$\w*\s*:?=))/;
const BLANKS = /[ \t]*/y;
const REST_OF_LINE = /[ \t]*(?:\r?\n|$)|[ \t]+#/y;
const INDENT = /\b(n?)indent\s+(\d+)/;

export function maskTemplate(text: string): Template {
  const actions = findActions(text);
  for (let first = 0; first < actions.length;) {
    let last = first;
    while (actions[last + 1]?.start === skip(BLANKS, text, actions[last]?.end ?? 0)) last++;
    chooseMasks(text, actions.slice(first, last + 1));
    first = last + 1;
  }
  let masked = '';
  let cursor = 0;
  for (const { start, end, blank } of actions) {
    masked += text.slice(cursor, start);
    masked += blank ? text.slice(start, end).replace(/[^\r\n]/g, ' ') : '_'.repeat(end - start);
    cursor = end;
  }
  return { masked: masked + text.slice(cursor), actions };
}

function findActions(text: string): TemplateAction[] {
  const actions: TemplateAction[] = [];
  const lastCommentEnd = text.includes('/*') ? text.lastIndexOf('*/') : -1;
  let branch: Branch | undefined;
  OPENER.lastIndex = 0;
  for (let match = OPENER.exec(text); match; match = OPENER.exec(text)) {
    const start = match.index;
    const end = match[0] === '{{' ? endOfAction(text, start, lastCommentEnd) : skip(VARIABLE, text, start);
    if (end === start || enclosesYaml(text, start, end)) continue;
    const role = roleOf(text.slice(start, end));
    if (role === 'open') branch = { block: start, outer: branch };
    else if (role === 'else') branch &&= { ...branch };
    else if (role === 'end') branch = branch?.outer;
    actions.push({ start, end, role, branch, blank: false });
    OPENER.lastIndex = end;
  }
  return actions;
}

/** Gives `start` back if the braces open no action. */
function endOfAction(text: string, start: number, lastCommentEnd: number): number {
  let cursor = skip(COMMENT_OPENER, text, start);
  if (cursor > start) {
    if (cursor > lastCommentEnd) return start;
    cursor = text.indexOf('*/', cursor) + 2;
    const end = skip(COMMENT_CLOSER, text, cursor);
    return end > cursor ? end : start;
  }
  cursor += 2;
  for (let next = skip(ACTION_PART, text, cursor); next > cursor; next = skip(ACTION_PART, text, cursor)) cursor = next;
  return text.startsWith('}}', cursor) ? cursor + 2 : start;
}

/** A stray `{{` and a `}}` some lines below it are not an action, and must not hide the manifest between them. */
function enclosesYaml(text: string, start: number, end: number): boolean {
  const source = text.slice(start, end);
  if (!source.includes('\n')) return false;
  if ([start, end].every((offset) => /(?:^|\s)#/.test(text.slice(lineStart(text, offset), offset)))) return true;
  // Outside its strings and comments, an action has a colon only in `:=`.
  return roleOf(source) !== 'comment' && /:(?!=)/.test(source.replace(STRING, ''));
}

function roleOf(source: string): Role {
  const roles = ['open', 'else', 'end', 'comment', 'assignment'] as const;
  const match = KEYWORD.exec(source);
  return roles.find((_, index) => match?.[index + 1] !== undefined) ?? 'output';
}

/** Decides how to mask a run of actions that only blanks separate. */
function chooseMasks(text: string, run: readonly TemplateAction[]): void {
  const [first, last] = [run[0], run.at(-1)];
  if (!first || !last) return;
  if (last.end < text.length && skip(REST_OF_LINE, text, last.end) === last.end) return;
  const column = leadingColumn(text, first.start);
  for (const action of run.toReversed()) {
    const source = text.slice(action.start, action.end);
    const [, newline, width] = INDENT.exec(source) ?? [];
    if (action.role === 'output') {
      if (column === undefined && !newline) return;
      const trimmed = source.startsWith('{{-');
      if (width !== undefined) action.column = Number(width) + (newline || trimmed ? 0 : (column ?? 0));
      // At the margin, an included template brings its own indentation.
      else if (!trimmed && column !== 0) action.column = column;
    }
    action.blank = true;
  }
}

export function branchAt({ actions }: Template, offset: number): Branch | undefined {
  return actions[firstFrom(actions, offset) - 1]?.branch;
}

/** The branches around an offset, innermost first. */
export function branchesAt(template: Template, offset: number): Branch[] {
  const branches: Branch[] = [];
  for (let branch = branchAt(template, offset); branch; branch = branch.outer) branches.push(branch);
  return branches;
}

/** Whether two places are in different arms of one block, so that no rendering holds both. */
export function areAlternatives(template: Template, a: number, b: number): boolean {
  const arms = new Map(branchesAt(template, a).map((branch) => [branch.block, branch]));
  return branchesAt(template, b).some((branch) => (arms.get(branch.block) ?? branch) !== branch);
}
