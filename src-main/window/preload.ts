import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import type { Bridge } from '../../src-shared/ipc/channels';

type Send = (channel: string, request: unknown) => Promise<string>;

const send: Send = (channel, request) => ipcRenderer.invoke('request', channel, request);

const on: Bridge['on'] = (event, listener) => {
  const relay = (_: IpcRendererEvent, payload: never): void => listener(payload);
  ipcRenderer.on(event, relay as never);
  return () => void ipcRenderer.off(event, relay as never);
};

/**
 * Runs in the page's own world. Everything but a file's bytes travels as JSON text, because
 * copying a large record object by object, at each of three hops, costs far more than one parse.
 */
function install(send: Send, on: Bridge['on'], locale: string): void {
  const ask: Bridge['ask'] = async (channel, request) => {
    const hasBytes = typeof request === 'object' && request !== null && 'bytes' in request;
    return JSON.parse(await send(channel, hasBytes ? request : JSON.stringify(request)));
  };
  Object.defineProperty(window, 'boxcars', { value: Object.freeze({ ask, on, locale }) });
}

const locale = process.argv.find((flag) => flag.startsWith('--regional-locale='))?.split('=')[1];

contextBridge.executeInMainWorld({ func: install, args: [send, on, locale ?? ''] });
