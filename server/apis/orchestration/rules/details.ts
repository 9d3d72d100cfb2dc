/** A copy of `stored` with the change applied. `null` overwrites a field. A field that `stored` lacks is ignored. */
export function withChanges<Details extends object>(stored: Details, change: NoInfer<Partial<Details>>): Details {
  const given = Object.entries(change).filter(([name, value]) => name in stored && value !== undefined);
  return { ...stored, ...Object.fromEntries(given) };
}

export type Metadata = Record<string, string> | null;

/** Reads a row's `details` column. A field that it lacks has its value from `unset`. */
export function detailsReader<Details>(unset: Details): (row: { details: string }) => Details {
  return ({ details }) => {
    const stored = { ...unset, ...JSON.parse(details) };
    return { ...stored, metadata: stored.metadata ?? {} };
  };
}

export interface ListFilter {
  limit?: number | undefined;
  /** Each is `key:value`. */
  metadata?: string[] | undefined;
}

function hasLabel(metadata: Metadata, label: string): boolean {
  const colon = label.indexOf(':');
  return metadata?.[label.slice(0, colon)] === label.slice(colon + 1);
}

/** The first rows that have every label. */
export function filterRows<Row>(
  rows: Row[],
  { limit, metadata: labels = [] }: ListFilter,
  detailsOf: (row: Row) => { metadata: Metadata },
): Row[] {
  const matches = (row: Row): boolean => {
    const { metadata } = detailsOf(row);
    return labels.every((label) => hasLabel(metadata, label));
  };
  return (labels.length > 0 ? rows.filter(matches) : rows).slice(0, limit);
}
