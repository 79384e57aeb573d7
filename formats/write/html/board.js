/* Shows a stop of the course on the picture: a grid, a table of variables, or rows of tiles. */
/* exported Board, Tiles, addShape, scrollWithin */

const CLEARANCE = 32; // pixels at the top and left of a view, where labels may cover it

function addShape(parent, tag, attributes, text = "") {
    const shape = document.createElementNS(parent.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) {
        shape.setAttribute(name, value);
    }
    shape.textContent = text;
    return parent.appendChild(shape);
}

/** Scrolls one box, and never the page, to put the middle of some elements in sight. */
function scrollWithin(box, elements) {
    if (elements.length === 0) {
        return;
    }
    const view = box.getBoundingClientRect();
    const places = elements.map(element => element.getBoundingClientRect());
    const shift = (near, far) => {
        const first = places.reduce((least, place) => Math.min(least, place[near]), Infinity);
        const last = places.reduce((most, place) => Math.max(most, place[far]), -Infinity);
        const inSight = first >= view[near] + CLEARANCE && last <= view[far];
        return inSight ? 0 : (first + last - view[near] - view[far]) / 2;
    };
    box.scrollBy(shift("left", "right"), shift("top", "bottom"));
}

/** One cell. It shows either all the values of its variable, or a single choice among them. */
class Cell {
    constructor(element) {
        this.element = element;
        this.choice = "choice" in element.dataset ? Number(element.dataset.choice) : null;
        this.value = element.querySelector(".value");
        this.marks = [...element.querySelectorAll(".mark")];
        this.flourishes = [];
    }

    /** `struck` are the candidates that the current step takes away. */
    show(candidates, struck, lit) {
        const placed = candidates.length === 1 && struck.length === 0;
        const placing = !placed && candidates.length - struck.length === 1;
        const mine = this.choice === null || candidates.includes(this.choice);
        if (this.choice === null) {
            this.value.textContent = placed ? candidates[0] : "";
        }
        this.value.classList.toggle("gone", !placed || !mine);
        this.element.classList.toggle("lit", lit);
        this.element.classList.toggle("focus", placing && mine && !struck.includes(this.choice));
        this.element.classList.toggle("untouched", candidates.length === this.marks.length);
        this.flourishes.splice(0).forEach(shape => shape.remove());
        for (const mark of this.marks) {
            const value = this.choice === null ? Number(mark.textContent) : this.choice;
            const shown = !placed && candidates.includes(value);
            mark.classList.toggle("gone", !shown);
            this.flag(mark, "struck", shown && struck.includes(value));
            this.flag(mark, "kept", shown && placing && !struck.includes(value));
        }
    }

    /** In a drawing, a struck mark gets a stroke through it and a kept one a ring round it. */
    flag(mark, state, on) {
        mark.classList.toggle(state, on);
        if (!on || !mark.ownerSVGElement) {
            return;
        }
        const reach = mark.closest("[font-size]").getAttribute("font-size") * 3 / 8;
        const x = Number(mark.getAttribute("x"));
        const y = mark.getAttribute("y") - reach;
        const stroke = `M${x - reach} ${y + reach}L${x + reach} ${y - reach}`;
        this.flourishes.push(state === "struck" ?
            addShape(this.element, "path", {class: "strike", d: stroke}) :
            addShape(this.element, "circle", {class: "ring", cx: x, cy: y, r: reach * 1.5}));
    }
}

class Board {
    constructor(figure, course, onChoose) {
        const names = course.model.names;
        const numbers = new Map(names.map((name, variable) => [name, variable]));
        this.course = course;
        this.frame = figure.querySelector(".frame");
        this.clues = [...figure.querySelectorAll(".clue")];
        this.cells = names.map(() => []);
        this.showing = names.map(() => "");
        for (const element of figure.querySelectorAll(".cell")) {
            const variable = numbers.get(element.dataset.name);
            if (variable !== undefined) {
                this.cells[variable].push(new Cell(element));
                element.addEventListener("click", () => onChoose(variable));
            }
        }
        if (this.frame) {
            this.pinLabels();
        }
    }

    /** Keeps the labels of rows and columns in sight while a close-up scrolls beneath them. */
    pinLabels() {
        const svg = this.frame.firstChild;
        const {width, height} = svg.viewBox.baseVal;
        const [columns, rows] = svg.querySelectorAll(".labels");
        const {e: left, f: top} = rows.parentNode.transform.baseVal[0].matrix;
        const strip = {class: "strip", x: -left, y: -top, width, height};
        columns.prepend(addShape(columns, "rect", {...strip, height: top - 2}));
        rows.prepend(addShape(rows, "rect", {...strip, width: left - 2}));
        this.frame.addEventListener("scroll", () => {
            const scale = width / svg.clientWidth;
            columns.setAttribute("transform", `translate(0 ${this.frame.scrollTop * scale})`);
            rows.setAttribute("transform", `translate(${this.frame.scrollLeft * scale})`);
        });
    }

    /** Only cells that change are touched, which keeps a large grid quick. */
    show(stop) {
        const lit = new Set(stop.clues.flatMap(clue => this.course.model.scopes[clue]));
        const removed = new Map(stop.removed.map(({variable, values}) => [variable, values]));
        this.course.marksAt(stop).forEach((candidates, variable) => {
            const struck = (removed.get(variable) || []).filter(each => candidates.includes(each));
            const inStep = lit.has(variable) || removed.has(variable);
            const looks = `${candidates}/${struck}/${inStep}`;
            if (looks !== this.showing[variable]) {
                this.showing[variable] = looks;
                this.cells[variable].forEach(cell => cell.show(candidates, struck, inStep));
            }
        });
        for (const clue of this.clues) {
            clue.classList.toggle("lit", stop.clues.includes(clue.dataset.clue));
        }
        if (this.frame) {
            scrollWithin(this.frame, [...this.frame.querySelectorAll(".lit")]);
        }
    }

    choose(chosen) {
        this.cells.forEach((cells, variable) => cells.forEach(
            cell => cell.element.classList.toggle("chosen", variable === chosen)));
    }
}

/** The rows of a move puzzle appear one by one. */
class Tiles {
    constructor(figure) {
        this.frame = figure.querySelector(".frame");
        this.turns = [...figure.querySelectorAll(".turn")];
    }

    show(stop) {
        this.turns.forEach((turn, index) => turn.classList.toggle("ahead", index > stop.index));
        scrollWithin(this.frame, this.turns.slice(stop.index, stop.index + 1));
    }
}
