/* The library, in a Web Worker. A call that is under way is stopped by ending the worker. */
/* global findOne */
/* exported Kernel, Stopped, cargo, linesOfJson */

/**
 * @typedef {{folder: string, kind: string, name: string, text: string}} Example
 * @typedef {object} Kind A plugin: see calls.h.
 * @property {string} name
 * @property {string?} title
 * @property {string} summary
 * @property {string} rules
 * @property {string?} example
 * @property {boolean} moves
 * @property {string?} shape
 */

/** @type {{kernel: string, worker: string, examples: Example[]}} What bundle.py packed. */
const cargo = JSON.parse(String(findOne(document, "#cargo").textContent));

const REFUSED = 2;

/** @type {(text: string) => any[]} */
const linesOfJson = text => text.split("\n").filter(Boolean).map(line => JSON.parse(line));

function unpackKernel() {
    const letters = atob(cargo.kernel);
    const packed = new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
    const unzip = new (/** @type {any} */ (window).DecompressionStream)("gzip");
    const stream = /** @type {ReadableStream} */ (new Response(packed).body);
    return new Response(stream.pipeThrough(unzip)).arrayBuffer();
}

/** @type {Promise<ArrayBuffer> | undefined} */
let kernelCode;
const workerAddress = URL.createObjectURL(new Blob([cargo.worker], {type: "text/javascript"}));

class Stopped extends Error {}

class Kernel {
    /** @param {(progress: string) => void} onProgress */
    constructor(onProgress) {
        this.onProgress = onProgress;
        /** @type {Promise<Worker> | null} */
        this.worker = null;
        /** @type {{resolve: (reply: Reply) => void, reject: (error: Error) => void}[]} */
        this.waiting = [];
    }

    async start() {
        const worker = new Worker(workerAddress);
        worker.onerror = event => this.stop(new Error(`The solver failed: ${event.message}`));
        worker.onmessage = ({data}) => {
            if (data.reply) {
                this.waiting.splice(0, 1).forEach(call => call.resolve(data.reply));
            } else if (data.crash) {
                this.stop(new Error(`The solver failed: ${data.crash}`));
            } else {
                this.onProgress(data.progress);
            }
        };
        kernelCode = kernelCode || unpackKernel();
        worker.postMessage(await kernelCode);
        return worker;
    }

    /** Whatever is waiting fails. The next call starts another worker. */
    stop(reason = new Stopped()) {
        if (this.worker && this.waiting.length) {
            this.worker.then(worker => {
                worker.onmessage = null;
                worker.terminate();
            }, () => {});
            this.worker = null;
            this.waiting.splice(0).forEach(call => call.reject(reason));
        }
    }

    /** @param {KernelCall} request @returns {Promise<Reply>} */
    send(request) {
        return new Promise((resolve, reject) => {
            this.waiting.push({resolve, reject});
            this.worker = this.worker || this.start();
            this.worker.then(worker => worker.postMessage(request), error => this.stop(error));
        });
    }

    /**
     * As the command does it, whatever the outcome.
     * @param {string[]} words
     */
    run(words, text = "") {
        return this.send({call: "solve", words, text});
    }

    /**
     * The output. A refusal is thrown.
     * @param {string[]} words @param {string} text @param {KernelCall["call"]} call
     */
    async write(words, text = "", call = "solve") {
        const {status, results, messages} = await this.send({call, words, text});
        if (status === REFUSED || !results) {
            const error = results.startsWith("{") && linesOfJson(results)[0].error;
            const [, cause = messages] = /error: (.*)/.exec(messages) || [];
            throw new Error(error ? error.message : cause);
        }
        return results;
    }

    /**
     * The result for one puzzle.
     * @param {string[]} words @param {string} text
     */
    async ask(words, text) {
        return linesOfJson(await this.write([...words, "--format=json"], text))[0];
    }
}
