// Only one server may use a data folder. Two would each keep their own copy of a table, and not hear each other's moves.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { reasonOf } from '../basics/system-errors.ts';
import { prepareDataFolder } from './database/sqlite.ts';
import { openSqliteFile, type SqliteFile } from './database/sqlite-driver.ts';
import { StartupError } from './startup-error.ts';

export type FolderClaim =
  /** This process has the folder. `publish` tells later launches where its room is, until `withdraw`. */
  | { readonly isOurs: true; publish(address: string): void; withdraw(): void; release(): void }
  | { readonly isOurs: false; readonly address: string };

const WAIT = { everyMs: 200, times: 150 };

/** If another server has the folder but is still starting or stopping, this waits for it. */
export async function claimFolder(folder: string): Promise<FolderClaim> {
  prepareDataFolder(folder);
  const addressFile = join(folder, 'address.txt');
  const forgetAddress = (): void => rmSync(addressFile, { force: true });
  for (let time = 0; time < WAIT.times; time++) {
    const lock = tryLock(join(folder, 'layover.lock'));
    if (lock) {
      forgetAddress();
      // Holding `lock` here also keeps it from being garbage-collected, which would unlock the file.
      return {
        isOurs: true,
        publish: (address) => writeAddress(addressFile, address),
        release: () => lock.close(),
        withdraw: forgetAddress,
      };
    }
    // The wait comes first, so that a server which has only just got the lock has removed the old address.
    await sleep(WAIT.everyMs);
    const address = readAddress(addressFile);
    if (address) return { isOurs: false, address };
  }
  throw new StartupError(
    `another Layover is using ${folder} but does not answer; close it, or choose another folder with --data`,
    `另一个 Layover 正在使用 ${folder}，但没有响应；请关闭它，或用 --data 另选一个文件夹`,
  );
}

/** SQLite's file lock works on every system, and is released even when the process is killed. */
function tryLock(file: string): SqliteFile | null {
  let lock: SqliteFile | undefined;
  try {
    lock = openSqliteFile(file);
    lock.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock?.close();
    if (error instanceof StartupError) throw error;
    if (/locked/.test(reasonOf(error))) return null;
    throw new StartupError(`cannot lock ${file}: ${reasonOf(error)}`, `无法锁定 ${file}：${reasonOf(error, 'zh')}`);
  }
}

function writeAddress(file: string, address: string): void {
  try {
    writeFileSync(file, address);
  } catch (error) {
    throw new StartupError(`cannot write ${file}: ${reasonOf(error)}`, `无法写入 ${file}：${reasonOf(error, 'zh')}`);
  }
}

function readAddress(file: string): string | null {
  try {
    const address = readFileSync(file, 'utf8');
    return /^http:\/\/[\w.:[\]-]+$/.test(address) ? address : null;
  } catch {
    return null;
  }
}
