/* Playing a move puzzle: its picture, and a button for each legal move. */
/* global Timeline, addButton, addElement, findAll, findOne, middleOf, partsOfPage, settingsOf */
/* exported MoveTable */

class MoveTable {
    /**
     * @param {HTMLElement} figure New and empty.
     * @param {HTMLElement} pad
     * @param {string[]} answer The moves so far.
     * @param {() => void} onChange
     */
    constructor(figure, pad, answer, onChange) {
        this.figure = figure;
        this.pad = pad;
        /** @type {Timeline<string[]>} */
        this.timeline = new Timeline(/** @type {string[]} */ ([]), onChange);
        this.timeline.positions.push(...answer.map((_, index) => answer.slice(0, index + 1)));
        this.timeline.index = answer.length;
        /** @type {string[]} Empty while the position is being worked out. */
        this.legal = [];
        figure.addEventListener("click", event => this.pick(event));
    }

    keys() {
        return {answer: this.timeline.now};
    }

    /** @param {string} move */
    play(move) {
        if (this.legal.includes(move)) {
            this.timeline.add([...this.timeline.now, move]);
        }
    }

    restart() {
        this.timeline.add([]);
    }

    /**
     * Draws the position, and returns whether it is won.
     * @param {Kernel} kernel @param {string} definition
     */
    async update(kernel, definition) {
        this.legal = [];
        const words = ["--check", ...settingsOf(this.keys())];
        const result = await kernel.ask(words, definition);
        const page = await kernel.write([...words, "--format=html"], definition);
        const isWon = result.verdict === "solved";
        this.figure.replaceChildren(...partsOfPage(page, ".goal, .frame"));
        this.legal = isWon ? [] : result.legal_moves || [];
        const made = findOne(this.pad, "ol");
        made.replaceChildren();
        this.timeline.now.forEach(move => addElement(made, "li", {}, move));
        made.scrollTop = made.scrollHeight;
        this.offer(this.legal);
        return isWon;
    }

    /** @param {string[]} moves */
    offer(moves) {
        const list = findOne(this.pad, ".legal");
        const hadFocus = list.contains(document.activeElement);
        list.replaceChildren();
        moves.forEach(move => addButton(list, move, () => this.play(move)));
        if (hadFocus) {
            (list.querySelector("button") || this.figure).focus({preventScroll: true});
        }
    }

    /**
     * Pieces that are picked leave the moves that name them all. A move left alone is made.
     * @param {MouseEvent} event
     */
    pick({clientX, clientY}) {
        const piece = findAll(this.figure, ".printed, .tile").find(each => {
            const {x, y} = middleOf(each);
            const reach = each.getBoundingClientRect().height * (each.matches(".tile") ? .6 : .85);
            return Math.max(Math.abs(x - clientX), Math.abs(y - clientY)) < reach;
        });
        if (!piece) {
            return;
        }
        piece.classList.toggle("picked");
        const picked = findAll(this.figure, ".picked");
        const fitting = this.legal.filter(move => {
            const words = move.split("=")[0].split(/[\s,()]+/);
            return picked.map(each => String(each.textContent).trim()).every(
                word => words.includes(word) && words.splice(words.indexOf(word), 1));
        });
        if (fitting.length === 1 && picked.length) {
            this.play(fitting[0]);
        } else if (fitting.length) {
            this.offer(fitting);
        } else {
            picked.forEach(each => each.classList.remove("picked"));
            this.offer(this.legal);
        }
    }
}
