import MarkdownIt, { type Token } from 'markdown-it';
import { printable } from './plain-text';

/**
 * Text from users' files, packs and guides reaches Markdown only through here. Code spans, code blocks, lists
 * and tables keep their form. Links, images, HTML and headings do not survive.
 */

function escape(text: string): string {
  return (
    text
      .replace(/[\\*[\]<>|~$]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&')
      // An escaped backtick can still pair with a later one in some renderers.
      .replaceAll('`', '&#96;')
      // Renderers link bare addresses even when they are escaped, but not across a word joiner.
      .replace(/(?<=:)(?=\/\/)|(?<=\bwww)(?=\.)|(?<=@)(?=\w)/gi, '\u2060')
  );
}

/** One line, in which backticks mark names. */
export function inline(text: string): string {
  return printable(text)
    .split(/(?<!`)(`[^`]+`)(?!`)/)
    .map((part, index) => (index % 2 === 1 ? part : escape(part)))
    .join('')
    .replace(/^(\s*)(#|[-+=](?=[-=\s]|$))/, '$1\\$2');
}

function fenceFor(text: string, shortest: number): string {
  return '`'.repeat([...text.matchAll(/`+/g)].reduce((longest, [run]) => Math.max(longest, run.length + 1), shortest));
}

/** A name or path, whatever it holds. */
export function code(text: string): string {
  const fence = fenceFor(text, 1);
  const padding = fence.length > 1 ? ' ' : '';
  return `${fence}${padding}${printable(text)}${padding}${fence}`;
}

export function codeBlock(language: string, lines: readonly string[]): string {
  const fence = fenceFor(lines.join('\n'), 3);
  return [fence + language, ...lines.map(printable), fence].join('\n');
}

export function link(title: string, address: string | undefined): string {
  if (address === undefined || !/^https?:\/\//.test(address)) return inline(title);
  const encoded = address.replace(/[^\w:/?#@!$&'*+,;=.~%-]/gu, (character) =>
    [...new TextEncoder().encode(character)].map((byte) => `%${byte.toString(16).padStart(2, '0')}`).join(''),
  );
  return `[${inline(title)}](${encoded})`;
}

export function indent(text: string, prefix: string): string {
  return text
    .split('\n')
    .map((line) => (prefix + line).trimEnd())
    .join('\n');
}

/** A task's box is part of the item's text, so further lines are not indented past it. */
export function listItem(marker: string, text: string): string {
  return marker + indent(text, ' '.repeat(marker.replace('[ ] ', '').length)).trimStart();
}

const parser = new MarkdownIt().disable(['reference', 'strikethrough', 'hr']);

/** Several lines of someone else's Markdown. */
export function blocks(text: string): string {
  // Sites built with Hugo write `[words]({{< relref "page" >}})`, which is no link to the parser.
  const markdown = text.replace(/\]\( *\{\{<[^<>]*>\}\} *\)/g, ']()');
  return rewriteSiblings(parser.parse(markdown, {}).values()).join('\n\n');
}

/** Takes tokens from the parser's flat list, up to the one that closes their parent. */
function rewriteSiblings(tokens: IterableIterator<Token>): string[] {
  const siblings: string[] = [];
  for (const token of tokens) {
    if (token.nesting === -1) break;
    siblings.push(rewrite(token, token.nesting === 1 ? rewriteSiblings(tokens) : []));
  }
  return siblings;
}

function rewrite(token: Token, children: readonly string[]): string {
  const { type, tag, info, markup, content } = token;
  if (type === 'inline') return (token.children ?? []).map(wordsOf).join('').split('\n').map(inline).join('\n');
  if (tag === 'code') return codeBlock(info.trim().replace(/\W.*/s, ''), content.trimEnd().split('\n'));
  if (tag === 'tr') return tableRow(children);
  if (tag === 'thead') return `${children.join('')}\n${children.join('').replace(/(?:\\.|[^|])+/g, ' --- ')}`;
  if (tag === 'blockquote') return indent(children.join('\n\n'), '> ');
  if (type === 'heading_open') return `**${children.join('')}**`;
  return tag === 'li' ? listItem(`${info}${markup} `, children.join('\n\n')) : children.join('\n');
}

/** A link is reduced to its words, and emphasis and line-break tags are dropped. */
function wordsOf({ tag, content }: Token): string {
  if (tag === 'code') return `\`${content}\``;
  return tag === 'br' ? '\n' : content.replace(/<br\s*\/?>|\n/g, ' ');
}

/** The cells are Markdown. A `|` would end its cell even inside a code span, and let the rest of the span out. */
export function tableRow(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replace(/\\.|\|/g, (found) => (found === '|' ? '\\|' : found))).join(' | ')} |`;
}

export function table(titles: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const alignments = titles.map((_, column) => (typeof rows[0]?.[column] === 'number' ? '--:' : '---'));
  return [titles, alignments, ...rows].map((cells) => tableRow(cells.map(String))).join('\n');
}
