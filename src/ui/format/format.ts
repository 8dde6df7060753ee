/** Short names of the units of time. `Intl` has none as short that keep the space. */
type UnitNames = Readonly<Record<'day' | 'hour' | 'minute' | 'second', string>>;

export interface Format {
  /** "1,240". Up to two decimals. */
  readonly number: (value: number) => string;
  /** "9,999", then "12.3K". Never more than the true amount. */
  readonly compact: (value: number) => string;
  /** 0.25 is "25%". */
  readonly percent: (share: number) => string;
  /** "1 h 05 min 10 s". A second that has begun counts. */
  readonly duration: (milliseconds: number) => string;
  /** The two largest units: "1 h 05 min". */
  readonly roughDuration: (milliseconds: number) => string;
  /** The largest unit alone: "1 h". */
  readonly shortDuration: (milliseconds: number) => string;
  /** "Dec 25, 9:30 AM", in the device's time zone. */
  readonly date: (moment: number) => string;
}

const COMPACT_FROM = 10_000;
const LATEST_DATE = 8.64e15;
const MOST_UNITS = 3;
const NO_BREAK = '\u00a0';

const sane = (value: number): number => (value > 0 ? Math.min(value, Number.MAX_SAFE_INTEGER) : 0);

function durationParts(milliseconds: number, names: UnitNames): string[] {
  const seconds = Math.ceil(sane(milliseconds) / 1000);
  const units = [
    { count: Math.floor(seconds / 86_400), name: names.day },
    { count: Math.floor(seconds / 3600) % 24, name: names.hour },
    { count: Math.floor(seconds / 60) % 60, name: names.minute },
    { count: seconds % 60, name: names.second },
  ];
  // With no time left the search gives −1, which slices off the seconds alone.
  return units
    .slice(units.findIndex(({ count }) => count > 0))
    .map(
      ({ count, name }, index) =>
        `${String(count).padStart(index === 0 ? 1 : 2, '0')}${NO_BREAK}${name}`,
    );
}

export function createFormat(language: string, names: UnitNames): Format {
  const plain = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });
  const short = new Intl.NumberFormat(language, {
    notation: 'compact',
    maximumSignificantDigits: 3,
    roundingMode: 'trunc',
  });
  const percent = new Intl.NumberFormat(language, { style: 'percent', maximumFractionDigits: 1 });
  const date = new Intl.DateTimeFormat(language, {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });
  return {
    number: (value) => plain.format(sane(value)),
    compact: (value) => (value >= COMPACT_FROM ? short : plain).format(Math.floor(sane(value))),
    percent: (share) => percent.format(sane(share)),
    duration: (milliseconds) => durationParts(milliseconds, names).slice(0, MOST_UNITS).join(' '),
    roughDuration: (milliseconds) => durationParts(milliseconds, names).slice(0, 2).join(' '),
    shortDuration: (milliseconds) => durationParts(milliseconds, names).slice(0, 1).join(''),
    date: (moment) => date.format(Math.min(sane(moment), LATEST_DATE)),
  };
}
