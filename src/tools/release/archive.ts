import { crc32, deflateRawSync } from 'node:zlib';
import { unzipSync, Zip, type ZipInputFile } from 'fflate';

export const MAX_ARCHIVE_BYTES = 1_200_000;

const PAGE_NAME = 'index.html';
const DEFLATE = 8;
/** A zip ends with its directory, where a file's entry opens with this mark. */
const ENTRY_MARK = 'PK\x01\x02';
const CHECKSUM_IN_ENTRY = 16;
/** A fixed date, so that the same page always gives the same archive. */
const PACKED_AT = new Date(2020, 0, 1);

/** fflate frames the archive, and zlib fills it, because zlib packs this page 3% tighter. */
export function packArchive(page: string): Buffer {
  const contents = Buffer.from(page);
  const file: ZipInputFile = {
    filename: PAGE_NAME,
    size: contents.length,
    crc: crc32(contents),
    compression: DEFLATE,
    mtime: PACKED_AT,
  };
  const parts: Uint8Array[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part);
  });
  zip.add(file);
  file.ondata?.(null, deflateRawSync(contents, { level: 9, memLevel: 9 }), true);
  zip.end();
  return Buffer.concat(parts);
}

export const unpackPage = (archive: Buffer): Buffer =>
  Buffer.from(unzipSync(archive)[PAGE_NAME] ?? []);

/** How an archive differs from what the portal takes: this page, alone, at its root. */
export function archiveFaults(archive: Buffer, page: string): string[] {
  const names = Object.keys(unzipSync(archive)).join(', ');
  if (names !== PAGE_NAME) return [`it should hold ${PAGE_NAME} alone, but holds ${names}`];

  const unpacked = unpackPage(archive);
  const checksum = archive.readUInt32LE(archive.lastIndexOf(ENTRY_MARK) + CHECKSUM_IN_ENTRY);
  const faults: string[] = [];
  if (unpacked.toString() !== page) faults.push('it does not unpack to the page that was built');
  if (checksum !== crc32(unpacked)) faults.push('its checksum is wrong');
  if (archive.length > MAX_ARCHIVE_BYTES)
    faults.push(`it is ${archive.length} bytes, over the limit of ${MAX_ARCHIVE_BYTES}`);
  return faults;
}
