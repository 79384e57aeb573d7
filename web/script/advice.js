/* Shows the kernel's answer to Nudge, Hint, Check or Why not: in words, and on the picture. */
/* global Sheet, addButton, addElement, findAll, without */
/* exported Advice */

/**
 * @typedef {object} Deduction A step: see docs/results.md.
 * @property {string} text
 * @property {string} technique
 * @property {string[]} clues
 * @property {Record<string, Written[]>} removed
 * @property {Record<string, Written>} placed
 * @property {boolean} [contradiction]
 * @property {Deduction[]} [steps]
 */

/** @type {Record<string, [string, string]>} The tone and heading of a verdict or an outcome. */
const HEADINGS = {
    solved: ["good", "Solved!"],
    valid: ["good", "No mistakes so far"],
    wrong: ["bad", "There is a mistake"],
    unknown: ["doubtful", "No answer: a limit was reached"],
    unsolvable: ["bad", "There is no solution"],
    "ruled-out": ["", "It is ruled out"],
    forced: ["", "It has to be that"],
    possible: ["", "It is possible"],
};

class Advice {
    /** @param {HTMLElement} element */
    constructor(element) {
        this.element = element;
    }

    clear() {
        this.element.replaceChildren();
        this.element.className = "advice";
    }

    /** @param {string} tone @param {string} heading @param {(string | undefined)[]} sentences */
    say(tone, heading, ...sentences) {
        this.clear();
        this.element.className = `advice tone-${tone}`;
        addElement(this.element, "h3", {class: tone}, heading);
        sentences.filter(Boolean).forEach(words => addElement(this.element, "p", {}, words));
    }

    /**
     * @param {string} title @param {any} result @param {Sheet | MoveTable} table
     * @param {Filling[]} position What the kernel was told of a sheet.
     */
    show(title, result, table, position) {
        const {nudge = {}, steps = [], wrong = []} = result;
        const isNear = result.verdict === "valid" && !(table instanceof Sheet);
        const status = ["unknown", "unsolvable"].includes(result.status) ? result.status : "";
        const [tone, heading] =
            (!isNear && HEADINGS[status || result.verdict || result.outcome]) || ["", title];
        this.say(tone, result.outcome ? `${title} ${heading}.` : heading, result.message,
                 nudge.text);
        if (table instanceof Sheet) {
            const {clues = [], cells = []} = nudge;
            const pattern = table.variables.model.names.flatMap(
                (name, variable) => cells.includes(name) ? [variable] : []);
            table.show({clues: table.variables.cluesCalled(clues), pattern}, wrong);
            this.showSteps(steps, table, position, !result.outcome);
        } else if (steps.length) {
            const {text} = steps[0];
            addButton(this.element, `Play ${text}`, () => table.play(text), "main");
        }
        this.element.scrollIntoView({block: "nearest"});
    }

    /**
     * Each step is a button that shows it on the picture.
     * @param {Deduction[]} steps @param {Sheet} sheet @param {Filling[]} position
     * @param {boolean} isHint
     */
    showSteps(steps, sheet, position, isHint) {
        if (steps.length === 0) {
            return;
        }
        const {start} = sheet.variables.model;
        const domains = position.map(({entry, marks}, variable) =>
            entry.length ? entry : marks.length ? marks : start[variable]);
        const list = this.addSteps(this.element, steps, sheet, domains);
        findAll(list, ":scope > li > button")[0].click();
        const placed = steps.flatMap(step => Object.entries(step.placed));
        if (isHint && placed.length) {
            this.offerEntries(sheet, placed);
        }
    }

    /** @param {Element} parent @param {Deduction[]} steps @param {Sheet} sheet
     * @param {Domain[]} domains Before the first of them. */
    addSteps(parent, steps, sheet, domains) {
        const list = addElement(parent, "ol", {});
        for (const step of steps) {
            const before = domains;
            const struck = sheet.variables.domainsOf(step.removed);
            const item = addElement(list, "li", {});
            const button = addButton(item, step.text, () => {
                findAll(this.element, "li > button").forEach(
                    each => each.setAttribute("aria-pressed", String(each === button)));
                this.showStep(step, struck, sheet, before);
            });
            addElement(button, "small", {}, step.technique);
            if (step.steps) {
                const details = addElement(item, "details", {});
                addElement(details, "summary", {}, "What would follow");
                this.addSteps(details, step.steps, sheet, this.supposing(step, sheet, before));
            }
            domains = before.map((domain, each) => without(domain, struck.get(each) || []));
        }
        return list;
    }

    /** @param {any} step @param {Sheet} sheet @param {Domain[]} domains */
    supposing({assume = {}}, {variables}, domains) {
        const assumed = variables.domainsOf(
            Object.fromEntries(Object.entries(assume).map(([name, value]) => [name, [value]])));
        return domains.map((domain, variable) => assumed.get(variable) || domain);
    }

    /**
     * The kernel's candidates show only in the cells that the step is about.
     * @param {Deduction} step @param {Map<number, Domain>} struck @param {Sheet} sheet
     * @param {Domain[]} before
     */
    showStep(step, struck, sheet, before) {
        const clues = sheet.variables.cluesCalled(step.clues);
        const {scopes, start} = sheet.variables.model;
        /** @type {Domain[]} */
        const domains = [];
        for (const variable of clues.flatMap(clue => scopes[clue])) {
            if (String(before[variable]) !== String(start[variable])) {
                domains[variable] = before[variable];
            }
        }
        struck.forEach((_, variable) => domains[variable] = before[variable]);
        sheet.show({domains, struck, clues, failed: step.contradiction});
    }

    /** @param {Sheet} sheet @param {[string, Written][]} placed */
    offerEntries(sheet, placed) {
        const words = placed.length > 1 ? `these ${placed.length}` : placed[0].join(": ");
        addButton(this.element, `Fill in ${words}`, () => {
            placed.forEach(([name, value], index) => {
                const variable = sheet.variables.model.names.indexOf(name);
                sheet.cursor.put(sheet.board.cells[variable][0].element);
                sheet.fill({entry: [sheet.variables.runOf(variable, value)]}, index > 0);
            });
            sheet.figure.focus({preventScroll: true});
        }, "main");
    }
}
