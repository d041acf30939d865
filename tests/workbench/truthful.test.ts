import { expect, test } from 'vitest';
import { navy } from '../../src/games/navy/index.js';
import { story } from '../../src/games/story/index.js';
import { inBrowser } from '../support/browser.js';
import {
  button,
  cards,
  control,
  DICE,
  drawn,
  focused,
  kept,
  notice,
  played,
  press,
  saved,
  soon,
  tab,
  type,
  unfold,
  workbench,
} from './page.js';

const SCALE = 'rules.statuses.struggling.songScale';
const find = (page, words) => page.getByRole('searchbox', { name: 'Find a rule' }).fill(words);
const mistakes = (page) =>
  page.locator('.control:has(.problem) > label').evaluateAll((labels) => labels.map((label) => label.title));

inBrowser('the screen says what is so', () => {
  test('what is typed key by key is played as it was meant, or else fades the figures and says why', async () => {
    const { page } = await workbench('careers: 250\n');
    await find(page, 'struggling scale');
    for (const [typed, meant] of [
      ['2,5', '2.5'],
      ['0,5', '0.5'],
      ['75%', '0.75'],
      ['1/2', '0.5'],
    ]) {
      await type(page, SCALE, typed, '');
      await soon(() => kept(page).catch(() => '')).toContain(`songScale: ${meant}\n`);
      expect(await control(page, SCALE).inputValue()).toBe(typed);
    }
    await played(page);
    const before = await kept(page);
    for (const typed of ['5-6', 'abc', '2,5']) {
      await type(page, DICE, typed[0], '');
      await page.waitForSelector('.results:not([data-state=typing])');
      await page.keyboard.type(typed.slice(1));
      await page.getByRole('alert').getByText('Expected a whole number').waitFor();
      expect([await page.locator('.report.stale').count(), await kept(page)]).toEqual([1, before]);
      await press(page, 'Put it back');
    }
    await played(page);
    expect(await control(page, DICE).inputValue()).toBe('7');
  });

  test('a mistake stays with its cause while the other controls work, after a reload too', async () => {
    const { page } = await workbench('careers: 250\n');
    await tab(page, 'Players');
    await type(page, 'policy.dump', 'hoep < 2');
    await page.locator('.control .problem').getByText('Did you mean "hope"?').waitFor();
    await type(page, 'members.Joey.age', '31');
    await press(page, 'Add a member');
    await control(page, 'members.Newcomer 1.age').waitFor();
    expect(await mistakes(page)).toEqual(['policy.dump']);
    await press(page, 'Export');
    await page.getByText('The scenario has a mistake, so there are no results').waitFor();

    await page.reload();
    await press(page, 'Show me where');
    await soon(() => focused(page)).toBe('policy.dump');
    expect([
      await control(page, 'policy.dump').inputValue(),
      await control(page, 'members.Joey.age').inputValue(),
    ]).toEqual(['hoep < 2', '31']);
    expect(await mistakes(page)).toEqual(['policy.dump']);
    await type(page, 'policy.dump', 'hope < 2 or 0 / (age - age) > 0');
    await page.getByRole('alert').getByText('Guard each division').waitFor();
    await press(page, 'Reset to false');
    await played(page);
  });

  test('a strategy or member that something else names is not removed, and the message says what', async () => {
    const text =
      'careers: 250\nstrategies: { miser: { invest: 0 } }\nmembers: { Bison.strategy: miser }\nvariants: { old: { members.Joey.age: 50 } }\n';
    const { page } = await workbench(text);
    await tab(page, 'Players');
    await press(page, 'Remove miser');
    await soon(() => notice(page)).toContain("while Bison's strategy depends on it");
    await press(page, 'Remove Joey');
    await soon(() => notice(page)).toContain('while the variant "old" depends on it');
    expect(await saved(page)).toBe(text);
  });

  test('the changes since the pin are told as they were made', async () => {
    const { page } = await workbench(`careers: 250
members: { Joey.hope: 20 }
strategies: { green: { invest: 1 } }
policy: { recruit: green }
variants: { slow: { rules.demo.gap: 3 } }
report: { charts: [], headline: [seat1.sessions, seat2.sessions] }
`);
    const [, hers] = await cards(page);
    const told = (words) => soon(() => page.locator('.since-pin').textContent()).toMatch(words);
    await press(page, 'Pin this as the base');
    await control(page, 'ruleset').selectOption('revised');
    await told(/^Since the pin: Use the revised rules\. Keep this/);
    await press(page, 'Undo');

    await tab(page, 'Players');
    await type(page, 'strategies.green.invest', '0');
    await told(/^Since the pin: Whoever plays as green never stakes\. Keep this/);
    await press(page, 'Undo');

    await page.locator('[id="members.Joey.hope-about"]').getByRole('button', { name: 'Reset' }).click();
    await told(/^Since the pin: Joey has the usual hope\. Keep this/);
    await press(page, 'Remove Joey');
    await type(page, 'members.Carolann.name', 'Caz');
    await told(/^Since the pin: Carolann is now called Caz\. Joey is left out\. Keep this/);
    expect(await focused(page)).toBe('members.Caz.name');
    expect(await page.locator('.cards li').first().innerText()).toMatch(new RegExp(`Caz.*was ${hers}\n`, 's'));

    await press(page, 'Pin again');
    await tab(page, 'Text');
    await page.locator('.cm-line', { hasText: 'variants' }).click();
    for (const key of ['End', ...Array(4).fill('ArrowLeft'), 'Backspace', '4']) await page.keyboard.press(key);
    await told(/^Since the pin: In "slow": [^.]* 4[^.]*\. $/);
  });

  test('twins do not part at a new name, and where they do part is one click away', async () => {
    const { page } = await workbench('careers: 250\n');
    await press(page, 'Pin this as the base');
    await tab(page, 'Players');
    await type(page, 'members.Joey.name', 'Dee');
    await page.getByText('Since the pin: Joey is now called Dee.', { exact: true }).waitFor();
    await tab(page, 'One career');
    await page.getByText('The twins never part').waitFor();
    await type(page, 'members.Dee.hope', '2');
    await press(page, 'Go there');
    const heading = page.getByRole('heading', { name: /^Where now and pinned part/ });
    await soon(async () => (await heading.boundingBox()).y).toBeLessThan(400);
    expect(await page.locator('[aria-label="One career"] table').last().textContent()).toContain('Bands signed');
  });

  test('printing gives every chart, as it is now', async () => {
    const { page } = await workbench('careers: 250\n');
    const pictures = () =>
      page.locator('.chart').evaluateAll((all) => all.map((chart) => (chart.matches('.old') ? '' : chart.textContent)));
    await page.pdf();
    const before = await pictures();
    await type(page, DICE, '10');
    await drawn(page);
    await page.evaluate(() =>
      addEventListener('afterprint', () => {
        window.printed = [...document.querySelectorAll('.chart')].map((chart) =>
          chart.matches('.old') ? '' : chart.textContent,
        );
      }),
    );
    await page.pdf();
    const printed = await page.evaluate(() => window.printed);
    expect(printed.length).toBeGreaterThan(5);
    expect(printed).not.toContain('');
    expect(printed.filter((text, at) => text !== before[at]).length).toBeGreaterThan(3);
  });

  test('one drag is one Undo, by key too, and so is a pin', async () => {
    const { page } = await workbench('careers: 250\n');
    const first = await cards(page);
    await press(page, 'Pin this as the base');
    const { x, y, width } = await page.getByRole('slider', { name: 'Grind dice' }).boundingBox();
    await page.mouse.move(x + width / 2, y + 12);
    await page.mouse.down();
    for (const [share, dice] of [
      [0.66, '8'],
      [0.99, '10'],
    ]) {
      await page.mouse.move(x + width * share, y + 12, { steps: 3 });
      await soon(() => kept(page)).toContain(`grindDice: ${dice}`);
      await played(page);
    }
    await page.mouse.up();
    await page.keyboard.press('Control+z');
    await played(page);
    expect([await control(page, DICE).inputValue(), await cards(page)]).toEqual(['7', first]);
    await press(page, 'Undo');
    await button(page, 'Pin this as the base').waitFor();
    expect(await button(page, 'Undo').isDisabled()).toBe(true);
    await press(page, 'Redo');
    await button(page, 'Unpin').waitFor();
  });

  test('a slider keeps a range, returns to its usual value, and stops short of what is refused', async () => {
    const { page } = await workbench('careers: 250\nrules: { career.years: 400 }\n');
    const slide = async (name, keys, path, value) => {
      for (const key of keys) await page.getByRole('slider', { name, exact: true }).last().press(key);
      await soon(() => control(page, path).inputValue()).toBe(value);
      await played(page);
    };
    await unfold(page, 'Booking');
    await slide('Clubs, highest', ['ArrowRight'], 'rules.booking.clubs', '2 to 8');
    await unfold(page, 'Hope and the daily grind');
    await slide('Cap, slider', ['ArrowLeft'], 'rules.hope.cap', '990');
    await slide('Cap, slider', ['End'], 'rules.hope.cap', '999');
    // A career may have 2,000 sessions, so 400 years allow 5 a year.
    await unfold(page, 'How long a career may last');
    await slide('Sessions per year, slider', ['End'], 'rules.career.sessionsPerYear', '5');
  });
});

inBrowser('a fresh scenario', () => {
  test('has a plain title, says what its game is, and counts officers out of how many', async () => {
    const { page } = await workbench('game: blank\ncareers: 250\n');
    for (const { title, introduction } of [story, navy]) {
      await press(page, 'Open');
      await press(page, title);
      await page.getByText(introduction.about).waitFor();
      expect(await page.locator('main h1').first().textContent()).not.toMatch(/^My (an?|the) /i);
    }
    expect(JSON.stringify(await cards(page))).toMatch(/\d of 4/);
  });
});
