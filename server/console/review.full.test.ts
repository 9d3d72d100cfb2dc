import { expect as expectPage } from '@playwright/test';
import { expect, test } from 'vitest';
import { signedIn } from '../test/support/console.ts';
import { demoId } from '../test/support/servers.ts';

const original = 'One\n\nTwo\n\nThree\n';

/** The queue, with a suggestion for each text. */
async function queueOf(texts: string[], text = original, pageOptions = {}) {
  const opened = await signedIn('suggestions', pageOptions);
  const { page, brainfish, region } = opened;
  await expectPage(region('Queue')).toContainText('No suggestions');
  const { id } = (await brainfish.createDocument({ collectionId: demoId(501), title: 'Guide', text })).data;
  const ids: string[] = [];
  for (const suggested of texts) {
    ids.push((await brainfish.suggestDocumentChanges({ documentId: id, text: suggested })).data.id);
  }
  await page.reload();
  await page.locator('pre').waitFor();
  return {
    ...opened,
    id,
    ids,
    outcome: page.locator('.outcome'),
    text: async () => (await brainfish.getDocument({ id })).data.text,
  };
}

test.each(['quick', 'slow'] as const)('a %s double click decides one suggestion', async (pace) => {
  const { page, doubleClick, text, outcome, region, visit, problems } = await queueOf([
    '1\n\nTwo\n\nThree\n',
    'One\n\nTwo\n\n3\n',
    'One\n\n2\n\nThree\n',
    'One\n\nDeux\n\nThree\n',
  ]);
  const once = async (name: string, message: string, expected: string) => {
    expect(await doubleClick(name, pace), name).toBe(1);
    await expectPage(outcome).toContainText(message);
    expect(await text()).toBe(expected);
  };
  await once('Accept', 'Accepted “Guide”. The document is updated.', '1\n\nTwo\n\nThree\n');
  await expectPage(page.locator('ins')).toHaveText('3');
  await once('Accept', 'merged with the later edits', '1\n\nTwo\n\n3\n');
  await once('Undo', 'The replaced text is back', '1\n\nTwo\n\nThree\n');
  await once('Reject', 'Rejected', '1\n\nTwo\n\nThree\n');
  await expectPage(region('Queue').getByRole('listitem')).toHaveCount(2);
  await visit('suggestions/accepted');
  await expectPage(page.locator('del')).toHaveText('One');
  await once('Undo', 'Undid', original);
  expect(problems).toEqual([]);
});

test('a separate click that comes as the next card appears does not accept it', async () => {
  const { page, press, idle, writes } = await queueOf(['1\n\nTwo\n\nThree\n', 'One\n\nTwo\n\n3\n']);
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (document.querySelector('ins')?.textContent !== '3') return;
      observer.disconnect();
      document.querySelector<HTMLElement>('button.primary').click();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  await press('Accept');
  await expectPage(page.locator('ins')).toHaveText('3');
  await idle();
  expect(writes.filter((url) => url.endsWith('/accept'))).toHaveLength(1);
});

test.each(['quick', 'slow'] as const)(
  'a %s double click overwrites no edit: that is a step of its own',
  async (pace) => {
    const { page, press, button, doubleClick, confirmations, brainfish, id, text, outcome } = await queueOf([
      'Suggested',
    ]);
    await brainfish.updateDocument({ id, text: 'A later edit' });
    expect(await doubleClick('Accept', pace)).toBe(1);
    await expectPage(page.locator('del')).toHaveText('A later edit');
    await expectPage(button('Accept')).toHaveCount(0);
    confirmations.agree = false;
    await press('Overwrite…');
    expect([confirmations.asked.length, await text()]).toEqual([1, 'A later edit']);

    confirmations.agree = true;
    await brainfish.updateDocument({ id, text: 'An unseen edit' });
    await press('Overwrite…');
    await expectPage(page.locator('del')).toHaveText('An unseen edit');
    expect(await doubleClick('Overwrite…', pace)).toBe(1);
    expect(await text()).toBe('Suggested');
    await press('Undo');
    await expectPage(outcome).toContainText('Undid');
    expect(await text()).toBe('An unseen edit');
  },
);

