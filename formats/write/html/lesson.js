/* Brings each lesson to life: its buttons, keys, slider and address all move one current stop. */
/* global Board, CellHistory, Course, SearchTree, Tiles, addShape, scrollWithin */

const MILLISECONDS_TO_A_STEP = 1800;
const SMALLEST_CLEAR_SCALE = 0.5; // below this, pencil marks are under 8 pixels tall
const KEYS = {
    ArrowLeft: "previous", ArrowRight: "next", ArrowDown: "into", ArrowUp: "out",
    Home: "first", End: "last", " ": "play",
};

class Lesson {
    constructor(element, number) {
        const model = element.dataset.model && JSON.parse(element.dataset.model);
        this.element = element;
        this.number = number;
        this.transcript = this.find(".transcript > ol");
        this.course = new Course(this.transcript, model, element.dataset.ending);
        this.slider = this.find("input");
        this.slider.max = this.course.stops.length - 1;
        this.timer = null;
        this.find(".panel").hidden = false;
        element.classList.add("live");
        this.views = model ? this.viewsOfMarks() : [new Tiles(this.find("figure"))];
        this.listen();
        this.show(this.course.stops[0]);
    }

    find(selector) {
        return this.element.querySelector(selector);
    }

    button(action) {
        return this.find(`[data-action="${action}"]`);
    }

    viewsOfMarks() {
        const linkTo = stop => this.addressOf(stop);
        const choose = variable => {
            board.choose(variable);
            history.choose(variable);
            history.show(this.stop);
        };
        const board = new Board(this.find("figure"), this.course, choose);
        const history = new CellHistory(this.find(".history"), this.course, linkTo, choose);
        const views = [board, history, this.chartView()];
        if (SearchTree.isNeeded(this.course)) {
            this.find(".search").hidden = false;
            views.push(new SearchTree(this.find(".tree"), this.course, linkTo));
        }
        const drawing = this.find(".frame svg");
        if (drawing) {
            const scale = drawing.clientWidth / drawing.viewBox.baseVal.width;
            this.button("zoom").hidden = scale > 1.5 * SMALLEST_CLEAR_SCALE;
            this.setCloseUp(scale < SMALLEST_CLEAR_SCALE);
        }
        return views;
    }

    chartView() {
        const steps = this.course.stops.length - 2;
        const cursors = [...this.element.querySelectorAll(".chart svg")].map(plot => {
            plot.addEventListener("click", event => {
                const {left, width} = plot.getBoundingClientRect();
                this.jump(this.course.stops[Math.ceil((event.clientX - left) / width * steps)]);
            });
            return addShape(plot, "line", {class: "cursor", y1: plot.viewBox.baseVal.y, y2: 0});
        });
        return {
            show: stop => cursors.forEach(cursor => cursor.setAttribute(
                "transform", `translate(${this.course.pathTo(stop)[0].index - 0.5})`)),
        };
    }

    setCloseUp(on) {
        this.element.classList.toggle("close-up", on);
        this.button("zoom").textContent = on ? "Whole grid" : "Close up";
    }

    listen() {
        for (const button of this.element.querySelectorAll("[data-action]")) {
            button.addEventListener("click", () => this.act(button.dataset.action));
        }
        this.slider.addEventListener(
            "input", () => this.jump(this.course.stops[this.slider.value]));
        const stops = new Map([...this.course.byAddress.values()].map(stop => [stop.item, stop]));
        this.transcript.addEventListener("click", event => {
            const item = event.target.closest("li");
            if (item && getSelection().isCollapsed) {
                this.jump(stops.get(item));
                this.find(".stage").scrollIntoView({block: "nearest"});
            }
        });
    }

    /** The stop that an action leads to from here, if any. */
    destination(action) {
        const {course, stop} = this;
        return {
            previous: course.beside(stop, -1),
            next: course.beside(stop, 1),
            into: stop.inside && stop.inside[0],
            out: stop.parent,
            first: course.stops[0],
            last: course.stops[course.stops.length - 1],
        }[action];
    }

    /** Returns whether there was anything to do. */
    act(action) {
        if (action === "play") {
            this.setPlaying(!this.timer);
        } else if (action === "zoom") {
            this.setCloseUp(!this.element.classList.contains("close-up"));
            this.show(this.stop);
        } else if (this.destination(action)) {
            this.jump(this.destination(action));
        } else {
            return false;
        }
        return true;
    }

    setPlaying(on) {
        clearInterval(this.timer);
        this.timer = on ? setInterval(() => this.playOn(), MILLISECONDS_TO_A_STEP) : null;
        this.button("play").textContent = on ? "Pause" : "Play";
        if (on) {
            this.playOn();
        }
    }

