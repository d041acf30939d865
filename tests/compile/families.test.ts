import { expect, it } from 'vitest';
import { Survey } from '../../src/compile/survey.js';

it('parts objects whose keys agree only by chance', () => {
  const root = { lists: { risk: [1, 2] }, places: { risk: 0 }, others: { risk: 1 } };
  const survey = new Survey(root);
  const [lists, places, others] = Object.values(root).map((each) => survey.find(each).family);
  expect(places).not.toBe(lists);
  expect(others).toBe(places);
});
