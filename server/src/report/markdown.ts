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

/** Several lines of someone else's Markdown. */
export function blocks(text: string): string {
  const output: string[] = [];
  let fenced: { language: string; lines: string[] } | undefined;
  for (const line of text.split(/\r?\n/)) {
    const fence = /^\s*```+\s*(\w*)[^`]*$/.exec(line);
    if (fenced && fence) {
      output.push(codeBlock(fenced.language, fenced.lines));
      fenced = undefined;
    } else if (fenced) fenced.lines.push(line);
    else if (fence) fenced = { language: fence[1] ?? '', lines: [] };
    else output.push(proseLine(line));
  }
  if (fenced) output.push(codeBlock(fenced.language, fenced.lines));
  return output.join('\n');
}

function proseLine(line: string): string {
  if (/^\s*\|.*\|\s*$/.test(line)) {
    const cells = line.trim().slice(1, -1).split('|');
    return `| ${cells.map((cell) => (/^\s*:?-+:?\s*$/.test(cell) ? '---' : words(cell.trim()))).join(' | ')} |`;
  }
  const heading = /^#{1,6}\s+(.*\S)/.exec(line)?.[1];
  if (heading !== undefined) return `**${words(heading)}**`;
  const [, marker = '', rest = ''] = /^(\s*(?:[-*+]|\d+\.)\s+|\s*)(.*)$/s.exec(line) ?? [];
  return printable(marker) + words(rest);
}

/** A link is reduced to its words, and emphasis and line-break tags are dropped. */
function words(text: string): string {
  return inline(
    text
      .replace(/(?<![\w\]])!?\[([^\][]*)\]\([^()]*\)/g, '$1')
      .replace(/(?<![\w*])(\*{1,2})(?=[\w`])([^*]+)\1(?![\w*])/g, '$2')
      .replace(/<br\s*\/?>/g, ' '),
  );
}