    playOn() {
        this.go(this.destination("next") || this.destination("first"));
        if (!this.destination("next")) {
            this.setPlaying(false);
        }
    }

    jump(stop) {
        this.setPlaying(false);
        this.go(stop);
    }

    /** Browsers refuse a flood of new addresses, so a held key writes only its last. */
    go(stop) {
        const write = () => window.history.replaceState(null, "", this.addressOf(this.stop));
        const wait = this.nextWrite - performance.now();
        this.show(stop);
        clearTimeout(this.pendingWrite);
        this.nextWrite = performance.now() + 100;
        if (wait > 0) {
            this.pendingWrite = setTimeout(write, 100);
        } else {
            write();
        }
    }

    addressOf(stop) {
        return `#${this.number > 1 ? `lesson=${this.number}&` : ""}step=${stop.address}`;
    }

    show(stop) {
        if (this.stop && this.stop.item) {
            this.stop.item.removeAttribute("aria-current");
        }
        this.stop = stop;
        this.showCard(stop);
        this.showControls(stop);
        this.views.forEach(view => view.show(stop));
        if (stop.item) {
            stop.item.setAttribute("aria-current", "step");
            scrollWithin(this.transcript, [stop.item.firstChild]);
        }
    }

    showCard(stop) {
        const suppositions = this.course.pathTo(stop.parent).map(outer => outer.supposes);
        const where = this.find(".where");
        where.textContent = this.placeInWords(stop);
        if (stop.technique) {
            addShape(where, "span", {class: "technique"}, stop.technique);
        }
        this.find(".supposing").textContent =
            stop.parent ? `Supposing ${suppositions.join(", ")}` : "";
        this.find(".sentence").textContent = stop.text;
        this.element.classList.toggle("hypothetical", Boolean(stop.parent));

        const term = [...this.element.querySelectorAll(".glossary dt")]
            .find(each => each.textContent === stop.technique);
        this.find(".meaning").hidden = !term;
        this.find(".meaning summary").textContent = term ? `What is ${stop.technique}?` : "";
        this.find(".meaning p").textContent = term ? term.nextElementSibling.textContent : "";
    }

    placeInWords(stop) {
        if (stop.parent) {
            return `Step ${stop.address} of ${stop.parent.address}.${stop.siblings.length - 1}`;
        }
        if (stop.item) {
            return `Step ${stop.address} of ${stop.siblings.length - 2}`;
        }
        return stop.index === 0 ? "Start" : "End";
    }

    showControls(stop) {
        this.slider.value = this.course.pathTo(stop)[0].index;
        this.slider.setAttribute("aria-valuetext", this.placeInWords(stop));
        for (const action of ["previous", "next"]) {
            this.button(action).setAttribute("aria-disabled", !this.destination(action));
        }
        const focused = document.activeElement;
        for (const action of ["into", "out"]) {
            this.button(action).hidden = !this.destination(action);
        }
        if (focused.hidden) {
            this.button("next").focus({preventScroll: true});
        }
    }

    isInSight() {
        return this.distanceFromSight() < innerHeight / 2;
    }

    /** How far its stage is from the middle of the window. */
    distanceFromSight() {
        const {top, bottom} = this.find(".stage").getBoundingClientRect();
        return Math.max(top - innerHeight / 2, innerHeight / 2 - bottom, 0);
    }
}

const lessons = [...document.querySelectorAll(".lesson")]
    .map((element, index) => new Lesson(element, index + 1));

function followAddress() {
    const address = new URLSearchParams(location.hash.slice(1));
    const lesson = lessons[(address.get("lesson") || 1) - 1];
    const stop = lesson && lesson.course.byAddress.get(address.get("step"));
    if (stop) {
        lesson.setPlaying(false);
        lesson.show(stop);
        lesson.find(".card").scrollIntoView({block: "nearest"});
    }
}

/** Keys go to the lesson that has the focus, or else to the one in sight. */
function followKey(event) {
    const action = KEYS[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const ownsKey = event.target.closest(action === "play" ? "select, button, summary" : "select");
    if (!action || modified || ownsKey || lessons.length === 0) {
        return;
    }
    const lesson = lessons.find(each => each.element.contains(event.target)) || lessons.reduce(
        (nearest, each) => each.distanceFromSight() < nearest.distanceFromSight() ? each : nearest);
    const scrollsPage = ["play", "first", "last"].includes(action) && !lesson.isInSight();
    if (!scrollsPage && lesson.act(action)) {
        event.preventDefault();
    }
}

addEventListener("hashchange", followAddress);
document.addEventListener("keydown", followKey);
followAddress();
