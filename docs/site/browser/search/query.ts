import SearchableMap from 'minisearch/SearchableMap';
import { stemmer } from 'stemmer';
import { everydayWords } from './synonyms.ts';
import { stemsOf, wordsOf } from './words.ts';

/** One way to read a word of a query. */
export interface Reading {
  /** An entry must have them all. */
  stems: string[];
  /** 1 for the word as it was typed, and less for a guess at what it means. */
  weight: number;
}

const weights = { typed: 1, phrase: 1, synonym: 0.8, besideOwnTerm: 0.5, unfinished: 0.8, longer: 0.4, misspelt: 0.8 };
/** What a word keeps of its own meanings inside a phrase: "api key" is about neither an API nor a key. */
const inPhraseFactor = 0.5;
const shortestMisspelling = 6;
const shortestPrefix = 3;

const synonyms = Object.entries(everydayWords).flatMap(([term, others]) =>
  others.split(',').map((other) => ({ typed: stemsOf(other), stems: stemsOf(term) })),
);

const ownTerms = new Set(synonyms.map(({ stems }) => stems.join(' ')));

/** "Mock" may stand for "sandbox", but it is more likely to mean the mock. */
function weightOf(typed: string[]): number {
  if (typed.length > 1) return weights.phrase;
  return ownTerms.has(typed.join(' ')) ? weights.besideOwnTerm : weights.synonym;
}

/** The docs' own terms for the word at this place, alone or as part of a phrase. */
function synonymsAt(query: string[], place: number): (Reading & { isPhrase: boolean })[] {
  const covers = (phrase: string[]): boolean =>
    phrase.some((_, offset) => phrase.every((stem, index) => query[place - offset + index] === stem));
  return synonyms
    .filter(({ typed }) => covers(typed))
    .map(({ typed, stems }) => ({ stems, weight: weightOf(typed), isPhrase: typed.length > 1 }));
}

/** The word with each pair of neighbouring letters swapped, which an edit distance counts as two slips. */
function transpositionsOf(word: string): string[] {
  return [...word.slice(1)].map((letter, place) => word.slice(0, place) + letter + word[place] + word.slice(place + 2));
}

/**
 * Gives a function that lists the readings of each word of a query. A word that the docs do not have is read as an
 * unfinished one, or else as a misspelt one. That compares whole words, because stems are too short to tell apart:
 * "redis" would find "redirect".
 */
export function queryReader(headings: string[], texts: string[]): (query: string) => Reading[][] {
  const everyday = Object.values(everydayWords);
  const prominent = new Set([...headings, ...everyday].flatMap(wordsOf));
  const words = new Set([...prominent, ...texts.flatMap(wordsOf)]);
  const stems = new Set([...words].map(stemmer));
  const vocabulary = SearchableMap.from<boolean>([...words].map((word) => [word, prominent.has(word)]));

  const guesses = (word: string, isLast: boolean): Reading[] => {
    const as = (others: string[], weight: number): Reading[] =>
      [...new Set(others.map(stemmer))].map((stem) => ({ stems: [stem], weight }));
    const finished = [...vocabulary.atPrefix(word).keys()];
    if (stems.has(stemmer(word))) return isLast && word.length >= shortestPrefix ? as(finished, weights.longer) : [];
    if (finished.length > 0) return as(finished, weights.unfinished);
    const near = word.length < shortestMisspelling ? [] : [...vocabulary.fuzzyGet(word, 1)];
    const respelt = near.filter(([, [isProminent]]) => isProminent).map(([other]) => other);
    return as([...respelt, ...transpositionsOf(word).filter((other) => prominent.has(other))], weights.misspelt);
  };
  return (query) => {
    const typed = wordsOf(query);
    const typedStems = typed.map(stemmer);
    return typed.map((word, place) => {
      const guessed = guesses(word, place === typed.length - 1);
      const ofGuesses = guessed.flatMap(({ stems: guess, weight }) =>
        synonymsAt(guess, 0).map((reading) => ({ ...reading, weight: reading.weight * weight })),
      );
      const others = synonymsAt(typedStems, place);
      const phrases = others.filter(({ isPhrase }) => isPhrase);
      const alone = [
        { stems: [stemmer(word)], weight: weights.typed },
        ...others.filter(({ isPhrase }) => !isPhrase),
        ...guessed,
        ...ofGuesses,
      ];
      const factor = phrases.length > 0 ? inPhraseFactor : 1;
      return [...phrases, ...alone.map(({ stems, weight }) => ({ stems, weight: weight * factor }))];
    });
  };
}
