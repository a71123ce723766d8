/** Emscripten's part of the script. It adds the game's exports to `module`, and runs `main`. */
declare function startGame(module: object): Promise<unknown>;
