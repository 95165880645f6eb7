import { writeFileSync } from 'node:fs';
import { prettyJson } from '../src/games/files/pretty.ts';
import { SCHEMA_FILE, saveJsonSchema } from './save-schema.ts';

writeFileSync(SCHEMA_FILE, `${prettyJson(saveJsonSchema())}\n`);
