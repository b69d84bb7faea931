import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge, MenuCommand } from './bridge.ts'

const bridge: Bridge = {
  call: (to, name, values) => ipcRenderer.invoke('call', to, name, values),
  onMenu: (listener) => void ipcRenderer.on('menu', (_, command: MenuCommand) => listener(command)),
}

contextBridge.exposeInMainWorld('twofold', bridge)
