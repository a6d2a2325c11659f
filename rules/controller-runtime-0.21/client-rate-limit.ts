export { default } from '../controller-runtime-0.20/config-default';
