import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startDailyUpkeep } from '../../src/cli/room/daily-upkeep.ts';
import { checkAndBackUp } from '../../src/server/database/backup.ts';

vi.mock('../../src/server/database/backup.ts');

const HOUR = 3_600_000;
const daysBackedUp = () => vi.mocked(checkAndBackUp).mock.calls.map(([, day]) => day);

beforeEach(() => {
  vi.stubEnv('TZ', 'Asia/Shanghai');
  vi.useFakeTimers({ now: new Date('2030-03-09T22:30+08:00') });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.clearAllMocks();
});

test("a backup is made once on each of the host's own days", async () => {
  const stop = startDailyUpkeep('folder', { isDamaged: false }, {});
  await vi.advanceTimersByTimeAsync(20 * HOUR);
  await stop();
  expect(daysBackedUp()).toEqual(['2030-03-09', '2030-03-10']);
});

test('none is made once the room has met damage', async () => {
  const database = { isDamaged: false };
  const stop = startDailyUpkeep('folder', database, {});
  await vi.advanceTimersByTimeAsync(HOUR);
  database.isDamaged = true;
  await vi.advanceTimersByTimeAsync(72 * HOUR);
  await stop();
  expect(daysBackedUp()).toEqual(['2030-03-09']);
});
