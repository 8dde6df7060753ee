import { describe, expect, test } from 'vitest';
import { printCode } from '@/core/save/code';
import { createSandbox } from '../sandbox';
import { pastTheLesson } from '../scenarios/fishing';
import { startDigging } from '../scenarios/mine';
import { openCopy } from './inspectSave';
import { readSave } from './readSave';

const sandbox = createSandbox({ seed: 'Жар-птица «{1}» "🔥"' });
startDigging(sandbox);
pastTheLesson(sandbox);
const save = sandbox.game.save.print();
const code = printCode(save);

const indented = JSON.stringify(JSON.parse(save), null, 2);
const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value;
const wrapped = (text, joint) => text.match(/.{1,60}/g).join(joint);
const curled = (text) => text.replaceAll(/(?<=[{[,:\s])"(?=\w|Ж)/g, '“').replaceAll('"', '”');
const utf16 = (text) => Buffer.from(text, 'utf16le');
const edited = (edit) => {
  const document = JSON.parse(save);
  edit(document);
  return JSON.stringify(document);
};

test.each(
  Object.entries({
    'the file': Buffer.from(save),
    'a byte-order mark': Buffer.from(`\ufeff${save}`),
    'a pasted byte-order mark': `\ufeff${save}`,
    'UTF-16': utf16(`\ufeff${save}`),
    'big-endian UTF-16': utf16(`\ufeff${save}`).swap16(),
    'UTF-16 with no mark': utf16(save),
    'indents and CRLF': `${indented.replaceAll('\n', '\r\n')}\r\n`,
    'another key order': JSON.stringify(JSON.parse(save), reversed),
    'curly quotes': curled(save),
    'curly quotes and unbreakable indents': curled(indented).replaceAll('\n ', '\n\u00a0'),
    'JSON in a chat message': `[12:03] Vasya: here's mine {lol} "\n\`\`\`json\n${save}\n\`\`\` :}`,
    'the code': code,
    'the code in a file': utf16(`\ufeff${code}\r\n`),
    'a code wrapped over lines': wrapped(code, '\r\n'),
    'a code with spaces': ` ${wrapped(code, ' \u200b')} `,
    'a code in quotes': `«"${code}"»`,
    'a code quoted in a letter': `> ${wrapped(code, '\n> ')}`,
    'a code that a phone began with a capital': code.replace('t', 'T'),
    'a code in a chat message': `[12:03] Вася: thricenine. Держи: ${code}. Good luck!`,
  }),
)('%s opens as the same game', (_, input) => {
  const result = readSave(input);
  expect(result.refusal).toBeUndefined();
  expect(JSON.parse(openCopy(result.value.text).game.save.print())).toEqual(JSON.parse(save));
});

describe('a bad save is refused with its cause', () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  const withExtra = (value) => save.replace('"sections":{', `"sections":{"extra":${value},`);

  test.each([
    ['empty', 'an empty file', new Uint8Array()],
    ['empty', 'blank text', '\ufeff \r\n'],
    ['cutOff', 'half the text', save.slice(0, save.length / 2)],
    ['cutOff', 'all but the last bracket', save.slice(0, -1)],
    ['cutOff', 'the first letters', save.slice(0, 6)],
    ['cutOff', 'the second half', save.slice(save.length / 2)],
    ['cutOff', 'half the text with curly quotes', curled(save).slice(0, 900)],
    ['cutOff', 'half the code', code.slice(0, code.length / 2)],
    ['cutOff', 'the head of the code', code.slice(0, 14)],
    ['codeChanged', 'a code with letters swapped', code.replace(/(.{99})(.{9})(.{9})/, '$1$3$2')],
    ['garbled', 'a stray comma', save.replace(',', ',,')],
    ['notASave', "another game's JSON", '{"format":3,"cookies":1e9}'],
    ['notASave', "another game's code", btoa('{"cookies":1e9}')],
    ['picture', 'a PNG', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
    ['picture', 'a JPEG', Buffer.from('ffd8ffe000104a464946', 'hex')],
    ['picture', 'a WebP', Buffer.from('RIFF\n\0\0\0WEBPVP8 ')],
    ['newer', 'a newer format', edited((document) => document.format++)],
    ['newer', 'a newer section', edited(({ sections }) => sections.mine.version++)],
    ['tooLarge', 'over 5 MB', save.padEnd(5_000_001)],
    ['tooLarge', 'over 5 MB once unpacked', printCode(save.padEnd(5_000_001))],
    ['tooDeep', 'only brackets', '['.repeat(1_000_000)],
    ['tooDeep', '65 levels', withExtra(nested(63))],
    ['tooDeep', '65 levels in a code', printCode(withExtra(nested(63)))],
  ])('%s: %s', (cause, _, input) => {
    expect(readSave(input).refusal).toEqual({ code: cause });
  });

  test('but not at the limits themselves', () => {
    expect(readSave(withExtra(nested(62)).padEnd(5_000_000)).ok).toBe(true);
  });

  test("damaged, and not another game's, when its numbers have become text", () => {
    const quoted = (_, value) => (typeof value === 'number' ? String(value) : value);
    expect(readSave(JSON.stringify(JSON.parse(save), quoted)).refusal.code).toBe('damaged');
  });

  test('damaged, with the sections at fault', () => {
    const input = edited(({ sections }) => (sections.fishing.data.coins = -1));
    expect(readSave(input).refusal).toEqual({ code: 'damaged', lost: ['fishing'] });
  });
});
