/* A close-up of a drawing that is too large to read whole. It follows what is being discussed, and
 * draws back as far as it must to keep all of that in sight. */
/* global addElement, boundsOf, findOne, scrollWithin */
/* exported CloseUp */

const CLOSEST_SCALE = 0.78;
const SMALLEST_CLEAR_SCALE = 0.5; // below this, pencil marks are under 8 pixels tall
const ROOM_TO_SPARE = 8; // in the drawing's units

class CloseUp {
    /** @param {HTMLElement} frame */
    constructor(frame) {
        this.frame = frame;
        this.svg = /** @type {SVGSVGElement} */ (frame.firstChild);
        this.margins = {left: 0, top: 0};
        this.isUseful = this.scale() < 1.5 * SMALLEST_CLEAR_SCALE;
        this.on = false;
        this.turn(this.scale() < SMALLEST_CLEAR_SCALE);
        if (this.svg.querySelector(".above")) {
            this.pinMargins();
        }
    }

    scale() {
        return this.svg.getBoundingClientRect().width / this.svg.viewBox.baseVal.width;
    }

    /** @param {boolean} on */
    turn(on) {
        this.on = on;
        this.frame.classList.toggle("close-up", on);
        this.frame.style.setProperty("--closest", `${CLOSEST_SCALE}px`);
        this.frame.style.setProperty("--scale", `${CLOSEST_SCALE}px`);
    }

    /** Labels and the clues of margins stay where they are while the grid scrolls beneath them. */
    pinMargins() {
        const {width, height} = this.svg.viewBox.baseVal;
        const [above, beside] = [".above", ".beside"].map(each => findOne(this.svg, each));
        const grid = /** @type {SVGGElement} */ (above.parentNode);
        const {e: left, f: top} = grid.transform.baseVal.getItem(0).matrix;
        const strip = {class: "strip", x: -left, y: -top, width, height};
        const clear = this.svg.querySelector(".dots") ? 13 : 2; // edges reach past the grid
        this.margins = {left, top};
        above.prepend(addElement(above, "rect", {...strip, height: top - clear}));
        beside.prepend(addElement(beside, "rect", {...strip, width: left - clear}));
        this.frame.addEventListener("scroll", () => {
            above.setAttribute("transform", `translate(0 ${this.frame.scrollTop / this.scale()})`);
            beside.setAttribute("transform", `translate(${this.frame.scrollLeft / this.scale()})`);
        });
    }

    /** @param {Element[]} elements */
    follow(elements) {
        const moving = elements.filter(element => !element.closest(".above, .beside"));
        if (!this.on || moving.length === 0) {
            return;
        }
        const {left, top, right, bottom} = boundsOf(moving);
        const width = (right - left) / this.scale() + this.margins.left + ROOM_TO_SPARE;
        const height = (bottom - top) / this.scale() + this.margins.top + ROOM_TO_SPARE;
        const fitting = Math.min(this.frame.clientWidth / width, this.frame.clientHeight / height);
        this.frame.style.setProperty("--scale", `${Math.min(fitting, CLOSEST_SCALE)}px`);
        const scale = this.scale();
        scrollWithin(this.frame, moving,
                     {left: this.margins.left * scale, top: this.margins.top * scale});
        this.frame.dispatchEvent(new Event("scroll"));
    }
}
