/* A definition beside its live picture, for the sections Bring and Learn. */
/* global Desk, addButton, addChoices, addElement, capitalised, cargo, download, findOne */
/* global titleOf */
/* global linesOfJson, loadDraft, onActions, partsOfPage, saveDraft */
/* exported Editor */

const MILLISECONDS_OF_PAUSE = 250;
/** Work that nobody has asked for gives up soon. */
const BRIEFLY = "--timeout=3";

class Editor {
    /**
     * @param {HTMLElement} section @param {Kind[]} kinds @param {Example[]} examples
     * @param {(game: Game) => void} onPlay
     */
    constructor(section, kinds, examples, onPlay) {
        this.section = section;
        this.kinds = kinds;
        this.desk = new Desk(section);
        this.area = /** @type {HTMLTextAreaElement} */ (findOne(section, "textarea"));
        this.kind = /** @type {HTMLSelectElement} */ (findOne(section, ".kind"));
        this.which = /** @type {HTMLSelectElement} */ (findOne(section, ".which select"));
        this.options = /** @type {HTMLInputElement} */ (findOne(section, ".options"));
        this.preview = findOne(section, ".preview");
        this.complaints = findOne(section, ".complaints");
        this.timer = 0;
        /** The mode whose page is open in place of the picture, if any. */
        this.view = "";
        this.kind.append(...kinds.map(({name}) => new Option(titleOf(name, kinds), name)));
        this.offer(examples);
        this.listen(onPlay);
        const first = section.id === "learn" ? examples[0].text : "";
        const draft = loadDraft(section.id) || {text: first, kind: ""};
        this.area.value = draft.text;
        this.kind.value = draft.kind;
        this.refresh();
    }

    /** @param {Example[]} examples */
    offer(examples) {
        const menu = /** @type {HTMLSelectElement} */ (findOne(this.section, ".examples"));
        for (const folder of new Set(examples.map(each => each.folder))) {
            addChoices(menu, titleOf(folder, this.kinds), examples
                .filter(each => each.folder === folder)
                .map(each => [each.name, String(examples.indexOf(each))]));
        }
        menu.addEventListener(
            "change", () => menu.value && this.replace(examples[Number(menu.value)].text, ""));
    }

    /** @param {(game: Game) => void} onPlay */
    listen(onPlay) {
        const file = /** @type {HTMLInputElement} */ (findOne(this.section, "[type=file]"));
        file.addEventListener("change", () => {
            const reader = new FileReader();
            reader.onload = () => this.replace(String(reader.result), this.kind.value);
            Array.from(file.files || []).forEach(chosen => reader.readAsText(chosen));
            file.value = "";
        });
        for (const control of [this.area, this.kind, this.which, this.options]) {
            control.addEventListener("input", () => this.edited());
        }
        const views = findOne(this.section, ".views");
        views.addEventListener("change", event => {
            this.view = /** @type {HTMLInputElement} */ (event.target).value;
            this.options.hidden = !this.view;
            this.refresh();
        });
        onActions(this.section, {
            open: () => file.click(),
            play: () => this.soon("Reading the puzzle", async kernel => {
                const words = [...this.one(), "--show", "--format=yaml"];
                const definition = await kernel.write(words, this.text);
                onPlay({title: this.title, definition, position: {}});
            }),
            definition: () => this.download("yaml", [...this.all(), "--show"]),
            picture: () => this.download("svg", [...this.one(), "--show"]),
            booklet: () => this.download("html", [...this.all(), "--booklet"]),
        });
    }

    get text() {
        return this.area.value;
    }

    get title() {
        return this.which.length ? this.which.options[this.which.selectedIndex].text : "Puzzle";
    }

    /** The options that read every puzzle of the text, and those that read the chosen one. */
    all() {
        return this.kind.value ? [`--plugin=${this.kind.value}`] : [];
    }

    one() {
        const {length, selectedIndex} = this.which;
        return [...this.all(), ...length > 1 ? [`--shard=${selectedIndex + 1}/${length}`] : []];
    }

    /** @param {string} text @param {string} kind */
    replace(text, kind) {
        const isOwn = this.text.trim() && !cargo.examples.some(each => each.text === this.text);
        if (!isOwn || confirm("Replace the text that is in the editor?")) {
            this.area.value = text;
            this.kind.value = kind;
            this.edited();
        }
    }

