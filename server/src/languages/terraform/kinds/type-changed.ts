import * as z from 'zod';
import { validityOf } from '../../../engine/catalog/fields';
import { defineKind } from '../../../engine/check/kind';
import type { Fix } from '../../../engine/model/fix';
import { replaceText } from '../edits/builders';
import { argumentsAt, type Scope } from '../semantics/scope';
import { possibleValues } from '../semantics/values';
import type { Expression } from '../syntax/tree';
import { fixFields, targetSchema, triggersOfPath } from './shared/fields';
import { withRuleRisk } from './shared/risks';

interface Conversion {
  readonly title: string;
  readonly open: string;
  readonly close: string;
  readonly hasOldType: (scope: Scope, value: Expression) => boolean;
}

const CONVERSIONS: Record<'list' | 'json', Conversion> = {
  list: {
    title: 'Put the value in a list',
    open: '[',
    close: ']',
    hasOldType: (scope, value) =>
      value.kind === 'template' || possibleValues(scope, value).values.some((it) => typeof it === 'string'),
  },
  json: {
    title: 'Encode the value with `jsonencode`',
    open: 'jsonencode(',
    close: ')',
    hasOldType: (_, value) => value.kind === 'object' || (value.kind === 'call' && value.name === 'merge'),
  },
};

export const typeChanged = defineKind({
  name: 'type-changed',
  description: 'Finds a string that must now be a list, or a map that must now be JSON text. The fix converts it.',
  schema: targetSchema({ ...fixFields, newType: z.enum(['list', 'json']).describe('What the value must now be.') }),
  triggers: (spec, dependency) => triggersOfPath(spec, dependency),
  *check(context, spec) {
    const { title, open, close, hasOldType } = CONVERSIONS[spec.newType];
    for (const { scope, attribute } of argumentsAt(context, spec)) {
      const { document } = scope;
      const { name, key, value } = attribute;
      if (scope.isOverridden(name) || !hasOldType(scope, value)) continue;
      const insert = (at: number, text: string): Fix['edits'] => replaceText(document, { start: at, end: at }, text);
      const edits = [...insert(value.start, open), ...insert(value.end, close)];
      const fix = withRuleRisk({ title, safety: 'review', edits, ...validityOf(spec) }, spec);
      // Nothing may follow the last line of a heredoc, and JSON syntax has no bare calls.
      const canWrap = document.syntax === 'native' && !document.text.startsWith('<<', value.start);
      yield scope.hit(key, { fixes: canWrap ? [fix] : [] });
    }
  },
});
