/* A trace, played as a lesson is. Its events are replayed once, for the domains, the queue and the
 * node of the search tree at each. */
/* global Board, Lesson, SearchTree, addElement, findAll, findOne, splitWords, without */
/* exported TraceLesson */

const MOST_SHOWN_WAITING = 8;

/**
 * @typedef {{name: string, cost: number, clue: number, scope: number[]}} Propagator
 * @typedef {{label: string, variable: number, before: Domain[], node: TreeNode}} Decision
 *
 * @typedef {object} Moment An event, with the domains before it and all else after it.
 * @property {Domain[]} domains
 * @property {Decision[]} decisions
 * @property {TreeNode} node
 * @property {Propagator} [running]
 * @property {Propagator[]} woken
 * @property {Propagator[]} waiting The first few.
 * @property {number} waitingCount
 */

/** Follows the engine through the events, and grows the search tree as it goes. */
class Replay {
    /**
     * @param {Domain[]} start
     * @param {Propagator[]} propagators
     * @param {string | undefined} queue
     * @param {TreeNode} root
     */
    constructor(start, propagators, queue, root) {
        this.domains = start;
        this.propagators = propagators;
        this.queue = this.named(queue);
        /** @type {Decision[]} */
        this.decisions = [];
        this.root = root;
        this.base = root; // the root, or the latest restart
    }

    /** @param {string | undefined} numbers */
    named(numbers) {
        return splitWords(numbers).map(number => this.propagators[Number(number)]);
    }

    node() {
        return this.decisions.length ? this.decisions[this.decisions.length - 1].node : this.base;
    }

    /**
     * Returns the node that the event belongs to.
     * @param {DOMStringMap} event @param {string} href
     */
    branch({kind, depth, label, variable}, href) {
        if (kind === "decide") {
            const node = this.node().add(String(label), "dead-end", href);
            this.decisions = [...this.decisions, {
                label: String(label), variable: Number(variable), before: this.domains, node}];
        } else if (kind === "undo") {
            const [undone] = this.decisions.slice(Number(depth) - 1);
            this.domains = undone.before;
            this.decisions = this.decisions.slice(0, Number(depth) - 1);
            return undone.node;
        } else if (kind === "restart") {
            this.base = this.root.add("restart", "", href);
        } else if (kind === "solution") {
            const leaf = this.node().add(label || "solution", "", href);
            leaf.path().forEach(node => node.kind = "fruitful");
            return leaf;
        }
        return this.node();
    }

    /** @param {Stop} stop @param {string} href @returns {Moment} */
    advance(stop, href) {
        const event = stop.item ? stop.item.dataset : {};
        const node = this.branch(event, href);
        const {domains, decisions} = this;
        const [running] = this.named(event.runs);
        const woken = this.named(event.woken);
        this.queue = stop.fails ? [] : this.queue.slice(running ? 1 : 0);
        if (woken.length) {
            this.queue = [...this.queue, ...woken].sort((one, other) => one.cost - other.cost);
        }
        if (stop.removed.size && !stop.fails) {
            this.domains = [...domains];
            stop.removed.forEach(
                (values, variable) => this.domains[variable] = without(domains[variable], values));
        }
        return {domains, decisions, node, running, woken, waitingCount: this.queue.length,
                waiting: this.queue.slice(0, MOST_SHOWN_WAITING)};
    }
}

/** @type {(stop: Stop, moment: Moment) => Scene} */
const sceneOfMoment = ({removed: struck, fails: failed}, {domains, decisions, running}) => ({
    domains, struck, failed,
    clues: running ? [String(running.clue)] : [],
    scope: running ? running.scope : [],
    assumed: new Set(decisions.map(decision => decision.variable)),
    supposedGone: new Map(decisions.slice(0, 1).flatMap(first => first.before).map(
        (domain, variable) => [
            variable, without(domain, without(domains[variable], struck.get(variable) || []))])),
});

/** @type {(box: HTMLElement, moment: Moment) => void} */
const showQueue = (box, {running, woken, waiting, waitingCount}) => {
    const list = findOne(box, "ol");
    findOne(box, "h2").textContent = `Queue: ${waitingCount ? `${waitingCount} waiting` : "empty"}`;
    list.textContent = "";
    if (running) {
        addElement(list, "li", {class: "running", title: "Running"}, running.name);
    }
    for (const each of waiting) {
        addElement(list, "li", woken.includes(each) ? {class: "woken"} : {}, each.name);
    }
    if (waitingCount > waiting.length) {
        addElement(list, "li", {class: "more"}, `and ${waitingCount - waiting.length} more`);
    }
};

class TraceLesson extends Lesson {
    /** @param {(stop: Stop) => string} linkTo @returns {View[]} */
    viewsOfDomains(linkTo) {
        const {course, element} = this;
        const board = new Board(findOne(element, "figure"), course.model, () => {});
        const tree = new SearchTree(findOne(element, ".tree"), linkTo(course.stops[0]));
        const replay = new Replay(course.model.start, JSON.parse(String(element.dataset.model))
            .propagators, element.dataset.queue, tree.root);
        const moments = course.stops.map(stop => replay.advance(stop, linkTo(stop)));
        /** @type {View} */
        const view = stop => {
            const moment = moments[stop.index];
            const labels = moment.decisions.map(decision => decision.label);
            board.show(sceneOfMoment(stop, moment));
            showQueue(findOne(element, ".waiting"), moment);
            tree.show(moment.node);
            findOne(element, ".supposing").textContent = labels.length ?
                `Supposing ${labels.length > 4 ? "… " : ""}${labels.slice(-4).join(", ")}.` : "";
        };
        return [view, ...findAll(element, ".frame").map(frame => this.closeUpView(frame, board))];
    }
}
