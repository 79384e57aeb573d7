/* The ways in which a picture shows a variable. Each has `show`, which is given its state. */
/* global addElement, domainWords, findAll, findOne, includes, sizeOf, valueWords, without */
/* exported makeCell */

/**
 * @typedef {object} VariableState
 * @property {Domain} domain Its values before the step.
 * @property {Domain} struck Those that the step takes away.
 * @property {Domain} supposedGone Those that it lacks only because of an assumption.
 * @property {boolean} assumed It is what an assumption is about.
 * @property {boolean} pencilled One value is a mark, not a placement, and none is a blank.
 * @property {boolean} untouched It has all that it began with.
 * @property {boolean} pattern The step points at it.
 * @property {string} role In the step: "lit", "failed" or "".
 */

class Cell {
    /** @param {HTMLElement} element @param {ValueNames} names */
    constructor(element, names) {
        this.element = element;
        this.names = names;
        /** @type {Element[]} */
        this.flourishes = [];
    }

    /** @param {VariableState} state */
    show(state) {
        const left = without(state.domain, state.struck);
        this.flourishes.splice(0).forEach(shape => shape.remove());
        this.setClasses({
            lit: state.role === "lit", failed: state.role === "failed", pattern: state.pattern,
            untouched: state.untouched, emptied: left.length === 0 && !state.pencilled,
            focus: state.struck.length > 0 && sizeOf(left) === 1,
            assumed: state.assumed, supposed: state.supposedGone.length > 0,
        });
    }

    /** @param {Record<string, boolean>} classes */
    setClasses(classes) {
        Object.entries(classes).forEach(([name, on]) => this.element.classList.toggle(name, on));
    }

    /**
     * A struck mark gets a stroke through it, and the one that is kept a ring round it.
     * @param {Element} mark @param {number} value @param {VariableState} state
     */
    showMark(mark, value, {domain, struck, pencilled}) {
        const shown = includes(domain, value) &&
            (sizeOf(domain) > 1 || struck.length > 0 || pencilled);
        const isStruck = includes(struck, value);
        const kept = shown && !isStruck && struck.length > 0 &&
            sizeOf(domain) - sizeOf(struck) === 1;
        mark.setAttribute("class", `mark${shown ? "" : " gone"}${isStruck ? " struck" : ""}`);
        mark.classList.toggle("kept", kept);
        if (!isStruck && !kept) {
            return;
        }
        const reach = Number((mark.closest(".marks") || mark).getAttribute("font-size")) * 3 / 8;
        const x = Number(mark.getAttribute("x"));
        const y = Number(mark.getAttribute("y")) - reach;
        const stroke = `M${x - reach} ${y + reach}L${x + reach} ${y - reach}`;
        this.flourishes.push(isStruck ?
            addElement(this.element, "path", {class: "strike", d: stroke}) :
            addElement(this.element, "circle", {class: "ring", cx: x, cy: y, r: reach * 1.5}));
    }
}

/** Its value, or else its candidates: each in its own place, or as a list. */
class ValueCell extends Cell {
    /** @param {VariableState} state */
    show(state) {
        super.show(state);
        const placed = sizeOf(state.domain) === 1 && state.struck.length === 0 && !state.pencilled;
        findOne(this.element, ".value").textContent =
            placed ? valueWords(state.domain[0][0], this.names) : "";
        for (const mark of findAll(this.element, ".marks .mark")) {
            this.showMark(mark, Number(mark.textContent), state);
        }
        for (const list of findAll(this.element, ".list")) {
            list.replaceChildren();
            if (!placed) {
                this.showList(list, without(state.domain, state.struck), state.struck);
            }
        }
    }

    /** @param {HTMLElement} list @param {Domain} left @param {Domain} struck */
    showList(list, left, struck) {
        /** @param {Domain} domain @param {string} kind */
        const itemsOf = (domain, kind) => domain.flatMap(
            run => domainWords([run], this.names).map(words => ({low: run[0], kind, words})));
        const kept = itemsOf(left, sizeOf(left) === 1 ? "mark kept" : "mark");
        const all = [...kept, ...itemsOf(struck, "mark struck")].sort((a, b) => a.low - b.low);
        const {characters = Infinity, lines = 1, overflow = ""} = list.dataset;
        const wrapped = [all, kept].map(items => wrapWords(items, Number(characters)))
            .find(each => each && each.length <= Number(lines)) ||
            [[{kind: "more", words: overflow}]];
        const drawn = list instanceof SVGElement;
        const pitch = Number(list.getAttribute("font-size")) + 2;
        wrapped.forEach((items, index) => {
            const y = (index - (wrapped.length - 1) / 2) * pitch;
            const line = drawn ? addElement(list, "text", {y}) : list;
            items.forEach(({kind, words}, at) => {
                line.append(at ? " " : "");
                addElement(line, drawn ? "tspan" : "span", {class: kind}, words);
            });
        });
    }
}

/**
 * Lines of at most `width` characters, or null if a word is wider than that.
 * @template {{words: string}} Item
 * @param {Item[]} items @param {number} width
 */
function wrapWords(items, width) {
    /** @type {Item[][]} */
    const lines = [];
    let used = 0;
    for (const item of items) {
        used += 1 + item.words.length;
        if (used > width || lines.length === 0) {
            used = item.words.length;
            lines.push([]);
        }
        lines[lines.length - 1].push(item);
    }
    return items.some(item => item.words.length > width) ? null : lines;
}

/** Whether the variable has one particular value: a shading, a line, or one square of a row. */
class ChoiceCell extends Cell {
    /** @param {VariableState} state */
    show(state) {
        super.show(state);
        const choice = Number(this.element.dataset.choice);
        const left = without(state.domain, state.struck);
        const possible = includes(left, choice);
        const on = possible && sizeOf(left) === 1;
        const dot = this.element.querySelector(".mark");
        const isAbout = possible || (!dot && left.length > 0);
        this.setClasses({
            on: on && !(dot && state.struck.length),
            off: !possible && left.length > 0,
            focus: state.struck.length > 0 && (on || (!dot && includes(state.struck, choice))),
            assumed: state.assumed && isAbout,
            supposed: includes(state.supposedGone, choice) || (on && state.supposedGone.length > 0),
        });
        if (dot) {
            this.showMark(dot, choice, state);
        }
    }
}

/** @type {(element: HTMLElement, names: ValueNames) => Cell} */
const makeCell = (element, names) =>
    new ("choice" in element.dataset ? ChoiceCell : ValueCell)(element, names);
