/* A variable's domain, as ascending runs of values, so that a wide one is cheap. */
/* exported readDomain, sizeOf, includes, without, common, valueWords, domainWords */

/** @typedef {[number, number][]} Domain */
/** @typedef {string[] | undefined} ValueNames */

/** @type {(text: string) => Domain} From "1..3,7". */
const readDomain = text => text.split(",").filter(Boolean).map(run => {
    const ends = run.split("..").map(Number);
    return [ends[0], ends[ends.length - 1]];
});

/** @type {(domain: Domain) => number} */
const sizeOf = domain => domain.reduce((size, [low, high]) => size + high - low + 1, 0);

/** @type {(domain: Domain, value: number) => boolean} */
const includes = (domain, value) => domain.some(([low, high]) => low <= value && value <= high);

/** @type {(domain: Domain, removed: Domain) => Domain} */
const without = (domain, removed) => domain.flatMap(([low, high]) => {
    /** @type {Domain} */
    const pieces = [];
    for (const [first, last] of removed.filter(run => run[0] <= high && run[1] >= low)) {
        pieces.push([low, first - 1]);
        low = last + 1;
    }
    pieces.push([low, high]);
    return pieces.filter(([first, last]) => first <= last);
});

/** @type {(one: Domain, other: Domain) => Domain} */
const common = (one, other) => without(one, without(one, other));

/** @type {(value: number, names: ValueNames) => string} */
const valueWords = (value, names) => names ? names[value] : String(value);

/** @type {(domain: Domain, names: ValueNames) => string[]} Such as "1", "3-6" and "-9..-2". */
const domainWords = (domain, names) => domain.flatMap(([low, high]) => {
    if (high - low > 1 && !names) {
        return [`${low}${low < 0 ? ".." : "-"}${high}`];
    }
    return Array.from({length: high - low + 1}, (_, offset) => valueWords(low + offset, names));
});
