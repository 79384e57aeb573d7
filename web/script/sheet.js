/* Playing a constraint puzzle: filling in its picture by keyboard, mouse or touch. */
/* global Board, Cursor, Keypad, Timeline, domainWords, findAll, findOne, includes, sizeOf */
/* global settingsOf, toggled, without */
/* exported Sheet */

/** The kernel keeps no holes in a wider domain: PM_WIDEST_WITH_HOLES. */
const WIDEST_PENCILLED = 4096;

class Sheet {
    /**
     * @param {HTMLElement} figure New and empty.
     * @param {HTMLElement} pad
     * @param {Variables} variables
     * @param {{onChange: () => void, onWhy: (variable: number, value: number) => void}} owner
     */
    constructor(figure, pad, variables, owner) {
        figure.innerHTML = variables.picture; // the library has escaped the puzzle's own words
        this.figure = figure;
        this.pad = pad;
        this.variables = variables;
        this.owner = owner;
        this.board = new Board(figure, variables.model, () => {});
        this.timeline = new Timeline(variables.opening, owner.onChange);
        this.keypad = new Keypad(findOne(pad, ".keys"), (value, amend) => this.write(value, amend));
        this.cells = findAll(figure, ".cell");
        this.cursor = new Cursor(this.cells, () => this.offerValues());
        /** @type {Domain?} What a drag of the mouse is writing. */
        this.paint = null;
        this.listen();
        const first = this.cells.find(cell => variables.isOpen(Number(cell.dataset.variable)));
        this.cursor.put(first || this.cells[0]);
        this.mode = "value";
        findOne(pad, "[value='pencil']").toggleAttribute(
            "disabled", this.cells.every(cell => "choice" in cell.dataset));
    }

    /** What choosing a value does: "value", "pencil" or "why". */
    get mode() {
        return /** @type {HTMLInputElement} */ (findOne(this.pad, ":checked")).value;
    }

    set mode(mode) {
        /** @type {HTMLInputElement} */ (findOne(this.pad, `[value="${mode}"]`)).checked = true;
        this.describeCell();
    }

    keys(position = this.timeline.now) {
        return this.variables.keysOf(position);
    }

    listen() {
        const {figure} = this;
        /** @param {Event} event */
        const cellAt = event => /** @type {HTMLElement?} */ (
            /** @type {Element} */ (event.target).closest(".cell"));
        let byMouse = false;
        figure.addEventListener("keydown", event => this.press(event) && event.preventDefault());
        figure.addEventListener("contextmenu", event => byMouse && event.preventDefault());
        // A finger may be about to scroll, so it acts only once it has tapped.
        figure.addEventListener("click", event => byMouse || this.touch(cellAt(event), false));
        figure.addEventListener("pointerdown", event => {
            byMouse = event.pointerType === "mouse";
            this.paint = null;
            if (byMouse) {
                this.touch(cellAt(event), event.button === 2);
            }
        });
        figure.addEventListener("pointerover", event => {
            const cell = cellAt(event);
            this.paint = event.buttons && byMouse ? this.paint : null;
            if (this.paint && cell && "choice" in cell.dataset) {
                this.cursor.put(cell);
                this.fill({entry: this.paint}, true);
            }
        });
    }

    /** @param {HTMLElement?} cell @param {boolean} backwards */
    touch(cell, backwards) {
        if (cell) {
            this.cursor.put(cell);
            this.paint = "choice" in cell.dataset ? this.cycle(cell, backwards) : null;
        }
    }

    /**
     * The value of a two-valued variable that a cell does not stand for.
     * @param {Element} cell
     */
    opposite(cell) {
        const choice = Number(cell.getAttribute("data-choice"));
        const start = this.variables.model.start[Number(cell.getAttribute("data-variable"))];
        return cell.hasAttribute("data-choice") && sizeOf(start) === 2 ?
            without(start, [[choice, choice]]) : [];
    }

    /**
     * A line or a shading goes from blank to drawn, to ruled out, and to blank again.
     * @param {HTMLElement} cell @param {boolean} backwards
     */
    cycle(cell, backwards) {
        const choice = Number(cell.dataset.choice);
        if (this.mode === "why") {
            this.write(choice, false);
            return null;
        }
        const {entry} = this.timeline.now[this.cursor.variable];
        const opposite = this.opposite(cell);
        const isOpposite = opposite.length > 0 && entry.length > 0 && !includes(entry, choice);
        /** @type {Domain} */
        const forwards = includes(entry, choice) ? opposite : isOpposite ? [] : [[choice, choice]];
        const next = !backwards ? forwards : isOpposite ? [] : opposite;
        this.fill({entry: next});
        return opposite.length ? next : null;
    }

