export const yamlKinds = {};
