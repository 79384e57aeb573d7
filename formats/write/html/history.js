/* When and why each candidate of a chosen cell goes. */
/* global addElement, common, domainWords, findOne, sizeOf, without */
/* exported CellHistory */

class CellHistory {
    /**
     * @param {HTMLElement} element
     * @param {Course} course
     * @param {(stop: Stop) => string} linkTo
     * @param {(variable: number | null) => void} onChoose
     */
    constructor(element, course, linkTo, onChoose) {
        this.course = course;
        this.linkTo = linkTo;
        this.list = findOne(element, "ul");
        this.menu = /** @type {HTMLSelectElement} */ (findOne(element, "select"));
        course.model.names.forEach(
            (name, variable) => name && this.menu.add(new Option(name, String(variable))));
        this.menu.addEventListener(
            "change", () => onChoose(this.menu.value === "" ? null : Number(this.menu.value)));
    }

    /** @param {number | null} variable */
    choose(variable) {
        this.menu.value = variable === null ? "" : String(variable);
    }

    /**
     * Inside a what-if, the story is that of the supposition.
     * @param {Stop} current
     */
    show(current) {
        this.list.replaceChildren();
        if (this.menu.value === "") {
            return;
        }
        const variable = Number(this.menu.value);
        let left = this.course.model.start[variable];
        /** @type {Stop | null} */
        let assumption = null; // the latest
        /** @type {Stop | null} */
        let basis = null; // the latest at the cell's last loss
        for (const stop of [...current.before(), ...current.siblings.slice(current.index)]) {
            assumption = stop.assumes ? stop : assumption;
            const gone = common(left, stop.removed.get(variable) || []);
            if (gone.length) {
                left = without(left, gone);
                basis = assumption;
                this.addLoss(gone, stop, stop.position <= current.position, basis);
            }
        }
        this.addEnding(left, basis);
    }

    /** @param {Domain} values @param {string} kind */
    addLine(values, kind) {
        const names = this.course.model.valueNames[Number(this.menu.value)];
        const line = addElement(this.list, "li", {class: kind});
        addElement(line, "b", {}, domainWords(values, names).join(" "));
        return line;
    }

    /** @param {Element} line @param {Stop} stop */
    addLink(line, stop) {
        addElement(line, "a", {href: this.linkTo(stop)}, `step ${stop.address}`);
    }

    /** @param {Domain} values @param {Stop} stop @param {boolean} past @param {Stop?} basis */
    addLoss(values, stop, past, basis) {
        const line = this.addLine(values, `${past ? "past" : "future"}${basis ? " supposed" : ""}`);
        line.append(past ? " went at " : " will go at ");
        this.addLink(line, stop);
        const condition = basis && basis.parent ? "supposing" : "after guessing";
        line.append(basis && basis !== stop ? `, ${condition} ${basis.assumption()}` : "");
        line.append(`: ${stop.text}`);
    }

    /** @param {Domain} left @param {Stop | null} basis */
    addEnding(left, basis) {
        const line = this.addLine(left, `left${basis ? " supposed" : ""}`);
        const remain = sizeOf(left) === 1 ? " remains" : " remain";
        if (basis && basis.parent) {
            line.append(`${left.length ? "" : "Nothing"} would remain if ${basis.assumption()}, ` +
                        "but that is refuted at ");
            this.addLink(line, basis.parent);
        } else {
            line.append(left.length ? remain : "Nothing remains");
            line.append(basis ? `, after guessing ${basis.assumption()}` : "");
        }
        line.append(".");
    }
}
