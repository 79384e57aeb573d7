/* Which cell of a picture is chosen. It moves by where cells are drawn, so any picture will do. */
/* exported Cursor, middleOf */

/** @type {Record<string, [number, number]>} */
const ARROWS = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};

/** @param {Element} cell */
function middleOf(cell) {
    const {x, y, width, height} = (cell.querySelector(".area") || cell).getBoundingClientRect();
    return {x: x + width / 2, y: y + height / 2};
}

class Cursor {
    /** @param {HTMLElement[]} cells @param {() => void} onMove */
    constructor(cells, onMove) {
        this.cells = cells;
        this.onMove = onMove;
        /** @type {HTMLElement?} */
        this.cell = null;
        /** @type {HTMLElement?} Whose column it keeps to, on its way up and down. */
        this.anchor = null;
    }

    get variable() {
        return this.cell ? Number(this.cell.dataset.variable) : -1;
    }

    /** @param {HTMLElement} cell */
    put(cell, anchor = cell) {
        this.cell = cell;
        this.anchor = anchor;
        this.cells.forEach(each => each.classList.toggle("chosen", each === cell));
        this.onMove();
    }

    /**
     * Returns whether the key is one that moves it.
     * @param {KeyboardEvent} event
     */
    follow({key, shiftKey}) {
        const {cell, anchor, cells} = this;
        if (!cell || !anchor || !(key === "Enter" || key in ARROWS)) {
            return false;
        }
        const turn = cells.indexOf(cell) + cells.length + (shiftKey ? -1 : 1);
        const next = key === "Enter" ? cells[turn % cells.length] :
            this.nearest(cell, anchor, ARROWS[key]);
        this.put(next, key in ARROWS && ARROWS[key][1] ? anchor : next);
        next.scrollIntoView({block: "nearest", inline: "nearest"});
        return true;
    }

    /** @param {HTMLElement} cell @param {HTMLElement} anchor @param {number[]} direction */
    nearest(cell, anchor, [right, down]) {
        const from = {x: middleOf(down ? anchor : cell).x, y: middleOf(cell).y};
        // Upright lines lie between the rows of level ones, so going straight would miss them.
        const detour = down && cell.classList.contains("line") ? 0.4 : 8;
        let best = {cell, cost: Infinity};
        for (const other of this.cells) {
            const {x, y} = middleOf(other);
            const ahead = (x - from.x) * right + (y - from.y) * down;
            const cost = ahead + detour * Math.abs(down ? x - from.x : y - from.y);
            best = ahead > 2 && cost < best.cost - 0.1 ? {cell: other, cost} : best;
        }
        return best.cell;
    }
}
