/* Brings a lesson to life: its buttons, slider and list all move one current stop. */
/* global Board, CellHistory, CloseUp, Course, cardView, chartView, findAll, findOne */
/* global placeInWords, readModel, scrollWithin, tilesView, treeView */
/* exported Lesson */

const MILLISECONDS_TO_A_STEP = 1800;

class Lesson {
    /**
     * @param {HTMLElement} element
     * @param {(stop: Stop) => string} linkTo The address of a stop.
     * @param {View} onMove Called when the reader moves to a stop.
     */
    constructor(element, linkTo, onMove) {
        const {model, ending = ""} = element.dataset;
        this.element = element;
        this.onMove = onMove;
        this.stage = findOne(element, ".stage");
        this.transcript = findOne(element, ".transcript > ol");
        this.course = new Course(this.transcript, readModel(model), ending);
        this.stop = this.course.stops[0];
        this.slider = /** @type {HTMLInputElement} */ (findOne(element, "input"));
        this.slider.max = String(this.course.stops.length - 1);
        this.timer = 0;
        element.classList.add("live");
        this.views = [cardView(element), ...model ?
            this.viewsOfDomains(linkTo) : [tilesView(findOne(element, "figure"))]];
        this.listen();
        this.show(this.stop);
    }

    /** @param {string} action */
    button(action) {
        return findOne(this.element, `[data-action="${action}"]`);
    }

    /** @param {(stop: Stop) => string} linkTo @returns {View[]} */
    viewsOfDomains(linkTo) {
        const {course, element} = this;
        /** @param {number | null} variable */
        const choose = variable => {
            board.choose(variable);
            history.choose(variable);
            history.show(this.stop);
        };
        const board = new Board(findOne(element, "figure"), course.model, choose);
        const history = new CellHistory(findOne(element, ".history"), course, linkTo, choose);
        /** @type {View[]} */
        const views = [
            stop => board.show(course.sceneAt(stop)),
            stop => history.show(stop),
            chartView(element, course, stop => this.jump(stop)),
            ...findAll(element, ".frame").map(frame => this.closeUpView(frame, board)),
        ];
        if (course.stops.some(stop => ["search", "guess"].includes(stop.technique))) {
            findOne(element, ".search").hidden = false;
            views.push(treeView(findOne(element, ".tree"), course, linkTo));
        }
        return views;
    }

    /** @param {HTMLElement} frame @param {Board} board @returns {View} */
    closeUpView(frame, board) {
        const closeUp = new CloseUp(frame);
        const button = this.button("zoom");
        const view = () => {
            button.textContent = closeUp.on ? "See all" : "Close up";
            closeUp.follow(board.atWork());
        };
        button.hidden = !closeUp.isUseful;
        button.addEventListener("click", () => {
            closeUp.turn(!closeUp.on);
            view();
        });
        return view;
    }

    listen() {
        for (const button of findAll(this.element, "button")) {
            const {action = "", technique} = button.dataset;
            button.addEventListener("click", event => {
                if (technique) {
                    this.jump(this.course.nextUse(this.stop, technique));
                    this.reveal();
                }
                this.act(action);
                // A click leaves the focus on the stage, so that Space goes on meaning Play.
                if (event.detail > 0 || button.hidden) {
                    this.stage.focus({preventScroll: true});
                }
            });
        }
        this.slider.addEventListener(
            "input", () => this.jump(this.course.stops[this.slider.valueAsNumber]));
        this.transcript.addEventListener("click", event => {
            const item = /** @type {Element} */ (event.target).closest("li");
            const stop = item && this.course.order.find(each => each.item === item);
            if (stop && String(getSelection()) === "") {
                this.jump(stop);
                this.reveal();
            }
        });
    }

    /** Scrolls the page, if it must, so that both the picture and the sentence are in sight. */
    reveal() {
        const {top} = this.stage.getBoundingClientRect();
        const bottoms = findAll(this.stage, "figure, .sentence")
            .map(each => each.getBoundingClientRect().bottom);
        if (top < 0 || Math.max(...bottoms) > innerHeight) {
            scrollBy(0, top);
        }
    }

    /**
     * The stop that an action leads to from here, if any.
     * @param {string} action
     */
    destination(action) {
        const {course: {order}, stop} = this;
        /** @type {Record<string, Stop?>} */
        const stops = {
            previous: order[stop.position - 1],
            next: order[stop.position + 1],
            into: stop.inside[0],
            out: stop.parent,
            first: order[0],
            last: order[order.length - 1],
        };
        return stops[action];
    }

    /**
     * Returns whether there was anything to do.
     * @param {string} action
     */
    act(action) {
        const destination = this.destination(action);
        if (action === "play") {
            this.setPlaying(!this.timer);
        } else if (destination) {
            this.jump(destination);
        }
        return action === "play" || Boolean(destination);
    }

    /** @param {boolean} on */
    setPlaying(on) {
        clearInterval(this.timer);
        this.timer = on ? setInterval(() => this.playOn(), MILLISECONDS_TO_A_STEP) : 0;
        this.button("play").textContent = on ? "Pause" : "Play";
        if (on) {
            this.playOn();
        }
    }

    playOn() {
        this.show(this.destination("next") || this.course.stops[0]);
        this.onMove(this.stop);
        if (!this.destination("next")) {
            this.setPlaying(false);
        }
    }

    /** @param {Stop} stop */
    jump(stop) {
        this.setPlaying(false);
        this.show(stop);
        this.onMove(stop);
    }

    /** @param {Stop} stop */
    show(stop) {
        if (this.stop.item) {
            this.stop.item.removeAttribute("aria-current");
        }
        this.stop = stop;
        this.slider.valueAsNumber = stop.path()[0].index;
        this.slider.setAttribute("aria-valuetext", placeInWords(stop));
        for (const action of ["previous", "next"]) {
            this.button(action).setAttribute("aria-disabled", String(!this.destination(action)));
        }
        for (const action of ["into", "out"]) {
            this.button(action).hidden = !this.destination(action);
        }
        this.views.forEach(view => view(stop));
        if (stop.item) {
            stop.item.setAttribute("aria-current", "step");
            scrollWithin(this.transcript, [findOne(stop.item, "span")]);
        }
    }

    /** How far its stage is from the middle of the window. */
    distanceFromSight() {
        const {top, bottom} = this.stage.getBoundingClientRect();
        return Math.max(top - innerHeight / 2, innerHeight / 2 - bottom, 0);
    }
}
