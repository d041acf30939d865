export const MANIFEST = '.hopesim-files';
