// Runs a Python script in Pyodide, with a folder as its own: node run.cjs RUNTIME FOLDER SCRIPT

const [runtime, folder, script] = process.argv.slice(2);
// The same sources then give the same bytes. Bytecode keeps its line numbers, and leaves out the columns.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };

require(`${runtime}/pyodide.js`).loadPyodide({ indexURL: runtime, env }).then((pyodide) => {
  pyodide.mountNodeFS("/mounted", folder);
  pyodide.FS.chdir("/mounted");
  pyodide.runPython(require("fs").readFileSync(script, "utf8"));
});
