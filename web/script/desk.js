/* One job at a time for one part of the page, with a Stop button if it takes long. */
/* global Kernel, Stopped, findOne, notify */
/* exported Desk */

const MILLISECONDS_UNNOTICED = 250;

class Desk {
    /** @param {HTMLElement} section It is `aria-busy` meanwhile. */
    constructor(section) {
        this.section = section;
        this.bar = findOne(section, ".working");
        this.kernel = new Kernel(progress => findOne(this.bar, "small").textContent = progress);
        this.latest = 0;
        findOne(this.bar, "button").addEventListener("click", () => {
            this.kernel.stop();
            notify("Stopped.");
        });
    }

    /** Drops the job that is under way, as another is to follow. */
    forget() {
        this.kernel.stop();
        return ++this.latest;
    }

    /**
     * Takes the place of any job that is under way. A failure is shown to the user.
     * @param {string} doing @param {(kernel: Kernel) => Promise<unknown>} job
     */
    async work(doing, job) {
        const number = this.forget();
        this.section.setAttribute("aria-busy", "true");
        findOne(this.bar, "span").textContent = `${doing}…`;
        findOne(this.bar, "small").textContent = "";
        const timer = setTimeout(() => this.bar.hidden = false, MILLISECONDS_UNNOTICED);
        try {
            await job(this.kernel);
        } catch (error) {
            if (!(error instanceof Stopped)) {
                notify(`${doing} failed: ${/** @type {Error} */ (error).message}`);
            }
        }
        clearTimeout(timer);
        if (number === this.latest) {
            this.bar.hidden = true;
            this.section.setAttribute("aria-busy", "false");
        }
    }
}