    /**
     * Returns whether the key means anything.
     * @param {KeyboardEvent} event
     */
    press(event) {
        const {key} = event;
        const {cell} = this.cursor;
        if (!cell || event.ctrlKey || event.metaKey || event.altKey) {
            return false;
        }
        if (key === " " && "choice" in cell.dataset) {
            this.cycle(cell, event.shiftKey);
        } else if (key === " " || key === "?") {
            const mode = key === "?" ? "why" : "pencil";
            this.mode = this.mode === mode ? "value" : mode;
        } else if (key === "Backspace" || key === "Delete") {
            this.erase();
        } else {
            return this.cursor.follow(event) || (key.length === 1 && this.keypad.type(key));
        }
        return true;
    }

    /** @param {Partial<Filling>} change To the chosen cell. */
    fill(change, amend = false) {
        const {cursor: {variable}, timeline} = this;
        if (this.variables.isOpen(variable)) {
            timeline.add(timeline.now.map(
                (filling, each) => each === variable ? {...filling, ...change} : filling), amend);
        }
    }

    /** @param {number} value @param {boolean} amend */
    write(value, amend) {
        const {cursor: {variable}, timeline} = this;
        const {marks} = timeline.positions[Math.max(0, timeline.index - Number(amend))][variable];
        if (this.mode === "why") {
            this.owner.onWhy(variable, value);
        } else if (this.mode === "value") {
            this.fill({entry: [[value, value]]}, amend);
        } else if (sizeOf(this.variables.model.start[variable]) <= WIDEST_PENCILLED) {
            this.fill({entry: [], marks: toggled(marks, value)}, amend);
        }
    }

    erase() {
        const {entry, marks} = this.timeline.now[this.cursor.variable];
        if (entry.length || marks.length) {
            this.fill(entry.length ? {entry: []} : {marks: []});
        }
    }

    restart() {
        this.timeline.add(this.timeline.now.map(() => ({entry: [], marks: []})));
    }

    offerValues() {
        const {variable} = this.cursor;
        const {start, valueNames} = this.variables.model;
        const isOpen = this.variables.isOpen(variable);
        if (isOpen) {
            this.keypad.offer(start[variable], valueNames[variable]);
        }
        findOne(this.pad, ".keys").toggleAttribute("disabled", !isOpen);
        this.describeCell();
    }

    describeCell() {
        const {variable} = this.cursor;
        const {names, start, valueNames} = this.variables.model;
        const {entry, marks} = this.timeline.now[variable];
        /** @param {Domain} domain */
        const words = domain => domainWords(domain, valueNames[variable]).join(" ");
        const state = !this.variables.isOpen(variable) ? `is given as ${words(start[variable])}` :
            entry.length ? `is ${words(entry)}` :
                marks.length ? `may be ${words(marks)}` : "is empty";
        findOne(this.pad, ".whereabouts").textContent = this.mode === "why" ?
            `Pick the value to ask about in ${names[variable]}` : `${names[variable]} ${state}`;
        this.keypad.light(entry.length ? entry : marks);
    }

    /**
     * Draws the position, and over it what some help is about.
     * @param {Partial<Scene>} over
     */
    show(over = {}, wrong = /** @type {string[]} */ ([])) {
        const {start} = this.variables.model;
        const position = this.timeline.now;
        const own = position.map(({entry, marks}, variable) =>
            !this.variables.isOpen(variable) ? start[variable] : entry.length ? entry : marks);
        const pencilled = new Set([...position.keys()].filter(
            variable => this.variables.isOpen(variable) && !position[variable].entry.length));
        const domains = own.map((domain, variable) => (over.domains || [])[variable] || domain);
        this.board.show({...over, domains, pencilled});
        for (const cell of this.cells) {
            cell.classList.remove("entry");
            cell.classList.toggle("wrong", wrong.includes(String(cell.dataset.name)));
        }
        this.describeCell();
    }

    /**
     * Whether the puzzle is solved, if every blank line and shading is taken as ruled out.
     * @param {Kernel} kernel @param {string} definition
     */
    async update(kernel, definition) {
        const position = this.timeline.now.map(({entry}, variable) => {
            const [cell] = this.board.cells[variable];
            return {entry: entry.length || !cell ? entry : this.opposite(cell.element), marks: []};
        });
        if (position.some(({entry}, each) => !entry.length && this.variables.isOpen(each))) {
            return false;
        }
        /** @param {string} mode */
        const ask = mode => kernel.ask([mode, ...settingsOf(this.keys(position))], definition);
        // Propagating refutes a full grid at once, where --check would look for the mistake.
        return (await ask("--propagate")).status !== "unsolvable" &&
            (await ask("--check")).verdict === "solved";
    }
}
