import { fullFormats } from 'ajv-formats/dist/formats.js';

// A list has hundreds of times, and ajv-formats takes each apart. One in UTC before the 29th needs no calendar.
const plainTime = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])T([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?Z$/;
const anyTime = fullFormats['date-time'] as { validate(text: string): boolean };

/** The formats that the suite holds values to. */
export const formats: typeof fullFormats = {
  ...fullFormats,
  'date-time': (text: string) => plainTime.test(text) || anyTime.validate(text),
};
