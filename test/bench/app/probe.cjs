// Loaded into main with `electron -r`, ahead of the app or of the blank window, so that both are
// timed alike and with no debugger attached. It prints what it measures, and quits.
const { app } = process.getBuiltinModule('node:module').createRequire(__filename)('electron');

const READY = process.env.PROBE_READY;
const REST_MS = Number(process.env.PROBE_REST_MS);

const painted = `new Promise((resolve) => {
  const look = () => document.querySelector(${JSON.stringify(READY)})
    ? requestAnimationFrame(() => setTimeout(() => resolve(Date.now())))
    : setTimeout(look, 1);
  look();
})`;

app.on('browser-window-created', (_, { webContents }) => {
  webContents.once('dom-ready', async () => {
    const usableAt = await webContents.mainFrame.executeJavaScript(painted);
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
    const kilobytes = app.getAppMetrics().reduce((sum, p) => sum + p.memory.workingSetSize, 0);
    console.log(`PROBE ${usableAt} ${kilobytes}`);
    app.quit();
  });
});
