import { z } from 'zod';
import { IMPACTS } from '../../engine/rule';
import { isVersion } from '../../engine/version';

/** The pack format, as `docs/packs.md` describes it. A kind's own fields are in its language's `schema.ts`. */

export const PACK_FORMAT = 1;

const text = z.string().trim().min(1);
const name = z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'Use lower-case words joined by dashes');
const webAddress = z.url({ protocol: /^https?$/ });
const fileName = z.string().regex(/^[\w][\w.-]*$/, 'Name a file in the pack’s own folder');
export const version = z.string().refine(isVersion, 'Expected a version such as 5.0.0');

const locator = z.union([
  z.literal('omitted'),
  z.strictObject({
    heading: z.union([text.transform((heading) => [heading]), z.array(text).min(1)]).optional(),
    row: text.optional(),
    keywords: z.array(text).min(1).optional(),
  }),
]);

const item = z.strictObject({ title: text, text, guide: locator.optional(), correction: text.optional() });

export const commonRuleFields = z.object({
  name,
  language: text.optional(),
  kind: text,
  impact: z.enum(IMPACTS).default('breaks'),
  since: version.optional(),
  until: version.optional(),
  anyVersion: z.boolean().default(false),
  message: text,
  details: text.optional(),
  remedy: text.optional(),
  guide: locator.optional(),
  correction: text.optional(),
  labels: z.record(text, text).default({}),
  proof: text.optional(),
  notJudged: z.strictObject({ reason: text, source: text }).optional(),
});

/** A rule with `kind: code`. Only built-in packs may have one. */
export const codeRuleFields = z.strictObject({
  file: name,
  triggers: z.array(z.array(z.string().min(1)).min(1)).min(1),
  options: z.record(z.string(), z.unknown()).default({}),
});

const ruleEntries = z.array(z.looseObject({ rows: z.array(z.looseObject({})).min(1).optional() }));

/** Any other `.yaml` file of a pack. */
export const ruleFile = z.strictObject({ rules: ruleEntries });

/** `pack.yaml` */
export const packFile = z.strictObject({
  format: z.literal(PACK_FORMAT, `This release reads pack format ${PACK_FORMAT}`),
  id: z.string().regex(/^[a-z0-9][a-z0-9.-]*$/, 'Use lower-case letters, digits, dots and dashes'),
  dependency: z.strictObject({
    id: name,
    title: text,
    noun: text.optional(),
    ecosystem: z.enum(['terraform', 'go', 'kubernetes']),
    sources: z.array(text).min(1),
  }),
  version,
  target: version.optional(),
  stop: z.boolean().default(false),
  stopover: text.optional(),
  summary: text.optional(),
  proof: text.optional(),
  guide: z
    .strictObject({
      title: text,
      page: webAddress.optional(),
      file: fileName.optional(),
      download: z.strictObject({ url: webAddress, sha256: text.optional(), field: text.optional() }).optional(),
      owner: text.optional(),
      licence: text.optional(),
      licenceFile: z.strictObject({ file: fileName, url: webAddress }).optional(),
    })
    .optional(),
  requires: z.record(text, text).default({}),
  runbook: name.optional(),
  actions: name.optional(),
  rules: ruleEntries.default([]),
  manual: z.array(item).default([]),
  expect: z.array(item).default([]),
  additions: z.array(text).default([]),
});
