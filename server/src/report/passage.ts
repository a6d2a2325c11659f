import MarkdownIt from 'markdown-it';
import type { Locator } from '../engine/model/rule';

export interface Passage {
  /** The guide's own Markdown. */
  readonly text: string;
  /** The heading that it stands under. */
  readonly heading?: string;
}

/** A heading, a table row, a code block or a paragraph. A list item's first paragraph includes its marker. */
interface Block {
  readonly text: string;
  /** The same, after the blank lines that set it apart from the block before. */
  readonly spacedText: string;
  /** 1 to 6 for a heading, and more for anything else. */
  readonly level: number;
  /** A heading's words, or a row's first cell. */
  readonly title: string;
  /** For a row, the two lines that start its table. */
  readonly header?: string;
}

const NO_HEADING = 7;
/** A longer passage is cut after the paragraph that crosses this length. */
const LONG_PASSAGE = 900;
const BLOCK_TYPES = new Set(['heading_open', 'tr_open', 'fence', 'code_block', 'paragraph_open']);
const FRONT_MATTER = /^---\r?\n[^]*?\n---\r?\n/;

const parser = new MarkdownIt().disable('inline');

function normalised(text: string): string {
  return text.replaceAll('`', '').replace(/\s+/g, ' ').trim().toLowerCase();
}

function blocksOf(markdown: string): Block[] {
  const lines = markdown.split(/\r\n?|\n/);
  let header = '';
  let previousEnd = 0;
  return parser.parse(markdown, {}).flatMap(({ type, tag, map }, index, tokens) => {
    const [start, end] = map ?? [0, 0];
    if (type === 'table_open') header = lines.slice(start, start + 2).join('\n');
    if (!BLOCK_TYPES.has(type)) return [];
    const spacedText = lines.slice(previousEnd, end).join('\n');
    previousEnd = end;
    const isRow = type === 'tr_open';
    return {
      text: lines.slice(start, end).join('\n'),
      spacedText,
      level: type === 'heading_open' ? Number(tag.slice(1)) : NO_HEADING,
      title: tokens[index + (isRow ? 2 : 1)]?.content ?? '',
      header: isRow ? header : undefined,
    };
  });
}

/** Each section that the fragments lead to, exact titles first. A section starts with its heading. */
function sections(blocks: readonly Block[], [fragment, ...deeper]: readonly string[]): (readonly Block[])[] {
  if (fragment === undefined) return [blocks];
  const exactness = ({ title }: Block): number => Number(normalised(title) === fragment);
  return blocks
    .filter(({ level, title }) => level < NO_HEADING && normalised(title).includes(fragment))
    .sort((a, b) => exactness(b) - exactness(a))
    .flatMap((heading) => {
      const body = blocks.slice(blocks.indexOf(heading) + 1);
      const end = body.findIndex(({ level }) => level <= heading.level);
      if (end !== -1) body.length = end;
      return deeper.length === 0 ? [[heading, ...body]] : sections(body, deeper);
    });
}

/** A section up to its first subsection, or with that one if nothing comes before it. */
function opening([heading, ...body]: readonly Block[]): string {
  let text = '';
  let length = 0;
  for (const { level, spacedText } of body) {
    if (text && level < NO_HEADING) break;
    if (length > LONG_PASSAGE && /^\s*\n/.test(spacedText)) return `${heading?.text}${text}\n\n…`;
    text += `\n${spacedText}`;
    length += spacedText.replaceAll('\n', '').length;
  }
  return `${heading?.text}${text}`.trim();
}

export function locate(guide: string, { heading = [], row, keywords }: Locator): Passage | undefined {
  const blocks = blocksOf(guide.replace(FRONT_MATTER, ''));
  const isPlainText = blocks.every(({ level }) => level === NO_HEADING);
  for (const section of sections(blocks, heading.map(normalised))) {
    let text: string | undefined;
    if (row !== undefined) {
      const found = section.find(({ header, title }) => header && normalised(title) === normalised(row));
      text = found && `${found.header}\n${found.text}`;
    } else if (keywords) {
      text = section
        .flatMap((block) => (isPlainText ? block.text.split('\n') : block.text))
        .find((part) => keywords.every((word) => normalised(part).includes(normalised(word))));
    } else if (heading.length > 0) text = opening(section);
    if (text) return { text, heading: heading.length > 0 ? section[0]?.title : undefined };
  }
  return undefined;
}
