/* Undo and redo, over positions that are never changed in place. */
/* exported Timeline */

/** @template Position */
class Timeline {
    /** @param {Position} start @param {() => void} onChange */
    constructor(start, onChange) {
        this.positions = [start];
        this.index = 0;
        this.onChange = onChange;
    }

    get now() {
        return this.positions[this.index];
    }

    /** @param {Position} position @param amend It is one step with the change before it. */
    add(position, amend = false) {
        this.index += amend && this.index > 0 ? 0 : 1;
        this.positions.splice(this.index, Infinity, position);
        this.onChange();
    }

    /** @param {number} steps Back, if negative. */
    canGo(steps) {
        return this.index + steps in this.positions;
    }

    /** @param {number} steps */
    go(steps) {
        if (this.canGo(steps)) {
            this.index += steps;
            this.onChange();
        }
    }
}
