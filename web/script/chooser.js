/* Choosing what to play: a kind, and then a level and shape, or one of its examples. */
/* global addButton, addChoices, addElement, capitalised, cargo, findAll, findOne, scrollWithin */
/* global titleOf */
/* exported Chooser */

const LEVELS = ["easy", "medium", "hard", "expert"];

/** @param {Kind} kind */
function examplesOf({name, example}) {
    const files = cargo.examples.filter(each => each.kind === name && each.folder !== "techniques");
    return files.length || !example ? files : [{name: "Example", text: example}];
}

class Chooser {
    /** @param {HTMLElement} element @param {Kind[]} kinds @param {() => void} onChoose */
    constructor(element, kinds, onChoose) {
        this.element = element;
        this.menu = /** @type {HTMLSelectElement} */ (findOne(element, ".level"));
        const playable = kinds.filter(kind => kind.shape !== null || examplesOf(kind).length);
        for (const kind of playable) {
            const button = addButton(findOne(element, ".kinds"), titleOf(kind.name, kinds), () => {
                this.choose(kind);
                onChoose();
            });
            button.setAttribute("value", kind.name);
            button.setAttribute("title", capitalised(kind.summary || ""));
        }
        // A newcomer gets the kind that has a generator and the most examples.
        /** @param {Kind} kind */
        const appeal = kind => kind.shape === null ? 0 : examplesOf(kind).length;
        this.kind = playable.reduce((best, kind) => appeal(kind) > appeal(best) ? kind : best);
        this.choose(this.kind);
    }

    /** @param {Kind} kind */
    choose(kind) {
        if (kind === this.kind && this.menu.length) {
            return;
        }
        const level = this.menu.value;
        this.kind = kind;
        findAll(this.element, ".kinds button").forEach(button => button.setAttribute(
            "aria-pressed", String(button.getAttribute("value") === kind.name)));
        const kinds = findOne(this.element, ".kinds");
        scrollWithin(kinds, findAll(kinds, "[aria-pressed=true]"));
        const levels = kind.shape === null ? [] : LEVELS;
        this.menu.replaceChildren();
        addChoices(this.menu, "Level", levels.map(each => [capitalised(each), each]));
        addChoices(this.menu, "Examples", examplesOf(kind).map(({name}, at) => [name, `${at}`]));
        this.menu.selectedIndex = Math.max(0, levels.indexOf(level));
        this.offerShape(kind.shape || "");
    }

    /** @param {string} keys In the form of pm_plugin.keys. */
    offerShape(keys) {
        const fields = findOne(this.element, ".shape div");
        fields.replaceChildren();
        for (const line of keys.split("\n").filter(Boolean)) {
            const [name] = line.split(/[|:]/);
            const label = addElement(fields, "label", {});
            addElement(label, "b", {}, name);
            addElement(label, "input", {name, autocapitalize: "off"});
            addElement(label, "small", {}, line.slice(line.indexOf(":") + 1));
        }
        findOne(this.element, ".shape").hidden = !keys;
    }

    /**
     * The options that generate what is chosen; null for an example.
     * @param {number} count
     */
    request(count) {
        const fields = /** @type {HTMLInputElement[]} */ (findAll(this.element, ".shape input"));
        const [seed] = crypto.getRandomValues(new Uint32Array(1));
        return !LEVELS.includes(this.menu.value) ? null : [
            `--plugin=${this.kind.name}`, `--generate=${count}`, `--level=${this.menu.value}`,
            `--seed=${seed}`,
            ...fields.filter(field => field.value.trim())
                .map(field => `--set=${field.name}=${field.value}`),
        ];
    }

    get title() {
        return `${titleOf(this.kind.name, [this.kind])}, ${this.menu.value}`;
    }

    /** @param {Kernel} kernel @returns {Promise<Game>} */
    async deal(kernel) {
        const {kind, title} = this;
        const request = this.request(1);
        if (request) {
            return {title, definition: await kernel.write(request), position: {}};
        }
        const {name, text} = examplesOf(kind)[Number(this.menu.value)];
        const definition =
            await kernel.write([`--plugin=${kind.name}`, "--show", "--format=yaml"], text);
        return {title: name, definition, position: {}};
    }
}
