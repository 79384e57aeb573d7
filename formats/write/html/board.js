/* Shows domains on a picture that the kernel drew: a grid, a network, or a table of variables.
 * It knows nothing of lessons, and needs only dom.js, domain.js and cells.js. */
/* global common, findAll, makeCell, readDomain, sizeOf */
/* exported Board, readModel */

/**
 * @typedef {object} Model
 * @property {string[]} names Of each variable; empty for one that never shows.
 * @property {Domain[]} start
 * @property {ValueNames[]} valueNames
 * @property {Record<string, number[]>} scopes The variables of each constraint that is cited.
 *
 * @typedef {object} Scene
 * @property {Domain[]} domains
 * @property {Map<number, Domain>} [struck] What is about to be taken away.
 * @property {string[]} [clues] The constraints at work.
 * @property {number[]} [scope] The variables at work, if not all that those have.
 * @property {number[]} [pattern] The variables that make a fish, a chain or the like.
 * @property {boolean} [failed] They cannot hold.
 * @property {Set<number>} [assumed] The variables whose values are assumed.
 * @property {Map<number, Domain>} [supposedGone] What has gone since the first assumption.
 * @property {Set<number>} [pencilled] Those whose domains are a player's marks, even one or none.
 */

/** @type {(json?: string) => Model} A move puzzle has none. */
const readModel = (json = '{"names": [], "start": []}') => {
    const {names, start, valueNames, scopes} = JSON.parse(json);
    /** @type {string[]} */
    let latest = [];
    return {
        names, scopes, start: start.map(readDomain),
        valueNames: [...names.keys()].map(variable => {
            latest = valueNames[variable] || latest;
            return latest.length ? latest : undefined;
        }),
    };
};

class Board {
    /**
     * @param {HTMLElement} figure
     * @param {Model} model
     * @param {(variable: number, cell: HTMLElement) => void} onClick
     */
    constructor(figure, model, onClick) {
        this.figure = figure;
        this.model = model;
        this.grids = findAll(figure, ".board");
        this.clues = findAll(figure, ".clue");
        this.cells = model.names.map(() => /** @type {Cell[]} */ ([]));
        this.showing = model.names.map(() => "");
        for (const element of findAll(figure, ".cell")) {
            const variable = Number(element.dataset.variable);
            this.cells[variable].push(makeCell(element, model.valueNames[variable]));
            element.addEventListener("click", () => onClick(variable, element));
        }
    }

    /**
     * Only cells that change are touched, which keeps a large grid quick.
     * @param {Scene} scene
     */
    show(scene) {
        const {domains, struck = new Map(), clues = [], failed = false} = scene;
        const {assumed = new Set(), supposedGone = new Map(), pattern = []} = scene;
        const {pencilled = new Set()} = scene;
        const role = failed ? "failed" : "lit";
        const inScope = new Set(scene.scope || clues.flatMap(clue => this.model.scopes[clue]));
        domains.forEach((domain, variable) => {
            const state = {
                domain,
                struck: common(domain, struck.get(variable) || []),
                supposedGone: supposedGone.get(variable) || [],
                assumed: assumed.has(variable),
                pattern: !failed && pattern.includes(variable),
                pencilled: pencilled.has(variable),
                untouched: sizeOf(domain) === sizeOf(this.model.start[variable]),
                role: inScope.has(variable) || struck.has(variable) ? role : "",
            };
            const looks = JSON.stringify(state);
            if (looks !== this.showing[variable]) {
                this.showing[variable] = looks;
                this.cells[variable].forEach(cell => cell.show(state));
            }
        });
        for (const clue of this.clues) {
            const atWork = String(clue.dataset.clue).split(" ").some(each => clues.includes(each));
            clue.classList.toggle("lit", atWork && !failed);
            clue.classList.toggle("failed", atWork && failed);
        }
        const finished = clues.length === 0 && domains.every(
            (domain, variable) => sizeOf(domain) === 1 || !this.model.names[variable]);
        this.grids.forEach(grid => grid.classList.toggle("finished", finished));
    }

    /** The cells and clues that the scene is about. */
    atWork() {
        return findAll(this.figure, ".lit, .failed");
    }

    /** @param {number | null} chosen */
    choose(chosen) {
        this.cells.forEach((cells, variable) => cells.forEach(
            cell => cell.element.classList.toggle("chosen", variable === chosen)));
    }
}
