/* The search tree. Its trunk runs from the start through each guess to the end. A supposition
 * that fails is a branch off it, which ends in a cross. */
/* global addShape, scrollWithin */
/* exported SearchTree */

const LEVEL_HEIGHT = 48;
const NODE_HEIGHT = 28;

class SearchTree {
    static isNeeded(course) {
        return course.stops.some(stop => ["search", "guess"].includes(stop.technique));
    }

    constructor(box, course, linkTo) {
        const longestName = course.model.names.reduce(
            (most, name) => Math.max(most, name.length), 0);
        this.box = box;
        this.course = course;
        this.linkTo = linkTo;
        this.pitch = 56 + 9 * longestName;
        this.nodes = new Map();
        this.columns = 0;
        this.depth = 0;
        box.innerHTML = "<svg></svg>";
        this.svg = box.firstChild;
        this.edges = addShape(this.svg, "g", {});
        this.growTrunk();
        this.svg.setAttribute("width", (this.columns + 1) * this.pitch);
        this.svg.setAttribute("height", (this.depth + 1) * LEVEL_HEIGHT + 4);
    }

    growTrunk() {
        const stops = this.course.stops;
        let fork = {stop: stops[0], label: "start", depth: 0, branches: []};
        let above = null;
        for (const stop of stops.slice(1)) {
            if (stop.inside) {
                fork.branches.push(this.growBranch(stop, fork.depth + 1));
            } else if (stop.technique === "guess" || !stop.item) {
                above = this.addFork(fork, above);
                const label = stop.item ? this.guessed(stop) : "end";
                fork = {stop, label, depth: fork.depth + 1, branches: []};
            }
        }
        this.addFork(fork, above);
    }

    /** The value that a guess leaves standing. */
    guessed(stop) {
        const {variable, values} = stop.removed[0];
        const {names, start} = this.course.model;
        const lost = this.course.stops.slice(0, stop.index).flatMap(earlier => earlier.removed)
            .filter(change => change.variable === variable).flatMap(change => change.values);
        const kept = start[variable].filter(value => ![...lost, ...values].includes(value));
        return `${names[variable]} = ${kept}`;
    }

    /** A node of the trunk stands over its first branch, and the trunk goes on past its last. */
    addFork({stop, label, depth, branches}, above) {
        const column = branches.length ? branches[0].column : this.columns;
        const node = this.addNode(stop, label, column, depth, "trunk");
        branches.forEach(branch => this.join(node, branch));
        if (above) {
            this.join(above, node);
        }
        return node;
    }

    growBranch(stop, depth) {
        const twigs = stop.inside.filter(inner => inner.inside)
            .map(inner => this.growBranch(inner, depth + 1));
        const column = twigs.length ?
            (twigs[0].column + twigs[twigs.length - 1].column) / 2 : this.columns++;
        const node = this.addNode(stop.inside[0], stop.supposes, column, depth, "branch");
        twigs.forEach(twig => this.join(node, twig));
        if (twigs.length === 0) {
            addShape(this.edges, "text", {class: "dead-end", x: node.x, y: node.y + 44}, "✕");
        }
        return node;
    }

    addNode(stop, label, column, depth, kind) {
        const x = (column + 0.5) * this.pitch;
        const y = depth * LEVEL_HEIGHT + 3;
        const width = this.pitch - 10;
        const link = addShape(this.svg, "a", {class: kind, href: this.linkTo(stop)});
        addShape(link, "rect", {x: x - width / 2, y, width, height: NODE_HEIGHT, rx: 14});
        addShape(link, "text", {x, y: y + 19}, label);
        this.nodes.set(stop, link);
        this.depth = Math.max(this.depth, depth);
        return {column, x, y};
    }

    join(parent, child) {
        const fork = child.y - (LEVEL_HEIGHT - NODE_HEIGHT) / 2;
        const d = `M${parent.x} ${parent.y + NODE_HEIGHT}V${fork}H${child.x}V${child.y}`;
        addShape(this.edges, "path", {d});
    }

    /** Marks the node under which a stop's deduction is made. */
    show(stop) {
        const passed = [...stop.siblings.slice(0, stop.index + 1), ...(stop.inside || [])
            .slice(0, 1)];
        const node = this.nodes.get(passed.reverse().find(each => this.nodes.has(each)));
        if (this.current) {
            this.current.removeAttribute("aria-current");
        }
        this.current = node;
        node.setAttribute("aria-current", "step");
        scrollWithin(this.box, [node]);
    }
}
