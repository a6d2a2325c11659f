import { unlessSkipped } from '../../../engine/model/errors';
import { nameOf, resolvePath } from '../../../engine/text/paths';
import type { FileSpan } from '../../../engine/text/spans';
import { isConfiguration } from '../semantics/files';
import { constraintSpan, requirementsIn, type PlacedRequirement } from '../semantics/requirements';
import { parseDocument } from '../syntax/document';
import { codeHeredocOf, NOT_READ_IN_PLACE } from '../syntax/generate-blocks';
import { blocksOfType, type Document } from '../syntax/tree';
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
  /** Rules check its contents where they stand. */
  readonly isReadInPlace: boolean;
}

/** Stands for what Terragrunt would fill in. */
const PLACEHOLDER = '__not_known_';

export function generatedFilesOf(unit: Configuration): GeneratedFile[] {
  const byLabel = new Map(unit.merged.flatMap(generateBlocksIn).map((block) => [block.label, block]));
  return [...byLabel.values()].flatMap((block): GeneratedFile[] => {
    const { label, place, members } = block;
    const written = stringOf(memberOf(members, 'path'));
    const path = resolvePath(unit.directory, written ?? 'generated.tf');
    if (memberOf(members, 'disable') === true || !isConfiguration(path)) return [];
    const givesWay = stringOf(memberOf(members, 'if_exists')) === 'skip';
    return [{ label, place, name: written && nameOf(path), givesWay, ...readContents(unit, block, path) }];
  });
}

/** `generate` may also be an argument, whose value has a member for each block. */
function generateBlocksIn(file: Configuration): GenerateBlock[] {
  const { path, document } = file;
  const blocks = file.blocks('generate').map((block) => {
    const { start, end } = block.labels[0] ?? block.key;
    const isReadInPlace = codeHeredocOf(document?.text ?? '', block) !== undefined;
    return {
      label: block.labels[0]?.text ?? '',
      place: { path, start, end },
      members: file.membersOf(block),
      isReadInPlace,
    };
  });
  const argument = document?.attributes.get('generate');
  if (!argument) return blocks;
  const value = file.evaluate(argument.value);
  const labels = value instanceof Map ? [...value.keys()] : ['generate'];
  const place = { path, ...argument.key };
  const isReadInPlace = /^local\.\w+\.generate$/.test(
    document?.text.slice(argument.value.start, argument.value.end) ?? '',
  );
  return [...blocks, ...labels.map((label) => ({ label, place, members: memberOf(value, label), isReadInPlace }))];
}

function readContents(
  { project }: Configuration,
  { place, members, isReadInPlace }: GenerateBlock,
  path: string,
): Pick<GeneratedFile, 'requirements' | 'unknown'> {
  const contents = memberOf(members, 'contents');
  const pieces = (contents instanceof Text ? contents.pieces : [{}]).map(withPlaceholder);
  const text = new Text(pieces);
  const document = unlessSkipped(() => parseDocument(path, stringOf(text) ?? '', project.settings(path).limits));
  if (!document) return { requirements: [], unknown: 'It is too large to read.' };

  const requirements = requirementsIn(document)
    .filter(({ localName, source = '' }) => !(localName + source).includes(PLACEHOLDER))
    .map(({ written, ...requirement }) => {
      const span = constraintSpan(document, written);
      const origin = span && text.originOf(span);
      const isComputed = requirement.constraint.includes(PLACEHOLDER) || (!span && written.kind !== 'object');
      const { start, end } = origin ?? place;
      const where = { path: origin?.path ?? place.path, span: { start, end }, isEditable: origin !== undefined };
      return { ...requirement, ...where, fileName: nameOf(path), isComputed };
    });
  const isChecked = isReadInPlace || pieces.every(({ origin }) => isConfiguration(origin?.path ?? ''));
  const hasComputedPin = requirements.some(({ isComputed }) => isComputed);
  return {
    requirements,
    unknown: hasComputedPin
      ? 'Only Terragrunt can work out the provider version in it.'
      : whatIsUnknown(document, isChecked),
  };
}

/** What fills a whole line becomes an argument, so that the rest still parses. */
function withPlaceholder(piece: Piece, index: number, pieces: readonly Piece[]): Piece {
  if (piece.text !== undefined) return piece;
  const [before, after] = [pieces[index - 1]?.text ?? '\n', pieces[index + 1]?.text ?? '\n'];
  const fillsLine =
    /^[ \t]*$/.test(before.slice(before.lastIndexOf('\n') + 1)) && before.includes('\n') && /^[ \t]*\r?\n/.test(after);
  return { text: `${PLACEHOLDER}${index}${fillsLine ? ' = null' : ''}` };
}

function whatIsUnknown(document: Document, isChecked: boolean): string | undefined {
  const settings = blocksOfType(document, 'terraform');
  const mayHoldPins = [
    document,
    ...settings,
    ...settings.flatMap((block) => blocksOfType(block, 'required_providers')),
  ];
  const names = mayHoldPins.flatMap(({ attributes }) => [...attributes.keys()]);
  if (document.problems.length > 0 || names.some((name) => name.includes(PLACEHOLDER))) {
    return 'Only Terragrunt can work out all of its contents.';
  }
  const unread = document.blocks.find(
    ({ type }) => NOT_READ_IN_PLACE.has(type) || (!isChecked && ['provider', 'data'].includes(type)),
  );
  return unread && `Breakwater does not check the \`${unread.type}\` block that it generates.`;
}
