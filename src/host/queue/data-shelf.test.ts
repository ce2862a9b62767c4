import { randomBytes } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { fleetFixture } from '../../../test-support/redis-fleet.ts';
import { skipsQueueTests } from '../../../test-support/redis.ts';
import { pack } from '../data-files/data-format.ts';
import { packedData } from '../data-files/read-data.ts';
import { checksumOf } from '../files/checksum.ts';
import { downloadData, uploadData } from './data-parcels.ts';
import { DataShelf } from './data-shelf.ts';

const it = test.extend({ fleet: fleetFixture });

describe.skipIf(skipsQueueTests)('data on a queue', () => {
  it('arrives whole in several parcels, once, and is cleared away', async ({ fleet }) => {
    const { admin } = fleet.server;
    const body = randomBytes(600_000);
    const [file, reference] = [pack(body), `large@${checksumOf(body)}`];
    await uploadData(admin, 'me', reference, file);
    let downloads = 0;
    const shelf = new DataShelf((wanted) => (downloads++, downloadData(admin, 'me', wanted)));
    await Promise.all([shelf.stock([reference]), shelf.stock([reference])]);
    expect([downloads, packedData(reference).equals(file)]).toEqual([1, true]);

    const [lost, cut, other] = ['lost', 'cut', 'other'].map((name) => `${name}@${'0'.repeat(16)}`);
    await uploadData(admin, 'me', cut, file.subarray(0, 99));
    await uploadData(admin, 'me', other, file);
    await expect(shelf.stock([lost])).rejects.toThrow(`"${lost}": the server does not have it`);
    await expect(shelf.stock([cut])).rejects.toThrow(`"${cut}": it is damaged`);
    await expect(shelf.stock([other])).rejects.toThrow('another file under that name');

    shelf.clear();
    expect(() => packedData(reference)).toThrow('is missing');
  });
});
