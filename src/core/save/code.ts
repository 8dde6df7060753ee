import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { hashText } from '../hash';
import { refuse, type Result, succeed } from '../result';
import { LARGEST_SAVE } from './limits';

/** Plain base 64, since chats take the `_` and `-` of its other kind for formatting. */
const NOT_OF_A_CODE = /[^A-Za-z0-9+/.]+/g;
const HEAD = /thricenine\.(\d{1,8})\.([0-9a-z]{1,7})\./i;
const CUT_HEAD = /thricenine\.\d[0-9a-z.]{0,16}$/i;

/** Deflate grows at most a thousandfold, so a piece of this size can't far outrun the limit. */
const PIECE = 1024;

export interface BadCode {
  readonly code: 'cutOff' | 'codeChanged' | 'tooLarge';
}

const checkOf = (body: string): string => hashText(body).toString(36);

/** `thricenine.<length>.<check>.<body>`: the length tells a cut code from a changed one. */
export function printCode(save: string): string {
  const body = btoa(strFromU8(deflateSync(strToU8(save), { level: 9 }), true)).replaceAll('=', '');
  return `thricenine.${body.length}.${checkOf(body)}.${body}`;
}

function unpack(body: string): Result<BadCode, string> {
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  const inflate = new Inflate((bytes, isLast) => {
    size += bytes.length;
    text += decoder.decode(bytes, { stream: !isLast });
  });
  try {
    const packed = strToU8(atob(body), true);
    for (let start = 0; start < packed.length; start += PIECE) {
      inflate.push(packed.subarray(start, start + PIECE), start + PIECE >= packed.length);
      if (size > LARGEST_SAVE) return refuse({ code: 'tooLarge' });
    }
  } catch {
    return refuse({ code: 'codeChanged' });
  }
  return succeed(text);
}

/** Unpacks the code in a message, however it is wrapped or quoted. `undefined` if there is none. */
export function readCode(message: string): Result<BadCode, string> | undefined {
  const letters = message.replaceAll(NOT_OF_A_CODE, '');
  const head = HEAD.exec(letters);
  if (!head) return CUT_HEAD.test(letters) ? refuse({ code: 'cutOff' }) : undefined;
  const [{ length: headLength }, length, check] = head;
  const start = head.index + headLength;
  const body = letters.slice(start, start + Number(length));
  if (body.length < Number(length)) return refuse({ code: 'cutOff' });
  return checkOf(body) === check ? unpack(body) : refuse({ code: 'codeChanged' });
}
