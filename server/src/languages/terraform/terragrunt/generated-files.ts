import { unlessSkipped } from '../../../engine/model/errors';
import type { Project } from '../../../engine/queries/project';
import { nameOf, resolvePath } from '../../../engine/text/paths';
import type { FileSpan } from '../../../engine/text/spans';
import { isTerraformFile } from '../../file-types';
import { documentHolding, isConfiguration } from '../semantics/files';
import { constraintSpan, requirementsIn, type PlacedRequirement } from '../semantics/requirements';
import { parseDocument } from '../syntax/document';
import { blocksOfType, type Block, type Document } from '../syntax/tree';
import type { Configuration } from './configuration';
import { memberOf, stringOf, Text, type Piece, type Value } from './values';

/** A file of Terraform code that a `generate` block adds to a unit's top module. */
export interface GeneratedFile {
  /** The label of the block, and where that stands. */
  readonly label: string;
  readonly place: FileSpan;
  /** Absent if it cannot be known. */
  readonly name?: string;
  /** It gives way to a file of the module that has the same name. Otherwise it takes that file's place. */
  readonly givesWay: boolean;
  readonly requirements: readonly PlacedRequirement[];
  /** A sentence that says what of it cannot be checked, if anything. */
  readonly unknown?: string;
}

interface GenerateBlock {
  readonly label: string;
  readonly place: FileSpan;
  readonly members: Value;
}

/** Stands for what Terragrunt would fill in. */
const PLACEHOLDER = '__not_known_';
const NEED_CHECKING = new Set(['provider', 'resource', 'data', 'module']);

export function generatedFilesOf(unit: Configuration): GeneratedFile[] {
  const byLabel = new Map(unit.merged.flatMap(generateBlocksIn).map((block) => [block.label, block]));
  return [...byLabel.values()].flatMap((block): GeneratedFile[] => {
    const { label, place, members } = block;
    const written = stringOf(memberOf(members, 'path'));
    const path = resolvePath(unit.directory, written ?? 'generated.tf');
    if (memberOf(members, 'disable') === true || !isConfiguration(path)) return [];
    const givesWay = stringOf(memberOf(members, 'if_exists')) === 'skip';
    return [{ label, place, name: written && nameOf(path), givesWay, ...readContents(unit.project, block, path) }];
  });
}

/** `generate` may also be an argument, whose value has a member for each block. */
function generateBlocksIn(file: Configuration): GenerateBlock[] {
  const { path, document } = file;
  const blocks = file.blocks('generate').map((block) => {
    const { start, end } = block.labels[0] ?? block.key;
    return { label: block.labels[0]?.text ?? '', place: { path, start, end }, members: file.membersOf(block) };
  });
  const argument = document?.attributes.get('generate');
  if (!argument) return blocks;
  const value = file.evaluate(argument.value);
  const labels = value instanceof Map ? [...value.keys()] : ['generate'];
  const place = { path, ...argument.key };
  return [...blocks, ...labels.map((label) => ({ label, place, members: memberOf(value, label) }))];
}

function readContents(
  project: Project,
  { place, members }: GenerateBlock,
  path: string,
): Pick<GeneratedFile, 'requirements' | 'unknown'> {
  const contents = memberOf(members, 'contents');
  const text = new Text((contents instanceof Text ? contents.pieces : [{}]).map(withPlaceholder));
  const document = unlessSkipped(() => parseDocument(path, stringOf(text) ?? '', project.settings(path).limits));
  if (!document) return { requirements: [], unknown: 'It is too large to read.' };

  const all = requirementsIn(document).map(({ written, ...requirement }): PlacedRequirement => {
    const span = constraintSpan(document, written);
    const origin = span && text.originOf(span);
    const { start, end } = origin ?? place;
    return {
      ...requirement,
      path: origin?.path ?? place.path,
      fileName: nameOf(path),
      span: { start, end },
      isEditable: origin !== undefined && isTerraformFile(origin.path),
      isComputed: span ? requirement.constraint.includes(PLACEHOLDER) : written.kind !== 'object',
    };
  });
  const requirements = all.filter(({ localName, source = '' }) => !(localName + source).includes(PLACEHOLDER));
  if (requirements.length < all.length || mayHideBlocks(document)) {
    return { requirements, unknown: 'Only Terragrunt can work out all of its contents.' };
  }
  if (requirements.some(({ isComputed }) => isComputed)) {
    return { requirements, unknown: 'Only Terragrunt can work out a provider version in it.' };
  }
  const unread = document.blocks.find(
    (block) => NEED_CHECKING.has(block.type) && !isCheckedInPlace(project, text, block),
  );
  return {
    requirements,
    unknown: unread && `Breakwater does not check the \`${unread.type}\` block that it generates.`,
  };
}

/** What fills a whole line becomes an argument, so that the rest still parses. */
function withPlaceholder(piece: Piece, index: number, pieces: readonly Piece[]): Piece {
  if (piece.text !== undefined) return piece;
  const [before, after] = [pieces[index - 1]?.text ?? '\n', pieces[index + 1]?.text ?? '\n'];
  const fillsLine = /\n[ \t]*$/.test(before) && /^[ \t]*\r?\n/.test(after);
  return { text: `${PLACEHOLDER}${index}${fillsLine ? ' = null' : ''}` };
}

/** Whether something unknown stands where a whole block or the `required_providers` could. */
function mayHideBlocks(document: Document): boolean {
  const names = [document, ...blocksOfType(document, 'terraform')].flatMap(({ attributes }) => [...attributes.keys()]);
  return document.problems.length > 0 || names.some((name) => name.includes(PLACEHOLDER));
}

/** Rules never see the generated file. They see a block only if the file that it is written in shows it as one. */
function isCheckedInPlace(project: Project, text: Text, { key }: Block): boolean {
  const origin = text.originOf(key);
  const document = origin && isTerraformFile(origin.path) ? documentHolding(project, origin.path) : undefined;
  return document?.blocks.some(({ start }) => start === origin?.start) === true;
}
