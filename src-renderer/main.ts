import '@fontsource-variable/literata/opsz.css'
import '@fontsource-variable/literata/opsz-italic.css'
import './theme.css'
import './read/marks.css'
import { mount } from 'svelte'
import App from './App.svelte'
import { notices } from './state/notices.svelte.ts'

// Whatever an action fails with is shown, so no action needs to catch its own errors.
window.addEventListener('unhandledrejection', ({ reason }) => notices.fail(reason))
mount(App, { target: document.body })
