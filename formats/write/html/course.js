/* The steps of a lesson, read from its list, and the domains at each. Nothing here draws. */
/* global findAll, findOne, domainWords, readDomain, sizeOf, without */
/* exported Course, splitWords */

/** @type {(text?: string) => string[]} */
const splitWords = (text = "") => text.split(" ").filter(Boolean);

/** @type {(word: string) => [number, Domain]} "4:1,2" is the values 1 and 2 of variable 4. */
const readChange = word => [Number(word.split(":")[0]), readDomain(word.split(":")[1])];

/** A place at which the reader can stand: a step, or the scene before or after some steps. */
class Stop {
    /** @param {Stop[]} siblings @param {Stop | null} parent @param {string} text */
    constructor(siblings, parent, text) {
        this.siblings = siblings;
        this.parent = parent;
        this.text = text;
        this.index = siblings.push(this) - 1;
        /** @type {string} */
        this.address = parent ? `${parent.address}.${this.index}` : String(this.index);
        this.position = 0; // in the order of reading
        this.technique = "";
        this.fails = false;
        /** @type {HTMLElement | null} */
        this.item = null;
        /** @type {string[]} */
        this.clues = [];
        /** @type {number[]} */
        this.pattern = [];
        /** @type {Map<number, Domain>} */
        this.removed = new Map();
        /** @type {Stop[]} If it refutes a supposition: that, and the steps to the contradiction. */
        this.inside = [];
        /** @type {{variable: number, name: string, words: string, several: boolean} | null} */
        this.assumes = null;
    }

    /** @returns {Stop[]} The what-ifs that it is inside, outermost first, and then itself. */
    path() {
        return this.parent ? [...this.parent.path(), this] : [this];
    }

    /** The stops whose deductions are in force on arriving here. */
    before() {
        return this.path().flatMap(each => each.siblings.slice(0, each.index));
    }

    /** "D2 = 4" or "x in 1-50", if it assumes that; or else the opposite. */
    assumption(denied = false) {
        if (!this.assumes) {
            return "";
        }
        const {name, words, several} = this.assumes;
        const [holds, fails] = several ? ["in", "not in"] : ["=", "≠"];
        return `${name} ${denied ? fails : holds} ${words}`;
    }
}

/**
 * A course is a tree of stops. Each list of them opens with one that only sets the scene: the
 * puzzle as it stands, or what a what-if supposes. The outermost list also closes with one.
 * It is read in the order of the argument, so a what-if's conclusion comes after its own steps.
 */
class Course {
    /** @param {Element} list @param {Model} model @param {string} ending */
    constructor(list, model, ending) {
        this.model = model;
        /** @type {Stop[]} */
        this.stops = [];
        this.order = [new Stop(this.stops, null, "The puzzle as it stands.")];
        this.readSteps(this.stops, null, list);
        this.order.push(new Stop(this.stops, null, ending));
        this.order.forEach((stop, position) => stop.position = position);
        this.byAddress = new Map(this.order.map(stop => [stop.address, stop]));
    }

    /** @param {Stop[]} siblings @param {Stop | null} parent @param {Element} list */
    readSteps(siblings, parent, list) {
        for (const item of /** @type {HTMLElement[]} */ ([...list.children])) {
            const stop = new Stop(siblings, parent, findOne(item, "span").textContent || "");
            stop.item = item;
            stop.technique = findAll(item, ":scope > b").map(name => name.textContent).join("");
            stop.fails = item.classList.contains("contradiction");
            stop.clues = splitWords(item.dataset.clues);
            stop.pattern = splitWords(item.dataset.pattern).map(Number);
            stop.removed = new Map(splitWords(item.dataset.removed).map(readChange));
            for (const variable of splitWords(item.dataset.emptied).map(Number)) {
                stop.removed.set(variable, this.model.start[variable]);
            }
            if (item.dataset.guess) {
                this.assume(stop, item.dataset.guess);
            }
            if (item.dataset.assume) {
                const opening = new Stop(stop.inside, stop, "");
                this.assume(opening, item.dataset.assume);
                opening.text = `Suppose that ${opening.assumption()}, and see what follows.`;
                this.order.push(opening);
                this.readSteps(stop.inside, stop, findOne(item, "ol"));
            }
            this.order.push(stop);
        }
    }

    /** @param {Stop} stop @param {string} word */
    assume(stop, word) {
        const [variable, values] = readChange(word);
        const {names, start, valueNames} = this.model;
        const words = domainWords(values, valueNames[variable]).join(", ");
        stop.assumes = {variable, name: names[variable], words, several: sizeOf(values) > 1};
        stop.removed.set(variable, without(start[variable], values));
    }

    /**
     * The next stop that uses a technique, going round to the start if need be.
     * @param {Stop} stop @param {string} technique
     */
    nextUse(stop, technique) {
        const uses = this.order.filter(each => each.technique === technique);
        return uses.find(each => each.position > stop.position) || uses[0];
    }

    /**
     * An assumption is made only when the techniques have run dry, so all that follows rests on it.
     * @param {Stop} stop
     * @returns {Scene}
     */
    sceneAt(stop) {
        const domains = [...this.model.start];
        const assumed = new Set();
        /** @type {Domain[] | null} */
        let proved = null;
        for (const earlier of [...stop.before(), stop]) {
            if (earlier.assumes) {
                proved = proved || [...domains];
                assumed.add(earlier.assumes.variable);
            }
            for (const [variable, values] of earlier === stop ? [] : earlier.removed) {
                domains[variable] = without(domains[variable], values);
            }
        }
        const supposedGone = new Map((proved || []).map((domain, variable) => [
            variable, without(domain, without(domains[variable], stop.removed.get(variable) || [])),
        ]));
        const {removed: struck, clues, pattern, fails: failed} = stop;
        return {domains, struck, clues, pattern, failed, assumed, supposedGone};
    }
}
