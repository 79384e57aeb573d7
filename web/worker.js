/* The Web Worker. Its first message is the WebAssembly; it answers each later one with a call. */

/** @typedef {{call: "solve" | "board" | "kinds", words: string[], text: string}} KernelCall */
/** @typedef {{status: number, results: string, messages: string}} Reply */

const CHANNELS = {results: 1, messages: 2, progress: 3};

/** @type {Promise<(request: KernelCall) => Reply> | null} */
let connection = null;

/** @param {any} wasm Emscripten's module. */
function connect(wasm) {
    /** @type {Record<number, string[]>} */
    let heard = {};
    const decoder = new TextDecoder();
    /** @type {(data: number, channel: number, bytes: number, length: number) => number} */
    const hear = (_, channel, bytes, length) => {
        const piece = decoder.decode(wasm.HEAPU8.subarray(bytes, bytes + length));
        if (channel === CHANNELS.progress) {
            postMessage({progress: piece});
        } else if (channel in heard) {
            heard[channel].push(piece);
        }
        return 1;
    };
    const listener = wasm.addFunction(hear, "iiiii");

    /** @type {number[]} */
    const blocks = [];
    /** @param {Uint8Array} bytes They are copied to the kernel's memory, with a NUL after them. */
    const lend = bytes => {
        const address = wasm._malloc(bytes.length + 1);
        wasm.HEAPU8.set(bytes, address);
        wasm.HEAPU8[address + bytes.length] = 0;
        blocks.push(address);
        return address;
    };

    return (/** @type {KernelCall} */ {call, words, text}) => {
        heard = {[CHANNELS.results]: [], [CHANNELS.messages]: []};
        const encoder = new TextEncoder();
        const bytes = encoder.encode(text);
        const options = words.map(word => lend(encoder.encode(word)));
        const list = lend(new Uint8Array(Uint32Array.from([...options, 0]).buffer));
        const status = {
            solve: () => wasm._pm_solve(list, lend(bytes), bytes.length, listener, 0),
            board: () => wasm._web_board(options[0], lend(bytes), listener),
            kinds: () => wasm._web_kinds(listener),
        }[call]();
        blocks.splice(0).forEach(address => wasm._free(address));
        return {
            status,
            results: heard[CHANNELS.results].join(""),
            messages: heard[CHANNELS.messages].join(""),
        };
    };
}

onmessage = async ({data}) => {
    try {
        if (connection) {
            postMessage({reply: (await connection)(data)});
        } else {
            connection = /** @type {any} */ (self).loadKernel({wasmBinary: data}).then(connect);
        }
    } catch (error) {
        postMessage({crash: String(error)});
    }
};
