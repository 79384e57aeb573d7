/* A constraint puzzle's variables, and a player's position in it, by number and by name. */
/* global domainWords, includes, readDomain, readModel, sizeOf, without */
/* exported Variables, toggled */

/**
 * @typedef {{entry: Domain, marks: Domain}} Filling Each is empty until the player writes it.
 * @typedef {number | string | [number, number]} Written A value or a run, as results have it.
 */

/** @type {(domain: Domain, value: number) => Domain} */
const toggled = (domain, value) => includes(domain, value) ? without(domain, [[value, value]]) :
    [...domain, /** @type {[number, number]} */ ([value, value])].sort((a, b) => a[0] - b[0]);

class Variables {
    /** @param {string} json From web_board: see calls.h. */
    constructor(json) {
        /** @type {{picture: string, clues: string[], entries: string[], marks: string[]}} */
        const {picture, clues, entries, marks} = JSON.parse(json);
        this.picture = picture;
        this.clues = clues;
        this.model = readModel(json);
        /** @type {Filling[]} */
        this.opening = entries.map(
            (entry, variable) => ({entry: readDomain(entry), marks: readDomain(marks[variable])}));
    }

    /**
     * Whether it is the player's to fill.
     * @param {number} variable
     */
    isOpen(variable) {
        return Boolean(this.model.names[variable]) && sizeOf(this.model.start[variable]) > 1;
    }

    /** @param {number} variable @param {Written} written @returns {[number, number]} */
    runOf(variable, written) {
        const names = this.model.valueNames[variable];
        const value = names ? names.indexOf(String(written)) : Number(written);
        return Array.isArray(written) ? written : [value, value];
    }

    /** @param {Record<string, Written[]>} named @returns {Map<number, Domain>} */
    domainsOf(named) {
        return new Map(Object.entries(named).map(([name, values]) => {
            const variable = this.model.names.indexOf(name);
            return [variable, values.map(each => this.runOf(variable, each))];
        }));
    }

    /** @param {string[]} names Of clues. */
    cluesCalled(names) {
        return this.clues.flatMap((name, index) => names.includes(name) ? [String(index)] : []);
    }

    /** @param {number} variable @param {Domain} domain @returns {Written[]} */
    written(variable, domain) {
        const names = this.model.valueNames[variable];
        return names ? domainWords(domain, names) : domain.map(
            run => run[0] === run[1] ? run[0] : run);
    }

    /**
     * The keys of a definition. An entry hides its cell's marks.
     * @param {Filling[]} position
     */
    keysOf(position) {
        const all = position.map((filling, variable) => ({...filling, variable}));
        const {names} = this.model;
        return {
            entries: Object.fromEntries(all.filter(each => each.entry.length).map(
                ({entry, variable}) => [names[variable], this.written(variable, entry)[0]])),
            candidates: Object.fromEntries(
                all.filter(each => each.marks.length && !each.entry.length).map(
                    ({marks, variable}) => [names[variable], this.written(variable, marks)])),
        };
    }
}
