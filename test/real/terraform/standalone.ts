import { dirname } from 'node:path';
import type { Files } from '../../support/memory';
import { blocksOf, type TopLevel } from './compare';

const KEPT = /^(google_|data\.google_|var\.|local\.|output\.)/;
const WIRING =
  /^[ \t]*(provider[ \t]*=[ \t]*"?google.*|(depends_on|replace_triggered_by)\s*=\s*\[(?:[^[\]]|\[[^\]]*\])*\])/gm;

const blank = (text: string) => text.replace(/[^\n]/g, '');

/**
 * Cuts each directory down to what the Google provider can validate without a network: no module calls, other
 * providers or `dropped` blocks. What read those now reads an unknown value. Every line keeps its number.
 */
export function standalone(files: Files, dropped: (block: TopLevel) => boolean): Files {
  const blocks = blocksOf(files);
  const gone = blocks.filter((block) => !KEPT.test(block.address) || dropped(block));
  const result: Files = {};
  for (const [file, original] of Object.entries(files)) {
    let text = original;
    const declarations: string[] = [];
    for (const block of gone.filter((other) => other.file === file)) {
      text = text.replace(block.text, blank);
      if (block.address.startsWith('var.')) declarations.push(`variable "${block.address.slice(4)}" {}\n`);
    }
    for (const { address } of gone.filter((other) => dirname(other.file) === dirname(file))) {
      if (!/^(?!var\.|local\.|output\.|provider\.).+\./.test(address)) continue;
      text = text.replace(new RegExp(`(?<![\\w.-])${address.replaceAll('.', '\\.')}(?![\\w-])`, 'g'), 'var.unknown');
    }
    // The files that these functions read are not copied.
    text = text
      .replace(WIRING, blank)
      .replace(/\b(templatefile|file(?:base64|md5|sha\d+|set)?)\(/g, '$1(var.unknown == 0 ? "" : ');
    // Each module is called with unknown values, and a rule on a default is not the provider's concern.
    text = text.replace(/^ {2}validation \{\n[^]*?^ {2}\}/gm, blank);
    result[file] = `${text}\n${declarations.join('')}`;
    result[`${dirname(file)}/unknown.tf`.replace(/^\.\//, '')] = 'variable "unknown" {}\n';
  }
  return result;
}
