import type { SeedSchemas } from '../../core/seed-source.ts';
import { capitalized, nameParts, nth } from '../../core/seed-words.ts';

// 19 actions, 23 subjects and 25 settings give more titles than a seed may generate.
const actions =
  `Export, Share, Archive, Filter, Restore, Import, Rename, Approve, Duplicate, Print, Schedule, Merge, Tag,
  Delete, Review, Translate, Sort, Lock, Search`.split(/,\s+/);

const subjects =
  `invoices, dashboards, contacts, reports, projects, calendars, receipts, forms, tasks, contracts, comments,
  timesheets, orders, surveys, attachments, subscriptions, tickets, quotes, webhooks, templates, expenses, campaigns,
  bookings`.split(/,\s+/);

const settings = `in bulk, on your phone, as an admin, with the API, from the desktop app, while offline, for a client,
  across workspaces, by date, as a guest, with a keyboard shortcut, from your inbox, on a tablet, automatically,
  before an audit, by owner, during a trial, in a shared folder, with an integration, at the end of the month,
  for a whole department, from the sidebar, after a migration, in the browser extension,
  when their owner has left the company and nobody else has been given access yet`.split(/,\s+/);

const facts = [
  'Changes to % appear for everyone within a minute.',
  'The activity log keeps each change to % for 90 days.',
  'Viewers can read %, but only editors can change them.',
  'The free plan allows 200 %, and paid plans have no limit.',
  'Deleted % stay in the trash for 30 days.',
  'Owners get an email when someone else changes their %.',
  'Private % are left out unless you own them.',
];

const problems = [
  'If the button is grey, ask an admin for the editor role.',
  'If some % are missing, clear your filters and reload the page.',
  'A large batch can take ten minutes. You can close the tab while it runs.',
  'If you chose the wrong %, choose **Undo** in the banner.',
  'If the error comes back, send support the code that it shows.',
];

const audiences = ['admins', 'beginners', 'developers', 'partners', 'finance teams', 'managers', 'agencies'];
const icons = ['📘', '🧾', '🛠️', '📊', '🔒', '🚀'];
const colors = ['#2563EB', '#16A34A', '#DC2626', '#7C3AED', '#D97706'];

export function generateDocument(index: number): { title: string; text: string; ageMs: number } {
  const [action, subject, setting] = [nth(actions, index), nth(subjects, index), nth(settings, index)];
  const paragraphs = [
    `You can ${action.toLowerCase()} % ${setting}. ${nth(facts, index)}`,
    `## Steps\n\n1. Open **${capitalized(subject)}**.\n2. Select the % that you need.\n3. Choose **${action}**, and confirm.`,
    `## If it does not work\n\n${nth(problems, Math.floor(index / 3))}`,
    `## Good to know\n\n- ${nth(facts, index + 2)}\n- ${nth(facts, index + 5)}`,
  ];
  return {
    title: `${action} ${subject} ${setting}`,
    text: `${paragraphs
      .slice(0, 2 + (index % 3))
      .join('\n\n')
      .replaceAll('%', subject)}\n`,
    ageMs: (index + 1) * 437 * 60_000,
  };
}

export function generateCollection(index: number): SeedSchemas['SeedCollection'] {
  const [subject = '', ...audience] = nameParts(index, subjects, audiences);
  return {
    name: `${capitalized(subject)} for ${audience.join(' ')}`,
    description: `How ${audience[0]} work with ${subject}`,
    icon: nth(icons, index),
    color: nth(colors, index),
    siteEnabled: true,
  };
}
