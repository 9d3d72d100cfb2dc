/** What became of the Markdown that a seed names. */
export interface SeedReport {
  files: number;
  drafts: number;
  /** What a seeded folder holds that was not loaded, by the paths that the seed uses. */
  passedOver: string[];
  /** For each page that is withheld only because the reader cannot tell, the reason. */
  doubts: string[];
}

const mostNamed = 3;

/** A page that is missing matters more than an image, so those are named first. */
function describeFiles({ files, drafts, passedOver }: SeedReport): string {
  const loaded = `${files} Markdown ${files === 1 ? 'file' : 'files'} loaded, ${drafts} unpublished`;
  if (passedOver.length === 0) return `${loaded}.`;
  const isAsset = (path: string): number =>
    Number(/(\/\.[^/]*\/?|\.(png|jpe?g|gif|svg|webp|ya?ml|toml|json))$/i.test(path));
  const named = passedOver.toSorted((a, b) => isAsset(a) - isAsset(b)).slice(0, mostNamed);
  const more = passedOver.length > named.length ? ` and ${passedOver.length - named.length} more` : '';
  return `${loaded}; ${passedOver.length} passed over: ${named.map((path) => JSON.stringify(path)).join(', ')}${more}.`;
}

function describeDoubts(doubts: string[]): string {
  const reasons = [...new Set(doubts)];
  const more = reasons.length > mostNamed ? `; and ${reasons.length - mostNamed} more` : '';
  // A reason names a file, and a file's name may hold a line break.
  const named = reasons
    .slice(0, mostNamed)
    .join('; ')
    .replace(/\p{Cc}/gu, ' ');
  return `${doubts.length} ${doubts.length === 1 ? 'page is' : 'pages are'} withheld to be safe: ${named}${more}.`;
}

/** One line for start-up. */
export function describeSeed(report: SeedReport): string {
  return report.doubts.length > 0 ? `${describeFiles(report)} ${describeDoubts(report.doubts)}` : describeFiles(report);
}