    edited() {
        saveDraft(this.section.id, {text: this.text, kind: this.kind.value});
        this.section.setAttribute("aria-busy", "true");
        this.desk.forget();
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.refresh(), MILLISECONDS_OF_PAUSE);
    }

    /**
     * Does a job on the text as it now is.
     * @param {string} doing @param {(kernel: Kernel) => Promise<unknown>} job
     */
    soon(doing, job) {
        return this.desk.work(doing, async kernel => {
            await this.read(kernel);
            await job(kernel);
        });
    }

    /** @param {string} format @param {string[]} words */
    download(format, words) {
        return this.soon("Writing the file", async kernel => download(
            this.title, format, await kernel.write([...words, `--format=${format}`], this.text)));
    }

    /**
     * Lists the puzzles that the text holds.
     * @param {Kernel} kernel
     */
    async read(kernel) {
        const {results} = await kernel.run([...this.all(), "--show", "--format=json"], this.text);
        const chosen = Math.max(0, this.which.selectedIndex);
        const puzzles = linesOfJson(results);
        this.which.replaceChildren(...puzzles.map(({name, puzzle = "puzzle"}, index) => new Option(
            name && !String(name).startsWith("<text>") ? name :
                titleOf(puzzle, this.kinds) + (puzzles.length > 1 ? ` ${index + 1}` : ""))));
        this.which.selectedIndex = Math.min(chosen, puzzles.length - 1);
        findOne(this.section, ".which").hidden = puzzles.length < 2;
    }

    refresh() {
        clearTimeout(this.timer);
        return this.soon("Working", async kernel => {
            if (!this.text.trim()) {
                this.complaints.replaceChildren();
                this.preview.replaceChildren();
            } else if (this.view) {
                await this.showPage(kernel);
            } else {
                await this.showPicture(kernel);
            }
        });
    }

    /** @param {Kernel} kernel @param {string[]} words */
    run(kernel, ...words) {
        return kernel.run([...this.one(), ...words], this.text);
    }

    /**
     * The puzzle, and then whether it is sound. While it is refused, the last picture stays.
     * @param {Kernel} kernel
     */
    async showPicture(kernel) {
        const drawn = await this.run(kernel, "--show", "--format=html");
        const isRead = this.complain(drawn);
        this.preview.classList.toggle("stale", !isRead);
        if (isRead) {
            this.preview.replaceChildren(...partsOfPage(drawn.results, "article > *"));
        }
        const [result] = linesOfJson((await this.run(kernel, BRIEFLY, "--format=json")).results);
        if (result && ["unsolvable", "invalid"].includes(result.status)) {
            await this.showSuspects(kernel);
        }
        if (isRead && result) {
            this.preview.prepend(verdictOn(result));
        }
    }

    /**
     * Explaining accepts a clue that cannot hold, and looks for the slip.
     * @param {Kernel} kernel
     */
    async showSuspects(kernel) {
        const {results} = await this.run(kernel, BRIEFLY, "--explain", "--format=html");
        const [article] = partsOfPage(results, "article");
        if (article && article.querySelector("figure")) {
            article.querySelectorAll(".lesson, .answer").forEach(part => part.remove());
            this.preview.classList.remove("stale");
            this.preview.replaceChildren(...article.children);
        }
    }

    /**
     * A lesson, trace or comparison is the library's own page.
     * @param {Kernel} kernel
     */
    async showPage(kernel) {
        const options = this.options.value.split(/\s+/).filter(Boolean);
        const reply = await this.run(kernel, this.view, ...options, "--format=html");
        const isRead = this.complain(reply);
        this.preview.classList.toggle("stale", !isRead);
        if (isRead) {
            const src = URL.createObjectURL(new Blob([reply.results], {type: "text/html"}));
            this.preview.querySelectorAll("iframe").forEach(old => URL.revokeObjectURL(old.src));
            this.preview.replaceChildren();
            addElement(this.preview, "iframe", {sandbox: "allow-scripts", title: this.title, src});
        }
    }

    /**
     * Shows the command's messages, each with a button that goes to its place.
     * Returns whether there is a result as well.
     * @param {Reply} reply
     */
    complain({status, results, messages}) {
        this.complaints.replaceChildren();
        for (const message of messages.split(/^(?=<text>|solve: )/m).filter(Boolean)) {
            const [, line, column = "1", words] =
                /** @type {string[]} */ (/^(?:<text>|solve)?(?::(\d+))?(?::(\d+))?:? ?([^]*)/
                    .exec(message));
            const [first, ...quoted] = words.trimEnd().split("\n");
            const item = addElement(this.complaints, "li", {class: first.split(":")[0] === "error" ?
                "tone-bad" : "tone-doubtful"});
            if (line) {
                addButton(item, `Line ${line}`, () => this.goTo(Number(line), Number(column)));
            }
            item.append(capitalised(first));
            addElement(item, "pre", {}, quoted.join("\n"));
        }
        const isRead = status !== 2 && results !== "";
        this.area.setAttribute("aria-invalid", String(!isRead));
        return isRead;
    }

    /** @param {number} line @param {number} column In characters, and both from 1. */
    goTo(line, column) {
        const lines = this.text.split("\n").slice(0, line);
        const start = [...lines.pop() || ""].slice(0, column - 1).join("");
        const at = [...lines, start].join("\n").length;
        this.area.setSelectionRange(at, at + 1);
        this.area.focus();
    }
}

/** @type {Record<string, [string, string]>} */
const SOUNDNESS = {
    unique: ["good", "It has exactly one solution."],
    multiple: ["doubtful", "It has more than one solution. Its lesson says what varies."],
    nearest: ["doubtful", "The target cannot be made exactly."],
    unsolvable: ["bad", "It has no solution."],
    unknown: ["doubtful", "A quick search did not settle it. Solution looks for longer."],
    invalid: ["bad", "It cannot be solved as it is written."],
};

/** @param {{status: string}} result */
function verdictOn({status}) {
    const [tone, words] = SOUNDNESS[status] || ["good", "It can be solved."];
    return Object.assign(document.createElement("p"),
                         {className: `soundness tone-${tone}`, textContent: words});
}
