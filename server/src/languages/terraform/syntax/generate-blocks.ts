import type { Limits } from '../../../engine/model/limits';
import { parseNative } from './native';
import { templatePartsOf, type TemplatePart } from './template-parts';
import { blocksOfType, literalOf, type Block, type Expression, type ParsedBody } from './tree';

/** The Terraform code in the `generate` blocks of a Terragrunt file, read in place, so that rules can check and edit it. */

/** What these mean depends on the module that they are generated into, which differs from unit to unit. */
const NOT_READ_IN_PLACE = new Set(['resource', 'module']);

export function parseGenerateBlocks(text: string, limits: Limits): ParsedBody {
  const blocks = text.includes('generate') ? blocksOfType(parseNative(text, limits), 'generate') : [];
  // All else becomes blank, so that each character of the code keeps its offset and its line.
  let code = '';
  for (const heredoc of blocks.flatMap((block) => codeHeredocOf(text, block) ?? [])) {
    let isInString = false;
    for (const part of templatePartsOf(text, heredoc)) {
      const written = text.slice(part.start, part.end);
      code += blank(text.slice(code.length, part.start)) + mask(part, written, isInString);
      if (part.kind === 'text') isInString = endsInString(written, isInString);
    }
  }
  const body = parseNative(code, limits);
  return { ...body, blocks: body.blocks.filter(({ type }) => !NOT_READ_IN_PLACE.has(type)) };
}

/** The `contents` of a `generate` block, if they are a heredoc that may be Terraform's native syntax. */
function codeHeredocOf(text: string, { attributes }: Block): Expression | undefined {
  const [path, contents] = [literalOf(attributes.get('path')?.value), attributes.get('contents')?.value];
  const isCode = typeof path !== 'string' || /\.(tf|tofu)$/.test(path);
  return isCode && contents && text.startsWith('<<', contents.start) ? contents : undefined;
}

function blank(text: string): string {
  return text.replace(/[^\r\n]/g, ' ');
}

/** What Terragrunt fills in becomes a name that has no known value. */
function mask({ kind }: TemplatePart, written: string, isInString: boolean): string {
  if (kind === 'text') return written.replace(/([$%])\1\{/g, '$1{ ');
  if (isInString) return `\${${'_'.repeat(written.length - 3)}}`;
  return kind === 'directive' ? blank(written) : '_'.repeat(written.length);
}

function endsInString(text: string, startsInString: boolean): boolean {
  const lastLine = text.slice(text.lastIndexOf('\n') + 1);
  const quotes = lastLine.replace(/\\./g, '').split('"').length - 1;
  return (startsInString && lastLine === text) !== (quotes % 2 === 1);
}
