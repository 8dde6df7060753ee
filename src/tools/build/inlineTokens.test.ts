import { expect, test } from 'vitest';
import { constantsOf, inlineInto, readConstants } from './inlineTokens';

const TOKENS = `
  :root {
    --ink: #123;
    --line: 2px solid var(--ink);
    --frame: 14px;
    --edge: calc(1px + var(--frame));
    --dot: 1px;
  }
  @media (width >= 700px) { :root { --frame: 20px; } }`;

const constants = constantsOf(TOKENS, ['.tag { --dot: 0.5px; --own: 3px; color: var(--ink) }']);

test('a token that a screen size or an element changes is no constant, nor is one made of it', () => {
  expect(Object.fromEntries(constants)).toEqual({ '--ink': '#123', '--line': '2px solid #123' });
});

function built(written) {
  const rule = Object.entries(written).map(([prop, value]) => ({ prop, value }));
  inlineInto(rule, constants);
  return Object.fromEntries(rule.map(({ prop, value }) => [prop, value]));
}

test('only constants are replaced, even as the fallback of a variable', () => {
  expect(built({ outline: 'var(--dot) var(--own, var(--ink)) var(--inkwell)' })).toEqual({
    outline: 'var(--dot) var(--own, #123) var(--inkwell)',
  });
});

test('a shorthand keeps its token where the rule also sets a part of it', () => {
  expect(built({ border: 'var(--line)', 'border-top-color': 'var(--ink)' })).toEqual({
    border: 'var(--line)',
    'border-top-color': '#123',
  });
});

test('the game’s colours are constants, and what its sheets override is not', () => {
  const found = readConstants();
  expect(found.get('--outline')).toBe(`2px solid ${found.get('--ink')}`);
  expect(['--dot', '--frame', '--edge-top'].filter((name) => found.has(name))).toEqual([]);
});
