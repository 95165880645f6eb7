import { copyFileSync, cpSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { reasonOf } from '../../basics/system-errors.ts';
import { CommandFailed, print } from '../terminal.ts';

const DIST = fileURLToPath(new URL('../../../dist/', import.meta.url));
/** Every page that Layover builds has this. */
const MARK = '<meta name="application-name" content="Layover"';

export async function site(folder: string | undefined, single: string | undefined): Promise<void> {
  if (!folder && !single) throw new CommandFailed('name a folder for the site, or a file with --single');
  if (folder) {
    // The files of an earlier release stay, because pages that are still open may ask for them.
    const isForSite = (file: string): boolean => !/(\.gz|[\\/]layover\.html)$/.test(file);
    writePage(join(folder, 'index.html'), () =>
      cpSync(join(DIST, 'web'), folder, { recursive: true, filter: isForSite }),
    );
    await print(`Wrote the site to ${folder}. Any static host can serve it, at any path.`);
  }
  if (single) {
    writePage(single, () => copyFileSync(join(DIST, 'web/layover.html'), single));
    await print(`Wrote ${single}. Open it in a computer's browser.`);
  }
}

/** Replaces an earlier Layover page, but no other file. */
function writePage(page: string, write: () => void): void {
  try {
    if (existsSync(page) && !readFileSync(page).includes(MARK)) {
      throw new CommandFailed(`${page} exists and is not Layover's; choose another name, or remove it first`);
    }
    mkdirSync(dirname(page), { recursive: true });
    write();
  } catch (error) {
    throw error instanceof CommandFailed ? error : new CommandFailed(`cannot write ${page}: ${reasonOf(error)}`);
  }
}