test.each(['Accept', 'Reject'])('%s is refused when the suggestion has changed under its card', async (label) => {
  const { page, press, brainfish, ids, text } = await queueOf(['Seen']);
  await brainfish.updateSuggestion({ suggestionId: ids[0], text: '<b>Unseen</b>' });
  await press(label);
  await expectPage(page.getByRole('alert')).toContainText(
    label === 'Accept' ? 'What accepting would do has changed' : 'The suggestion has changed',
  );
  await expectPage(page.locator('ins')).toHaveText('<b>Unseen</b>');
  expect([await text(), (await brainfish.listSuggestions()).data.length]).toEqual([original, 1]);
});

test('what a card says of a draft holds, or the accept is refused and the card is fresh', async () => {
  const { page, press, region, brainfish, id, text, outcome } = await queueOf(['Suggested']);
  await brainfish.suggestNewDocument({ baseDocumentId: id, title: 'Passkeys', text: 'Soon' });
  for (const [card, verb] of [
    [region('Review: Guide'), 'changes'],
    [region('Review: Passkeys'), 'creates'],
  ] as const) {
    await expectPage(card).toContainText(`Accepting ${verb} a draft`);
    await brainfish.updateDocument({ id, publish: true });
    await press('Accept');
    await expectPage(page.getByRole('alert')).toContainText('What accepting would do has changed');
    await expectPage(card).toContainText(`Accepting ${verb} a published document`);
    expect([await text(), (await brainfish.listSuggestions({ status: 'accepted' })).data]).toEqual([original, []]);
    await brainfish.updateDocument({ id, publish: false });
    await press('Reject');
    await expectPage(outcome).toContainText('Rejected');
  }
});

test.each([1280, 390])('at a width of %i, a conflict moves no button under the pointer', async (width) => {
  const opened = await queueOf(['Suggested'], original, { viewport: { width, height: 800 } });
  const { page, press, button, idle, brainfish, id, ids, writes } = opened;
  const rejectPlace = await button('Reject').boundingBox();
  await brainfish.updateDocument({ id, text: 'A later edit' });
  await brainfish.updateSuggestion({ suggestionId: ids[0], reason: 'A reason of several lines. '.repeat(12) });
  await press('Accept');
  await button('Overwrite…').waitFor();
  await idle();
  expect(await button('Reject').boundingBox()).toEqual(rejectPlace);
  await page.mouse.down();
  await page.mouse.up();
  await idle();
  expect([writes.length, opened.confirmations.asked]).toEqual([1, []]);
});

test('a rejection is undone from its notice, or later from the list of rejected suggestions', async () => {
  const { page, press, region, outcome } = await queueOf(['1\n\nTwo\n\nThree\n']);
  await press('Reject');
  await press('Undo');
  await expectPage(outcome).toContainText('in the queue again');
  await press('Reject');
  await expectPage(region('Queue')).toContainText('No suggestions');
  await page.getByRole('link', { name: 'Rejected suggestions' }).click();
  await expectPage(page.locator('del')).toHaveText('One');
  await press('Undo');
  await expectPage(region('Rejected')).toContainText('No suggestion');
  await page.getByRole('link', { name: 'Back to the queue' }).click();
  await expectPage(page.locator('ins')).toHaveText('1');
});

test('when the answer to an undo is lost, the queue shows that it was made', async () => {
  const { page, press, fail } = await queueOf(['Suggested']);
  await press('Reject');
  await fail({ operationId: 'undoSuggestion', drop: 'after' });
  await press('Undo');
  await expectPage(page.getByRole('alert')).toContainText('it may have been saved');
  await expectPage(page.locator('ins')).toHaveText('Suggested');
});

