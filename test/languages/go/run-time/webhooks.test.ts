import { describe, expect, test } from 'vitest';
import { marksChecker, type Program } from './marks';

describe('an `Inject…` method', () => {
  const expectMarks = marksChecker(/inject-method/, 'v0.24.1', { upgrades: ['controller-runtime-0.15'] });
  const [CERTAIN, POSSIBLE] = ['// expect: inject-method', '// expect: inject-method?'];
  const gate = (mark = '', use = 'g.decoder.Decode(req, nil)') => `type Gate struct{ decoder admission.Decoder }
    func (g *Gate) InjectDecoder(d admission.Decoder) error { g.decoder = d; return nil } ${mark}
    func (g *Gate) Handle(req admission.Request) { ${use} }
  `;
  const serve = (code = 'g := &Gate{}') => `func serve(mgr ctrl.Manager) {\n\t${code}\n\tregister(g)\n}`;

  test('is called on the variable where its field is out of reach', async () => {
    const fixed = await expectMarks({ 'lib/a.go': gate(CERTAIN), 'main.go': serve('g := &lib.Gate{}') });
    expect(fixed['main.go']).toContain('Must(g.InjectDecoder(admission.NewDecoder(mgr.GetScheme())))\n\tregister(g)');
  });

  test.each<[string, Program]>([
    ['breaks, with no fix, far from a manager', `${gate(CERTAIN)}func New() *Gate { return &Gate{} }`],
    [
      'breaks although a test sets the field',
      { 'a.go': gate(CERTAIN) + serve(), 'a_test.go': 'var g = Gate{decoder: d}' },
    ],
    ['may break if an interface may call it', gate(POSSIBLE) + serve('g := &Gate{}; foreign.As(g).InjectDecoder(d)')],
    ['may break if the field is tested for nil', gate(POSSIBLE, 'if g.decoder != nil { use() }') + serve()],
    ['may break if only some literals set the field', gate(POSSIBLE) + serve('g, h := &Gate{}, &Gate{decoder: d}')],
    ['may break if `new` builds one too', gate(POSSIBLE) + serve('g, h := new(Gate), &Gate{decoder: d}')],
    ['may break if other modules build the type', gate(POSSIBLE)],
    ['is harmless if the literal sets the field', gate() + serve('g := &Gate{decoder: d}')],
    ['is harmless if a literal without keys does', gate() + serve('g := &Gate{d}')],
    ['is harmless if an assignment does', gate() + serve('g := &Gate{}; g.decoder = d')],
    ['is harmless if nothing reads the field', gate('', '') + serve()],
  ])('%s', async (_, program) => void (await expectMarks(program)));
});

describe('validation without warnings, past 0.15,', () => {
  const expectMarks = marksChecker(/never-registered/, 'v0.20.4');
  const kite = (mark = '') => `type Kite struct{ metav1.ObjectMeta }
    func (k *Kite) ValidateCreate() error { return nil } ${mark}
    func (k *Kite) ValidateUpdate(runtime.Object) error { return k.ValidateCreate() }
    func (k *Kite) ValidateDelete() error { return nil }
  `;
  const serve = (calls = '', mark = '') =>
    `func serve(mgr ctrl.Manager) { ctrl.NewWebhookManagedBy(mgr).For(&Kite{})${calls}.Complete() } ${mark}\n`;

  test('is reported, and the fix goes on to register it', async () => {
    const fixed = await expectMarks(
      kite('// expect: validator-never-registered') + serve('', '// expect: webhook-never-registered'),
    );
    expect(fixed['main.go']).toContain('WithValidator(kiteAdmission{})');
  });

  test.each([
    ['no builder has the type', kite()],
    ['the builder has another validator', kite() + serve('.WithValidator(v)')],
    ['other code runs it', `${kite() + serve()}func admit(k *Kite) error { return k.ValidateCreate() }`],
  ])('is fine if %s', async (_, program) => void (await expectMarks(program)));
});
