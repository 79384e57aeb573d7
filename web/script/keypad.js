/* Choosing a value for a variable: by a button, in a field, or by typing it. */
/* global addButton, addElement, findAll, findOne, includes, sizeOf, valueWords */
/* exported Keypad */

const MOST_BUTTONS = 36;
const MILLISECONDS_WITHIN_A_WORD = 900;

/** @type {(domain: Domain) => number[]} */
const valuesIn = domain => domain.flatMap(
    ([low, high]) => Array.from({length: high - low + 1}, (_, offset) => low + offset));

class Keypad {
    /**
     * @param {HTMLElement} element
     * @param {(value: number, amend: boolean) => void} onValue `amend`: 1 has just grown into 12.
     */
    constructor(element, onValue) {
        this.element = element;
        this.onValue = onValue;
        /** @type {Domain} */
        this.domain = [];
        /** @type {ValueNames} */
        this.names = undefined;
        this.typed = {word: "", at: 0, used: false};
        element.replaceChildren();
    }

    /**
     * Buttons that are still right are kept, and so is their focus.
     * @param {Domain} domain @param {ValueNames} names
     */
    offer(domain, names) {
        this.typed = {word: "", at: 0, used: false};
        if (JSON.stringify([domain, names]) === JSON.stringify([this.domain, this.names])) {
            return;
        }
        Object.assign(this, {domain, names});
        this.element.replaceChildren();
        this.element.classList.toggle("named", Boolean(names));
        if (!names && sizeOf(domain) > MOST_BUTTONS) {
            this.addField();
            return;
        }
        for (const value of valuesIn(domain)) {
            addButton(this.element, valueWords(value, names), () => this.onValue(value, false))
                .setAttribute("value", String(value));
        }
    }

    addField() {
        const [min, max] = [this.domain[0][0], this.domain[this.domain.length - 1][1]];
        const form = addElement(this.element, "form", {});
        addElement(form, "input", {
            type: "number", min, max, required: "", "aria-label": "Value",
            placeholder: `${min} to ${max}`,
        });
        addElement(form, "button", {}, "Enter");
        form.addEventListener("submit", event => {
            event.preventDefault();
            const field = /** @type {HTMLInputElement} */ (findOne(form, "input"));
            if (includes(this.domain, field.valueAsNumber)) {
                this.onValue(field.valueAsNumber, false);
                field.value = "";
            }
        });
    }

    /** @param {Domain} values Those that the cell has. */
    light(values) {
        for (const button of findAll(this.element, "button[value]")) {
            const value = Number(button.getAttribute("value"));
            button.setAttribute("aria-pressed", String(includes(values, value)));
        }
    }

    /**
     * The value that a word means; null if it may yet grow into one, and undefined if not.
     * @param {string} word
     */
    valueOf(word) {
        const {names, domain} = this;
        if (names) {
            const fitting = valuesIn(domain).filter(
                value => names[value].toLowerCase().startsWith(word.toLowerCase()));
            return fitting.sort((one, other) => names[one].length - names[other].length)[0];
        }
        if (!/^(-|0|-?[1-9]\d*)$/.test(word)) {
            return undefined;
        }
        const longer = domain.flat().some(end => String(end).length > word.length);
        return includes(domain, Number(word)) ? Number(word) : longer ? null : undefined;
    }

    /**
     * Keys in quick succession make one word, if they can.
     * @param {string} key
     */
    type(key) {
        const {word, at, used} = this.typed;
        const goesOn = performance.now() - at < MILLISECONDS_WITHIN_A_WORD &&
            this.valueOf(word + key) !== undefined;
        const typed = goesOn ? word + key : key;
        const value = this.valueOf(typed);
        const isValue = typeof value === "number";
        if (isValue) {
            this.onValue(value, goesOn && used);
        }
        this.typed = {word: typed, at: performance.now(), used: isValue || (goesOn && used)};
        return value !== undefined;
    }
}
