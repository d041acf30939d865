export type Figure = {};
