/** In the order in which they come when several have the very name that was asked for. */
export const weights = {
  operation: 1.1,
  tool: 0.55,
  error: 0.75,
  command: 1,
  page: 1.2,
  rule: 0.4,
  section: 1,
  flag: 0.7,
  field: 0.4,
  project: 0.5,
};

export interface SearchEntry {
  /** `project` is for the changelog and the contributors' pages. */
  kind: keyof typeof weights;
  /** From the site's root. */
  url: string;
  title: string;
  /** Where it is, or what else tells it from its neighbours. */
  context: string;
  /** What it is called besides its title. */
  names?: readonly string[];
  /** Other words for its topic. */
  keywords?: readonly string[];
  text: string;
  /** Searched like its text, but never shown. */
  details?: readonly string[];
}

export const pageOf = ({ url }: SearchEntry): string => url.replace(/#.*/, '');
