/* The Play section: opens a game, keeps it saved, and asks the kernel for help with it. */
/* global Advice, Chooser, MoveTable, Sheet, Variables, addChoices, download, findOne */
/* global gameInLink, linesOfJson, linkTo, notify, onActions, shelf, valueWords, Stopped */
/* exported Play, settingsOf */

const BOOKLET_PUZZLES = 6;

/** @type {(keys: object) => string[]} JSON is YAML, so names need no other quoting. */
const settingsOf = keys =>
    Object.entries(keys).map(([key, value]) => `--set=${key}=${JSON.stringify(value)}`);

/** @typedef {{id: string, game: Game, table: Sheet | MoveTable}} Session */

class Play {
    /** @param {HTMLElement} section @param {Desk} desk @param {Kind[]} kinds */
    constructor(section, desk, kinds) {
        this.section = section;
        this.desk = desk;
        this.kinds = kinds;
        this.advice = new Advice(findOne(section, ".advice"));
        this.chooser = new Chooser(findOne(section, ".chooser"), kinds, () => this.deal());
        this.saved = /** @type {HTMLSelectElement} */ (findOne(section, ".saved"));
        /** @type {Session?} */
        this.session = null;
        this.listen();
    }

    listen() {
        /** @param {(session: Session) => unknown} action */
        const inGame = action => () => this.session && action(this.session);
        const undo = inGame(({table}) => table.timeline.go(-1));
        const redo = inGame(({table}) => table.timeline.go(1));
        onActions(this.section, {
            undo, redo,
            deal: () => this.deal(),
            erase: inGame(({table}) => table instanceof Sheet && table.erase()),
            restart: inGame(({table}) => table.restart()),
            nudge: inGame(session => this.help(session, "Nudge", "--hint=nudge")),
            hint: inGame(session => this.help(session, "Hint", "--hint")),
            check: inGame(session => this.help(session, "Check", "--check")),
            share: inGame(({game}) => this.share(game)),
            definition: inGame(({game}) => this.download(game, "yaml", "--show")),
            picture: inGame(({game}) => this.download(game, "svg", "--show")),
            print: inGame(({game}) => this.download(game, "html", "--booklet")),
            booklet: () => this.makeBooklet(),
        });
        this.saved.addEventListener("change", () => this.desk.work(
            "Opening the game", kernel => this.resume(kernel, this.saved.value)));
        findOne(this.section, ".modes").addEventListener(
            "change", inGame(({table}) => table instanceof Sheet && table.describeCell()));
        document.addEventListener("keydown", event => {
            const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
            const inField = /** @type {Element} */ (event.target).matches(":read-write");
            if (!this.section.hidden && !inField && (key === "z" || key === "y")) {
                event.preventDefault();
                (key === "y" || event.shiftKey ? redo : undo)();
            }
        });
    }

    /** Opens the first that it can of the link, the last game, and a new one. */
    begin() {
        return this.desk.work("Opening the game", async kernel => {
            const current = shelf.current();
            const isOpen = (location.hash && await this.followLink(kernel)) || this.session ||
                (current && await this.resume(kernel, current));
            if (!isOpen) {
                await this.open(kernel, await this.chooser.deal(kernel));
            }
        });
    }

    /** @param {string} what @param {() => Promise<void>} opening */
    async tryToOpen(what, opening) {
        try {
            await opening();
            return true;
        } catch (error) {
            if (error instanceof Stopped) {
                throw error;
            }
            const cause = /** @type {Error} */ (error).message.replace(/\.$/, "");
            notify(`${what} cannot be read: ${cause}. Nothing that you saved has changed.`);
            return false;
        }
    }

    /**
     * Once it is open the address is cleared, so that a reload keeps later moves.
     * @param {Kernel} kernel
     */
    followLink(kernel) {
        return this.tryToOpen("This link", async () => {
            await this.open(kernel, gameInLink(location.hash));
            history.replaceState(null, "", location.href.split("#")[0]);
        });
    }

    /** @param {Kernel} kernel @param {string} id */
    resume(kernel, id) {
        return this.tryToOpen("The saved game", () => this.open(kernel, shelf.load(id), id));
    }

    deal() {
        notify("");
        return this.desk.work("Making a puzzle", async kernel => {
            await this.open(kernel, await this.chooser.deal(kernel));
            findOne(this.section, "figure").focus({preventScroll: true});
        });
    }

    /**
     * Nothing changes unless the kernel accepts it.
     * @param {Kernel} kernel @param {Game} game
     */
    async open(kernel, {title, definition, position}, id = shelf.newId()) {
        const whole = await kernel.write(
            ["--show", "--format=json", ...settingsOf(position)], definition);
        const [{puzzle}, ...others] = linesOfJson(whole);
        const kind = this.kinds.find(each => each.name === String(puzzle).toLowerCase());
        const {answer = []} = /** @type {{answer?: unknown}} */ (position);
        if (!kind || others.length || !Array.isArray(answer)) {
            throw new Error("it is not one puzzle and a position in it");
        }
        const board = kind.moves ? "" : await kernel.write([kind.name], whole, "board");
        if (kind.moves) {
            const {legal_moves: legal, message} =
                await kernel.ask(["--check", ...settingsOf({answer})], definition);
            if (!legal) {
                throw new Error(message);
            }
        }
        this.leave(id);
        const table = this.layTable(kind, board, answer.map(String));
        this.session = {id, game: {title, definition, position}, table};
        this.chooser.choose(kind);
        findOne(this.section, "h2").textContent = title;
        findOne(this.section, ".rules").textContent = kind.rules;
        this.record(this.session);
        this.listSaved(id);
        await this.judge(kernel, this.session);
    }