test('a dead card is dropped, with the reason, and a new document outlives its base', async () => {
  const { page, press, region, brainfish, id, ids, outcome } = await queueOf(['First', 'Second']);
  await brainfish.suggestNewDocument({ baseDocumentId: id, title: 'Passkeys', text: 'Soon' });
  await brainfish.rejectSuggestion({ suggestionId: ids[0] });
  await press('Accept');
  await expectPage(outcome).toContainText('it has already been rejected');
  await expectPage(page.locator('ins')).toHaveText('Second');
  await brainfish.deleteDocument({ id });
  await press('Accept');
  await expectPage(outcome).toContainText('its document has been deleted');
  await expectPage(region('Review: Passkeys')).toContainText('Accepting creates a draft');
  await press('Accept');
  await expectPage(outcome).toContainText('The document is created');
  await expectPage(region('Queue')).toContainText('No suggestions');
});

test('an accepted card goes, and can be undone, even when the queue cannot be loaded again', async () => {
  const { page, press, fail, text, outcome } = await queueOf(['Suggested']);
  await fail({ operationId: 'listSuggestions', status: 500, times: 1 });
  await press('Accept');
  await expectPage(page.locator('.refresh .notice')).toContainText('may be out of date');
  await expectPage(page.locator('pre')).toHaveCount(0);
  await press('Undo');
  await expectPage(outcome).toContainText('Undid');
  await expectPage(page.locator('ins')).toHaveText('Suggested');
  expect(await text()).toBe(original);
});

test('in a 2 MB document, the changed passage comes first, and a rewrite is shown in parts', async () => {
  const paragraphs = Array.from({ length: 20_000 }, (_, index) => `Paragraph ${index} ${'word '.repeat(16)}`);
  const [text, edited] = [paragraphs, paragraphs.with(15_000, 'Paragraph 15000 reworded')].map((all) =>
    all.join('\n\n'),
  );
  const { page, press, region } = await queueOf([edited, text.toUpperCase(), 'x'.repeat(2e6)], text);
  await expectPage(page.locator('ins')).toBeInViewport();
  await expectPage(page.locator('ins mark')).toHaveText('reworded');
  await expectPage(page.locator('pre > *')).toHaveCount(8);
  await press('Show the whole text');
  await expectPage(page.locator('pre')).toContainText('Paragraph 1 ');
  for (const _next of [1, 2]) {
    await press('Reject');
    await expectPage(page.locator('del').first()).toContainText('Paragraph 0');
    await expectPage(region('Review: Guide')).toContainText('Not all are shown');
    await expectPage(page.locator('pre > *')).toHaveCount(300);
    await press('Show more');
    await expectPage(page.locator('pre > *')).toHaveCount(600);
  }
});

test('the queue and the accepted list go past 100, and a page that empties gives way to the one before', async () => {
  const { page, press, visit, region, brainfish } = await signedIn('');
  const ids = [];
  for (let number = 1; number <= 101; number++) {
    const article = { baseDocumentId: demoId(601), title: `Article ${number}`, text: 'Words' };
    ids.push((await brainfish.suggestNewDocument(article)).data.id);
  }
  await visit('suggestions');
  await press('Use the demo account');
  await expectPage(page.getByText('1 to 100 of 101')).toBeInViewport();
  await press('Next');
  await expectPage(region('Queue').getByRole('listitem')).toHaveText([/^Article 101/]);
  await press('Previous');
  await expectPage(region('Queue').getByRole('listitem')).toHaveCount(100);
  await press('Next');
  await region('Review: Article 101').waitFor();
  await press('Accept');
  await expectPage(page.locator('.outcome')).toContainText('Accepted “Article 101”');
  await expectPage(region('Queue').getByRole('listitem')).toHaveCount(100);

  for (const suggestionId of ids.slice(0, 100)) await brainfish.acceptSuggestion({ suggestionId });
  await visit('suggestions/accepted');
  await press('Next');
  await expectPage(region('Accepted').getByRole('listitem')).toHaveText([/^Article 101/]);
});

test('the link to the present page loads it again', async () => {
  const { page, region, brainfish } = await signedIn('suggestions');
  await expectPage(region('Queue')).toContainText('No suggestions');
  await brainfish.suggestNewDocument({ baseDocumentId: demoId(601), title: 'Just in', text: 'Words' });
  await page.getByRole('link', { name: 'Suggestions', exact: true }).click();
  await expectPage(region('Queue')).toContainText('Just in');
});
