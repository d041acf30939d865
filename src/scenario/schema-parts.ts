/** The pieces that JSON Schemas are put together from. */

export type Schema = Record<string, unknown>;

export const FORMULA = { type: ['string', 'number', 'boolean'] };
export const about = (description: string, schema: Schema): Schema => ({ description, ...schema });
export const text = (description: string): Schema => about(description, { type: 'string' });
export const named = (each: Schema): Schema => ({ type: 'object', additionalProperties: each });
export const list = (items: Schema): Schema => ({ type: 'array', items });
export const oneOrMore = (item: Schema): Schema => ({ anyOf: [list(item), item] });
export const fields = (properties: Record<string, Schema>, required?: string[]): Schema => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});
export const orNull = (schema: Schema): Schema => ({
  description: schema.description,
  anyOf: [schema, { type: 'null' }],
});
/** Any text will do, and these are offered. */
export const offering = (examples: readonly string[]): Schema => ({ anyOf: [{ enum: examples }, { type: 'string' }] });
