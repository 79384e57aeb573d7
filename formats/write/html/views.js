/* The parts of a lesson that follow its current stop. Each is a function of that stop. */
/* global SearchTree, addElement, findAll, findOne, scrollWithin */
/* exported cardView, chartView, tilesView, treeView, placeInWords */

/** @typedef {(stop: Stop) => void} View */

/** @param {Stop} stop */
function placeInWords(stop) {
    if (stop.parent) {
        return `Step ${stop.address} of ${stop.parent.address}.${stop.siblings.length - 1}`;
    }
    if (stop.item) {
        return `Step ${stop.address} of ${stop.siblings.length - 2}`;
    }
    return stop.index === 0 ? "Start" : "End";
}

/**
 * What a stop rests on that is not proved.
 * @param {Stop} stop
 */
function assumptionsInWords(stop) {
    const assumptions = [...stop.before(), stop].filter(each => each.assumes);
    const guessed = assumptions.filter(each => !each.parent).map(each => each.assumption());
    const supposed = assumptions.filter(each => each.parent).map(each => each.assumption());
    return Object.entries({Guessing: guessed, Supposing: supposed})
        .flatMap(([verb, list]) => list.length ? [`${verb} ${list.join(", ")}.`] : []).join(" ");
}

/** @type {(lesson: HTMLElement) => View} The sentence, and what it rests on. */
const cardView = lesson => stop => {
    const term = findAll(lesson, ".glossary dt").find(each => each.textContent === stop.technique);
    const meaning = term && term.nextElementSibling;
    const undone = stop.inside.length && stop.inside[0].assumption();
    const texts = {
        ".where": placeInWords(stop),
        ".undone": undone ? `${undone} failed, so it is undone, with all that followed.` : "",
        ".sentence": stop.text,
        ".supposing": assumptionsInWords(stop),
        ".meaning summary": term ? `What is ${stop.technique}?` : "",
        ".meaning p": meaning ? meaning.textContent : "",
    };
    Object.entries(texts).forEach(([part, text]) => findOne(lesson, part).textContent = text);
    if (stop.technique) {
        addElement(findOne(lesson, ".where"), "span", {class: "technique"}, stop.technique);
    }
    findOne(lesson, ".meaning").hidden = !term;
    lesson.classList.toggle("hypothetical", Boolean(stop.parent));
};

/** @type {(lesson: HTMLElement, course: Course, jump: View) => View} */
const chartView = (lesson, course, jump) => {
    const steps = course.stops.length - 2;
    const cursors = findAll(lesson, ".chart svg").map(plot => {
        plot.addEventListener("click", event => {
            const {left, width} = plot.getBoundingClientRect();
            jump(course.stops[Math.ceil((event.clientX - left) / width * steps)]);
        });
        return addElement(plot, "line", {class: "cursor", y1: "-100%", y2: 0});
    });
    return stop => cursors.forEach(
        cursor => cursor.setAttribute("transform", `translate(${stop.path()[0].index - 0.5})`));
};

/** @type {(figure: HTMLElement) => View} The rows of a move puzzle appear one by one. */
const tilesView = figure => stop => {
    const turns = findAll(figure, ".turn");
    turns.forEach((turn, index) => turn.classList.toggle("ahead", index > stop.index));
    scrollWithin(findOne(figure, ".frame"), turns.slice(stop.index, stop.index + 1));
};

/**
 * A refutation is a fork: the branch that supposes the value and fails, and the one that goes on
 * without it. Every stop belongs to the latest node on its way.
 * @type {(box: HTMLElement, course: Course, linkTo: (stop: Stop) => string) => View}
 */
const treeView = (box, course, linkTo) => {
    const tree = new SearchTree(box, linkTo(course.stops[0]));
    /** @type {Map<Stop, TreeNode>} */
    const nodes = new Map();
    /** @type {(parent: TreeNode, stops: Stop[]) => void} */
    const grow = (parent, stops) => {
        let latest = parent;
        for (const stop of stops) {
            const [opening] = stop.inside;
            if (opening) {
                grow(parent.add(opening.assumption(), "dead-end", linkTo(opening)), stop.inside);
                latest = parent.add(opening.assumption(true), "", linkTo(stop));
            } else if (stop.assumes && !stop.parent) {
                latest = parent.add(`guess ${stop.assumption()}`, "guess", linkTo(stop));
            } else if (!stop.item && stop.index > 0) {
                latest = parent.add("end", "", linkTo(stop));
            }
            nodes.set(stop, latest);
        }
    };
    grow(tree.root, course.stops);
    return stop => tree.show(nodes.get(stop) || tree.root);
};
