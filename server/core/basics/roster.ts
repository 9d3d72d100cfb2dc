/**
 * A set for members that come and go with requests. A long-lived `Set` keeps its former members from V8's quick
 * collections, and with them whole requests. Here it keeps only their empty places.
 */
export class Roster<Member extends object> {
  readonly #places = new Set<{ member: Member | undefined }>();

  get size(): number {
    return this.#places.size;
  }

  /** Gives the function that removes the member. */
  add(member: Member): () => void {
    const place: { member: Member | undefined } = { member };
    this.#places.add(place);
    return () => {
      place.member = undefined;
      this.#places.delete(place);
    };
  }

  /** In order of arrival. */
  *[Symbol.iterator](): Iterator<Member> {
    for (const { member } of this.#places) if (member) yield member;
  }
}
