// The settings that come from the environment, where a password does not show in a list of processes.
import { CommandFailed } from '../terminal.ts';

function urlIn(variable: string, protocols: readonly string[]): URL | undefined {
  const text = process.env[variable];
  if (!text) return undefined;
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && protocols.includes(url.protocol)) return url;
  // The value is not quoted, because of the password in it.
  throw new CommandFailed(`${variable} must be an address that starts with ${protocols[0]}//; unset it to do without`);
}

export function databaseUrl(): URL | undefined {
  return urlIn('DATABASE_URL', ['postgres:', 'postgresql:']);
}

export function redisUrl(): URL | undefined {
  const url = urlIn('REDIS_URL', ['redis:', 'rediss:']);
  if (url && !databaseUrl())
    throw new CommandFailed('REDIS_URL is for processes that share PostgreSQL; set DATABASE_URL too, or unset it');
  return url;
}
