import type { Locator } from '../engine/model/rule';

export interface Passage {
  /** The guide's own Markdown. */
  readonly text: string;
  /** The heading that it stands under. */
  readonly heading?: string;
}

interface Line {
  readonly text: string;
  /** 1 to 6 for a heading, otherwise 0. */
  readonly level: number;
  readonly fenced: boolean;
}

/** A longer passage is cut after the paragraph that crosses this length. */
const LONG_PASSAGE = 900;

function normalised(text: string): string {
  return text.replaceAll('`', '').replace(/\s+/g, ' ').trim().toLowerCase();
}

function linesOf(guide: string): Line[] {
  let fenced = false;
  return guide
    .replace(/^---\r?\n[^]*?\n---\r?\n/, '')
    .split(/\r?\n/)
    .map((text) => {
      const isFence = /^\s*```/.test(text);
      if (isFence) fenced = !fenced;
      return { text, level: fenced ? 0 : (/^(#{1,6})\s/.exec(text)?.[1]?.length ?? 0), fenced: fenced || isFence };
    });
}

function titleOf(line: Line): string {
  return line.text.slice(line.level).trim();
}

/** Each section that the fragments lead to, exact titles first. A section starts with its heading. */
function* sections(lines: readonly Line[], fragments: readonly string[]): Generator<readonly Line[]> {
  const [fragment, ...deeper] = fragments.map(normalised);
  if (fragment === undefined) {
    yield lines;
    return;
  }
  const exactness = (line: Line): number => Number(normalised(titleOf(line)) === fragment);
  const headings = lines.filter((line) => line.level > 0 && normalised(titleOf(line)).includes(fragment));
  for (const heading of headings.toSorted((a, b) => exactness(b) - exactness(a))) {
    const start = lines.indexOf(heading);
    const end = lines.findIndex((line, index) => index > start && line.level > 0 && line.level <= heading.level);
    const section = lines.slice(start, end === -1 ? undefined : end);
    if (deeper.length === 0) yield section;
    else yield* sections(section.slice(1), deeper);
  }
}

/** Paragraphs, list items, table rows and code blocks. In a text without headings, each line. */
function paragraphs(lines: readonly Line[], lineByLine: boolean): string[] {
  const result: string[][] = [];
  let open = false;
  for (const { text, level, fenced } of lines) {
    const blank = !fenced && text.trim() === '';
    const starts = !fenced && (lineByLine || level > 0 || /^\s*(?:[-*+] |\d+\. |\|)/.test(text));
    if (!blank && (!open || starts)) result.push([text]);
    else if (!blank) result.at(-1)?.push(text);
    open = !blank && level === 0;
  }
  return result.map((paragraph) => paragraph.join('\n'));
}

function tableRow(section: readonly Line[], firstCell: string): string | undefined {
  const isRow = (line: Line | undefined): boolean => line?.text.trimStart().startsWith('|') ?? false;
  const index = section.findIndex(
    (line) => isRow(line) && normalised(line.text.split('|')[1] ?? '') === normalised(firstCell),
  );
  if (index === -1) return undefined;
  let top = index;
  while (isRow(section[top - 1])) top--;
  return [...new Set([top, top + 1, index])].map((row) => section[row]?.text ?? '').join('\n');
}

function opening(section: readonly Line[]): string {
  const [heading, ...body] = section;
  const firstSubheading = body.findIndex(
    (line, index) => line.level > 0 && body.slice(0, index).some(({ text }) => text.trim()),
  );
  const kept = heading ? [heading.text] : [];
  let length = 0;
  for (const line of firstSubheading === -1 ? body : body.slice(0, firstSubheading)) {
    if (length > LONG_PASSAGE && !line.fenced && line.text.trim() === '') return `${kept.join('\n')}\n\n…`;
    kept.push(line.text);
    length += line.text.length;
  }
  return kept.join('\n').trim();
}

export function locate(guide: string, { heading = [], row, keywords }: Locator): Passage | undefined {
  const lines = linesOf(guide);
  const lineByLine = lines.every(({ level }) => level === 0);
  for (const section of sections(lines, heading)) {
    let text: string | undefined;
    if (row !== undefined) text = tableRow(section, row);
    else if (keywords) {
      const holdsAll = (paragraph: string): boolean =>
        keywords.every((word) => normalised(paragraph).includes(normalised(word)));
      text = paragraphs(section, lineByLine).find(holdsAll);
    } else if (heading.length > 0) text = opening(section);
    if (text) return { text, heading: heading.length > 0 && section[0] ? titleOf(section[0]) : undefined };
  }
  return undefined;
}
