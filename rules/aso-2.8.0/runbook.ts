export { default } from '../aso-2.0.0-beta.4/runbook';
