import { mount } from 'svelte';
import App from './shell/App.svelte';
import './ui/tokens.css';
import './ui/base.css';

mount(App, { target: document.body });