    /**
     * A game that is won, or was never begun, does not stay on the shelf.
     * @param {string} next
     */
    leave(next) {
        const {session} = this;
        const isBegun = session && Object.values(session.game.position).some(
            part => Object.keys(part).length > 0);
        const isSavedHere = session && shelf.holds(session.id, session.game);
        const isWon = this.section.classList.contains("won");
        if (session && session.id !== next && isSavedHere && (isWon || !isBegun)) {
            shelf.remove(session.id);
        }
    }

    /** @param {Kind} kind @param {string} board @param {string[]} answer */
    layTable(kind, board, answer) {
        const old = findOne(this.section, "figure");
        const figure = /** @type {HTMLElement} */ (old.cloneNode(false));
        old.replaceWith(figure);
        this.section.dataset.table = kind.moves ? "moves" : "sheet";
        const onChange = () => this.changed();
        return kind.moves ?
            new MoveTable(figure, findOne(this.section, ".move-pad"), answer, onChange) :
            new Sheet(figure, findOne(this.section, ".pad"), new Variables(board),
                      {onChange, onWhy: (variable, value) => this.askWhy(variable, value)});
    }

    /** @param {string} current */
    listSaved(current) {
        /** @param {string} id */
        const describe = id => {
            const began = new Date(parseInt(id)).toLocaleString();
            try {
                return `${shelf.load(id).title} (${began})`;
            } catch (error) {
                return `A game that cannot be read (${began})`;
            }
        };
        this.saved.replaceChildren();
        addChoices(this.saved, "Unfinished", shelf.ids().map(id => [describe(id), id]));
        this.saved.value = current;
        findOne(this.section, ".shelf").hidden = this.saved.length < 2;
    }

    changed() {
        const {session} = this;
        if (session) {
            // If another tab has played on from here, the two games part.
            session.id = shelf.holds(session.id, session.game) ? session.id : shelf.newId();
            this.record(session);
            this.desk.work("Looking at the position", kernel => this.judge(kernel, session));
        }
    }

    /** @param {Session} session */
    record(session) {
        const {id, table} = session;
        session.game = {...session.game, position: table.keys()};
        shelf.save(id, session.game);
        this.advice.clear();
        this.section.classList.remove("won");
        for (const [action, steps] of Object.entries({undo: -1, redo: 1})) {
            findOne(this.section, `[data-action="${action}"]`).setAttribute(
                "aria-disabled", String(!table.timeline.canGo(steps)));
        }
        if (table instanceof Sheet) {
            table.show();
        }
    }

    /**
     * All that is ever said unasked is that the game is won.
     * @param {Kernel} kernel @param {Session} session
     */
    async judge(kernel, {table, game: {definition}}) {
        if (await table.update(kernel, definition)) {
            this.section.classList.add("won");
            this.advice.say("good", "Solved!", "Well done.");
        }
    }

    /**
     * @param {Session} session @param {string} title @param {string} mode
     * @param about A variable whose entry and marks the kernel is not to go by.
     */
    help({table, game}, title, mode, about = -1) {
        const {checked} = /** @type {HTMLInputElement} */ (findOne(this.section, ".trust input"));
        const position = table instanceof Sheet ? table.timeline.now.map(
            ({entry, marks}, variable) => ({
                entry: variable === about ? [] : entry,
                marks: variable === about || !checked ? [] : marks,
            })) : [];
        const keys = table instanceof Sheet ? table.keys(position) : table.keys();
        return this.desk.work("Thinking", async kernel => {
            if (!(table instanceof Sheet) && table.legal.length === 0) {
                await table.update(kernel, game.definition);
            }
            const result = await kernel.ask([mode, ...settingsOf(keys)], game.definition);
            this.advice.show(title, result, table, position);
        });
    }

    /** @param {number} variable @param {number} value */
    askWhy(variable, value) {
        if (this.session && this.session.table instanceof Sheet) {
            const {names, valueNames} = this.session.table.variables.model;
            const [name, words] = [names[variable], valueWords(value, valueNames[variable])];
            this.help(this.session, `Why not ${words} in ${name}?`, `--why=${name}=${words}`,
                      variable);
        }
    }

    /** @param {Game} game */
    share(game) {
        const link = linkTo(game);
        this.advice.say("", "A link to this position");
        const field = this.advice.element.appendChild(document.createElement("input"));
        Object.assign(field, {value: link, readOnly: true, ariaLabel: "Link"});
        field.select();
        if (navigator.clipboard) {
            navigator.clipboard.writeText(link).then(() => field.after("Copied."), () => {});
        }
    }

    /** @param {Game} game @param {string} format @param {string} mode */
    download({title, definition, position}, format, mode) {
        const words = [mode, `--format=${format}`, ...settingsOf({name: title, ...position})];
        return this.desk.work("Writing the file", async kernel =>
            download(title, format, await kernel.write(words, definition)));
    }

    makeBooklet() {
        const {title} = this.chooser;
        const request = this.chooser.request(BOOKLET_PUZZLES);
        if (!request) {
            notify("Pick a kind that has levels, and a level, to make a booklet of new puzzles.");
            return;
        }
        this.desk.work("Making the booklet", async kernel => download(
            title, "html", await kernel.write([...request, "--booklet", `--title=${title}`])));
    }
}
