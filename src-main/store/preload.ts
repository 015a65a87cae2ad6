import { ipcRenderer } from 'electron';

// The page gets one port to main, and nothing else of Electron.
window.addEventListener('message', ({ source, ports }) => {
  if (source === window) ipcRenderer.postMessage('store:ready', null, [...ports]);
});
