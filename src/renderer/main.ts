// First, because it must run before any schema is built.
import './without-eval.ts';
import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/forms.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import AppShell from './shell/AppShell.vue';
import { ignoreStrayClicks } from './shell/double-clicks.ts';
import { loadPreferences } from './shell/preferences.ts';
import { showError, showNotices } from './shell/toasts.ts';

// So a handler that has nothing better to do with a failure need not catch it.
window.addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  showError(event.reason);
});

ignoreStrayClicks();
await loadPreferences();
const app = createApp(AppShell).use(createPinia());
app.config.errorHandler = (error) => showError(error);
app.mount('#app');
await showNotices();
