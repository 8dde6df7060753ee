import * as v from 'valibot';
import { refuse, type Result, succeed } from '../result';
import { type BadCode, readCode } from './code';
import { LARGEST_SAVE, outlineOf, parseJson } from './limits';

export interface NoSave {
  readonly code: BadCode['code'] | 'empty' | 'picture' | 'notASave' | 'tooDeep' | 'garbled';
}

/** How PNG, JPEG, GIF, WebP, BMP, TIFF, HEIC, AVIF and SVG begin, with a letter for each byte. */
const PICTURE =
  /^(.PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP|BM.{4}\W{4}|II\*\W|MM\W\*|.{4}ftyp(hei|mif|avi)|(<\?xml.*)?<svg)/s;
const SIGNATURE_LENGTH = 256;

const START = /\{\s*"(format|savedAt|sections)"\s*:/;
const SECTION = /"version"\s*:\s*\d+\s*,\s*"data"\s*:/;

/** One kind at a time, because a seed may hold quotes of another kind. */
const QUOTES_IN_PLACE_OF_STRAIGHT = [/[“”„]/g, /[«»]/g, /[“”„«»]/g];

const looksLikeOurs = v.object({
  format: v.unknown(),
  savedAt: v.unknown(),
  sections: v.unknown(),
});

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xfe && second === 0xff) || first === 0) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  const isUtf16 = (first === 0xff && second === 0xfe) || second === 0;
  return new TextDecoder(isUtf16 ? 'utf-16le' : 'utf-8').decode(bytes);
}

const isFragment = (text: string): boolean => SECTION.test(text) || '{"format":'.startsWith(text);

function findJson(message: string): Result<NoSave, string> {
  const start = message.search(START);
  const rest = message.slice(Math.max(start, 0));
  const outline = outlineOf(rest);
  if (outline.kind === 'tooDeep') return refuse({ code: 'tooDeep' });
  const json = parseJson(outline.kind === 'closed' ? rest.slice(0, outline.length) : rest);
  if (v.is(looksLikeOurs, json)) return succeed(JSON.stringify(json));
  if (start < 0) return refuse({ code: isFragment(message) ? 'cutOff' : 'notASave' });
  if (outline.kind === 'unclosed') return refuse({ code: 'cutOff' });
  return refuse({ code: json === undefined ? 'garbled' : 'notASave' });
}

function findInText(text: string): Result<NoSave, string> {
  const message = text.trim();
  if (message === '') return refuse({ code: 'empty' });
  let found = findJson(message);
  if (found.ok || found.refusal.code === 'tooDeep') return found;

  const unpacked = readCode(message);
  if (unpacked) return unpacked.ok ? findJson(unpacked.value) : unpacked;

  for (const quotes of QUOTES_IN_PLACE_OF_STRAIGHT) {
    // Editors that curl quotes also indent with unbreakable spaces.
    const mended = findJson(message.replaceAll(quotes, '"').replaceAll('\u00a0', ' '));
    if (mended.ok) return mended;
    if (!found.ok && found.refusal.code === 'notASave') found = mended;
  }
  return found;
}

/** Finds the save's JSON in a file or a pasted message, whatever a chat or an editor did to it. */
export function findSave(input: string | Uint8Array): Result<NoSave, string> {
  if (input.length > LARGEST_SAVE) return refuse({ code: 'tooLarge' });
  if (typeof input === 'string') return findInText(input);
  const signature = String.fromCharCode(...input.subarray(0, SIGNATURE_LENGTH));
  return PICTURE.test(signature) ? refuse({ code: 'picture' }) : findInText(decode(input));
}
