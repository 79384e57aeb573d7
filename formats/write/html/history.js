/* When and why each candidate of a chosen cell goes. */
/* global addShape */
/* exported CellHistory */

class CellHistory {
    constructor(element, course, linkTo, onChoose) {
        this.course = course;
        this.linkTo = linkTo;
        this.list = element.querySelector("ul");
        this.menu = element.querySelector("select");
        this.variable = null;
        course.model.names.forEach((name, variable) => this.menu.add(new Option(name, variable)));
        this.menu.addEventListener(
            "change", () => onChoose(this.menu.value === "" ? null : Number(this.menu.value)));
    }

    choose(variable) {
        this.variable = variable;
        this.menu.value = variable === null ? "" : variable;
    }

    /** Inside a what-if, the story is that of the supposition, and not of the whole solve. */
    show(current) {
        this.list.replaceChildren();
        if (this.variable === null) {
            return;
        }
        const past = this.course.before(current);
        let left = this.course.model.start[this.variable];
        [...past, ...current.siblings.slice(current.index)].forEach((stop, index) => {
            const change = stop.removed.find(({variable}) => variable === this.variable);
            const gone = change ? left.filter(value => change.values.includes(value)) : [];
            if (gone.length) {
                left = left.filter(value => !gone.includes(value));
                this.addLoss(gone, stop, index <= past.length);
            }
        });
        if (left.length) {
            this.addLine(left, "left").append(left.length === 1 ? " remains." : " remain.");
        }
    }

    addLine(values, kind) {
        const line = addShape(this.list, "li", {class: kind});
        addShape(line, "b", {}, values.join(" "));
        return line;
    }

    addLoss(values, stop, hasHappened) {
        const line = this.addLine(values, hasHappened ? "past" : "future");
        line.append(hasHappened ? " went at " : " will go at ");
        addShape(line, "a", {href: this.linkTo(stop)}, `step ${stop.address}`);
        line.append(`: ${stop.text}`);
    }
}
