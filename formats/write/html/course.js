/* The steps of a lesson, read from its list, and the marks at each of them. Nothing here draws. */
/* exported Course */

/** "4:1,2" is the values 1 and 2 of variable 4. */
function readValues(word) {
    const [variable, values = ""] = word.split(":");
    return {variable: Number(variable), values: values.split(",").filter(Boolean).map(Number)};
}

function words(text = "") {
    return text.split(" ").filter(Boolean);
}

/**
 * A course is a tree of stops. Each list of stops opens with one that only sets the scene: the
 * puzzle as it stands, or what a what-if supposes. The outermost list also closes with one.
 */
class Course {
    constructor(list, model, ending) {
        this.model = model;
        this.byAddress = new Map();
        this.stops = [];
        this.addStop(this.stops, null, {text: "The puzzle as it stands."});
        this.readSteps(this.stops, null, list);
        this.addStop(this.stops, null, {text: ending});
    }

    addStop(siblings, parent, fields) {
        const index = siblings.length;
        const address = parent ? `${parent.address}.${index}` : String(index);
        const stop = {siblings, parent, index, address, clues: [], removed: [], ...fields};
        siblings.push(stop);
        this.byAddress.set(address, stop);
        return stop;
    }

    readSteps(siblings, parent, list) {
        for (const item of list ? list.children : []) {
            const technique = item.querySelector(":scope > b");
            const stop = this.addStop(siblings, parent, {
                item,
                technique: technique && technique.textContent,
                text: item.querySelector(":scope > span").textContent,
                clues: words(item.dataset.clues),
                removed: words(item.dataset.removed).map(readValues),
            });
            if (item.dataset.assume) {
                this.readSupposition(stop, readValues(item.dataset.assume));
            }
        }
    }

    readSupposition(stop, {variable, values: [value]}) {
        const others = this.model.start[variable].filter(other => other !== value);
        stop.supposes = `${this.model.names[variable]} = ${value}`;
        stop.inside = [];
        this.addStop(stop.inside, stop, {
            text: `Suppose that ${stop.supposes}, and see what follows.`,
            removed: [{variable, values: others}],
        });
        this.readSteps(stop.inside, stop, stop.item.querySelector(":scope > ol"));
    }

    /** Past either end of a what-if lies the what-if itself. */
    beside(stop, offset) {
        return stop.siblings[stop.index + offset] || stop.parent;
    }

    /** The what-ifs that a stop is inside, outermost first, and then the stop. */
    pathTo(stop) {
        return stop ? [...this.pathTo(stop.parent), stop] : [];
    }

    /** The stops whose deductions are in force on arriving at this one. */
    before(stop) {
        return this.pathTo(stop).flatMap(each => each.siblings.slice(0, each.index));
    }

    /** Each variable's candidates on arriving at a stop. */
    marksAt(stop) {
        const marks = [...this.model.start];
        for (const earlier of this.before(stop)) {
            for (const {variable, values} of earlier.removed) {
                marks[variable] = marks[variable].filter(value => !values.includes(value));
            }
        }
        return marks;
    }
}
