import { toJsonSchema } from '@valibot/to-json-schema';
import { SaveSchema } from '../src/games/aeroplane/save/schema.ts';

export const SCHEMA_FILE = new URL('../docs/aeroplane-save.schema.json', import.meta.url);

/** A `check` is a function, which JSON Schema cannot hold; the metadata beside each one says the same. */
export function saveJsonSchema(): object {
  return { title: 'A Layover Aeroplane Chess save', ...toJsonSchema(SaveSchema, { ignoreActions: ['check'] }) };
}
